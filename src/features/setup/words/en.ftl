start-game = Start { $shape }
