start-game = 开始 { $shape }
