start-game = Jouer en { $shape }
