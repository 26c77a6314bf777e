start-game = Jogar { $shape }
