challenge-shared = I scored { $points } in 2048. Can you beat me with the same tiles?
challenge-answered = I scored { $points } against your { $rival } in 2048, with the same tiles.

share-game = The whole game
share-game-about = A link to a replay of every move.
share-this-position = This position
share-this-position-about = A link to play on from this board.
share-challenge = A challenge
share-challenge-about = A friend gets the same tiles, and your game to beat.
a-picture = A picture
a-picture-about = This board, with a link to the game.
embed = Put it on your site
embed-about = Code for a frame, in this theme.
save-for-verse = Save for 2048verse
save-for-verse-about = This game, as a replay file.
nothing-is-uploaded = The game is in the link itself. Nothing is uploaded.

verse-refused = This game cannot be written.
