start-game = Start { $shape }
game-goes-to-history = The game you are playing goes to the history, where you can resume it.
