start-game = Start: { $shape }
