start-game = { $shape } 시작
