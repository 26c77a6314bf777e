up = Up
down = Down
left = Left
right = Right
empty-cell = empty
list-separator = {", "}
sentence-separator = {" "}
points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}
percent = { $percent }%
stopwatch = { $digits }

score = Score
best = Best
gain = +{ $points }
hint = Hint
undo = Undo
redo = Redo
new-game = New game
mute = Mute
menu = Menu
board = Board
board-keys = Arrow keys move the tiles. Shift with an arrow key reads one cell, and R reads them all.
move-the-tiles = Move the tiles
invitation = Swipe or use the arrow keys. Join equal tiles to reach 2048.
you-made = You made { $tile }!
win-took = { $moves ->
    [one] In { $time } and { $moves } move
   *[other] In { $time } and { $moves } moves
}
win-on-last-move = On your last move: the game is over.
keep-going = Keep going
play-again = Play again
game-over = Game over
no-help = No help
record-score = { $points ->
    [one] { $points } point, your best
   *[other] { $points } points, your best
}
cheer-best = New best!
last-game-in-history = Your last game is in History.
go-back = Go back
move-limit-reached = This game has reached the limit of { $moves } moves.
dismiss = Dismiss

beat = Beat { $points }
send-it-back = Send it back

said-move = { $direction }.
said-merges = Merged { $tiles }. Score { $points }.
said-new-tile = New { $tile } at row { $row }, column { $col }.
said-cell = { $tile }, row { $row }, column { $col }.
said-row = Row { $row }: { $tiles }.
said-blocked = { $direction } is blocked.
said-game-over = { $points ->
    [one] Game over, with { $points } point.
   *[other] Game over, with { $points } points.
}
said-win = You win: you made { $tile }!
said-undone = { $moves ->
    [one] Undone. { $moves } move played.
   *[other] Undone. { $moves } moves played.
}
said-new-game = New game.
said-resumed = Game resumed.

retry = Retry

review = Review

goal-make = Make { $tile }.

daily-of = Daily of { $day }
see-result = See result
share-picture = Share a picture
language-failed = The chosen language could not be downloaded.
features-loading = Loading…
features-failed = The menu and hints could not be loaded. You can play on.

journal-failing = Storage is blocked or full, so moves are not being saved as you play.
archive-failing = Storage is blocked, full or failing, so games are not being saved to History.
notes-not-saved = Storage is blocked, full or failing, so puzzles, lessons and stars last only for this visit.
game-missing = That game is not on this device.
save-damaged = A damaged save could not be read. It has been kept, unchanged.
save-newer = A save from a newer version could not be read. It has been kept, unchanged.
save-salvaged = { $moves ->
    [one] A saved game was damaged. { $moves } move came back, and the rest is set aside.
   *[other] A saved game was damaged. { $moves } moves came back, and the rest is set aside.
}
save-forked = Another tab moved in this game too. Both versions are in History.
export = Export
installed-apart = This app keeps its own games. To bring yours, export them in the browser and import the file here.
import = Import
new-version = There is a new version of the game.
reload = Reload
game-not-allowed = This site allows only its own games here.
not-first-try = Not the first try
with-top-tile = Biggest tile { $tile }
standing-practice = Practice
standing-autoplay = Practice, with autoplay
