start-game = { $shape }で開始
