start-game = 开始 { $shape }
game-goes-to-history = 当前对局会存入历史记录，随时可以继续。
