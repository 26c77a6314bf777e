start-game = Jugar { $shape }
