tile-to-place = Tile to place
empty-brush = Empty
use-my-game = Use my game
paste-position = Or paste a position: a link, or rows of numbers
share-position = Share position
share-exercise = Share as an exercise
ratings-exact = { $points ->
    [one] Perfect play averages { $points } more point from here.
   *[other] Perfect play averages { $points } more points from here.
}
ratings-expected = { $points ->
    [one] The solver expects about { $points } more point from here.
   *[other] The solver expects about { $points } more points from here.
}
solve-my-board = Solve my board
solve-entering = Tap your tiles in reading order, from the top left.
solve-typing = Or type each number, with a space after each cell.
solve-now = Show the best move
solve-best = Best move: { $direction }
solve-played = I played { $direction }
solve-other = Or tap the move that you played:
solve-landing = Now tap the new tile, where it appeared in your game.
solve-correct = Correct a tile
solve-start-over = Start over
new-tiles = New tiles
new-tiles-tapped = I place them
new-tiles-random = Random

position-refused = That position cannot be read.
start-refused = A game cannot start here.
new-tile = The new tile
use-screenshot = Use a screenshot
other-picture = Choose another
reading-picture = Reading your picture…
your-picture = The board in your picture.
which-tile = Row { $row }, column { $column } is hard to read. Which tile is it?
picture-no-board = No 2048 board was found in that picture. A screenshot works best, with up to 8 rows and columns.
picture-cut-off = The board in that picture is cut off. Take one that shows all of it.
picture-too-large = That picture is too large. The limit is { $megabytes } MB and { $megapixels } megapixels.
picture-unreadable = This browser cannot open that picture. The file is damaged, or its format is not supported. Try a PNG or a JPEG.
reader-not-downloaded = The picture reader did not download. Check the connection.
reader-failed = The picture reader could not run.
picture-hidden = This browser's privacy settings hide pictures from the page. Allow canvas data for this site, and choose the picture again.
