start-game = { $shape } 시작
game-goes-to-history = 하던 게임은 기록에 남고, 거기서 이어 할 수 있어요.
