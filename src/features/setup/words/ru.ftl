start-game = Начать { $shape }
