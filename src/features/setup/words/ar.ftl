start-game = ابدأ { $shape }
