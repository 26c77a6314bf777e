start-game = Start { $shape }
game-goes-to-history = The game you are playing goes to History, where you can resume it.
