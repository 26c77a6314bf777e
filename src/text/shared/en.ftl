grade-best = best
grade-good = good
grade-inaccuracy = inaccuracy
grade-mistake = mistake
grade-blunder = blunder
grade-forced = forced
grade-as-good = as good
grade-blocked = blocked
number = { $number }
seconds = { $seconds }{"\u00A0"}s
minutes = { $minutes }{"\u00A0"}min
hours-and-minutes = { $hours }{"\u00A0"}h { $minutes }{"\u00A0"}min
exact-percent = { $share }%
shape-classic = { $rows }×{ $cols }
shape-rare = { $rows }×{ $cols }, rare 4s

watch = Watch

said-hint = Hint: { $direction }.

thinking = Thinking…
how-moves-compare = How the moves compare
graded-move = { $direction }: { $rating }
why-close = No move is bad here. { $best } is just ahead.
why-deep = Nothing shows on the board yet, but { $best } works out best a few moves on.
autoplay = Autoplay
stop = Stop
speed = Speed
pace-slow = Slow
pace-brisk = Medium
pace-fast = Fast
pace-max = Max
loading-solver = Loading the solver
loading-solver-from = Loading the solver for tiles from { $tile }
solver-not-downloaded = The solver could not run, as it did not download. Check the connection.
solver-size-not-downloaded = The solver for { $rows }×{ $cols } boards did not download. Check the connection.
solver-tiles-not-downloaded = The solver for tiles from { $tile } did not download. Check the connection.
solver-too-big = This device has too little memory for the solver at this stage of a game.
solver-crashed = The solver could not run. Try again, or reload.
solver-silent = The solver stopped answering.

reason-only-move = { $played } is the only move.
reason-best-move = { $played } is the best move.
reason-as-good = { $played } is as good as { $best }, the best move.
reason-risk = { $played } could end the game within three moves: { $risk }% chance, even with the safest play. With { $best } it is { $other }%.
reason-corner = { $played } pulls the { $tile } out of its corner. { $best } keeps the corner.
reason-corner-taken = { $played } pulls the { $tile } out of its corner, and lets a { $intruder } in behind it. { $best } keeps the corner.
reason-gap = { $played } shifts the { $tile } from its place on the edge. { $best } keeps that cell filled.
reason-gap-taken = { $played } shifts the { $tile } from its place on the edge, and lets a { $intruder } in behind it. { $best } keeps that cell filled.
reason-missed-merge = { $played } passes up merging two { $tile }s, which { $best } does.
reason-crowded = { $cells ->
    [one] { $played } leaves only { $cells } empty cell for the new tile. { $best } leaves { $other }.
   *[other] { $played } leaves only { $cells } empty cells for the new tile. { $best } leaves { $other }.
}
reason-stuck = { $played } can leave you with no move that keeps the { $tile } in its corner. That happens { $risk }% of the time, and { $other }% after { $best }.
reason-open-row = { $played } leaves a gap in the line that holds your { $tile }. After { $best } that line is full.
reason-open-row-forced = { $moves ->
    [one] { $played } leaves a gap in the line that holds your { $tile }, and { $moves } move later you had to pull it out of its corner. After { $best } that line is full.
   *[other] { $played } leaves a gap in the line that holds your { $tile }, and { $moves } moves later you had to pull it out of its corner. After { $best } that line is full.
}
reason-chain = { $played } passes up a chain. After { $best }, the tiles are lined up to merge from two { $smaller }s all the way to { $tile }.
reason-pair-apart = { $played } leaves your two { $tile }s apart. { $best } has them side by side, ready to merge.
reason-order = { $played } breaks the order: the { $smaller } is cut off from the { $tile }. { $best } has them side by side.
reason-trapped = { $played } leaves a small tile, the { $tile }, boxed in by bigger ones. { $best } does not.
reason-corner-missed = { $played } misses the chance to put the { $tile } in a corner. { $best } puts it there.
reason-middle = { $played } leaves the { $tile } in the middle, in the way of everything. { $best } has it on an edge.
reason-fewer-pairs = { $count ->
    [0] { $played } leaves no pair to merge next. { $best } leaves { $other }.
    [one] { $played } leaves only { $count } pair to merge next. { $best } leaves { $other }.
   *[other] { $played } leaves only { $count } pairs to merge next. { $best } leaves { $other }.
}
reason-lower-chance = { $played } makes { $goal } harder to reach than { $best } does.
reason-exact = { $played } leaves a chance of { $share }%, and { $best } leaves { $rest }%.
reason-less-safe = { $played } is less likely than { $best } to survive the next few moves.

back = Back
play-from-here = Play from here

cancel = Cancel
habit-check-danger = When the board is nearly full, stop and ask where the next tile can land, and whether you could still move.
habit-keep-corner = Keep your biggest tile in its corner. Before each swipe, check that it cannot slide.
habit-fill-row = Fill the row that holds your big tiles before you swipe along it, so that nothing gets in behind them.
habit-merge-big-tiles = When two big tiles line up, merge them before a new tile comes between them.
habit-keep-order = Keep each big tile beside the next size down, and keep small tiles out from between them.
habit-make-room = When space runs short, choose the swipe that merges the most tiles.
chance-fell = Your chance of { $goal } fell from { $before }% to { $after }%.
played-move = Played: { $direction }
better-move = Better: { $direction }
board-after = The board after { $direction }
try-again = Try again

lesson-corner = The corner
lesson-row = The full row
lesson-chain = The chain
lesson-order = Tile order
lesson-room = Making room
lesson-trouble = Out of trouble

building-table = Working out every position
exact-chances = Exact chance of making { $tile }
assumes-locked = The chances assume perfect play, and that the big tiles stay put.
assumes-perfect = The chances assume perfect play.

no-move-left = No move is left in this position.

close = Close
back-to-menu = Back to the menu
board-size = Board size
share = Share
confirm-title = Use help?
confirm-help = This game will lose its “No help” mark.
confirm-daily = Your result for the daily game will say that you had help.
use-help = Use help
rows = Rows
columns = Columns
odds = How often a 4 appears
odds-classic = Classic: 1 in 10
odds-rare = Rare: 1 in 64
result-shared = { $points ->
    [one] { $points } point, biggest tile { $tile }
   *[other] { $points } points, biggest tile { $tile }
}
last-position = Its last position
resume = Resume
picture-saved = The picture is saved, and its link is copied.
more-ways = More
copied = Copied to the clipboard.
copy-by-hand = The clipboard is out of reach here. Copy this by hand:
open = Open
coach = Coach
coach-about = Holds a blunder back with a warning, at most twice in 100 moves. A warning counts as help.

archive-refused = That could not be done, as storage is blocked, full or failing.
screen-missing = That address is not a screen of this game.
download-failed = The browser would not save the file.
importing = Importing…
exporting = Exporting…
upgrading = Moving your games to the new History…

cause-size-syntax = A size is rows x columns, such as 4x4.
cause-size-range = The size must be 2 to 8 rows and columns.
cause-odds = The odds must be classic or rare.
cause-direction = A direction is up, down, left or right.
cause-cell-count = A { $rows }×{ $cols } board has { $cells } cells, not { $found }.
cause-cell-syntax = A board cell is 0-9 or a-z, not “{ $letter }”.
cause-tiles-too-large = The tiles can add up to at most 2^35.
cause-seed = A seed is a whole number from 0 to 18446744073709551615.
cause-goal = A goal is a tile from 4 up, such as 512.
cause-no-tiles = A board needs at least one tile.
cause-autoplay = Autoplay can only be max.
cause-empty = It is empty.
cause-foreign = It is not a 2048 replay, link or backup.
cause-other-format = It is a 2048next replay, a format that this game does not read.
cause-newer = It was made by a newer version of the game.
cause-cut-off = { $moves ->
    [0] It is cut off before the first move.
   *[other] It is cut off in move { $number }.
}
cause-damaged = It is damaged or cut off, as its checksum does not match.
cause-stray = { $number ->
    [0] Its start holds a stray “{ $letter }”.
   *[other] Move { $number } holds a stray “{ $letter }”.
}
cause-idle-move = Move { $number } is illegal, as it moves no tile.
cause-illegal-tile = { $number ->
    [0] A starting tile is not a 2 or 4 on an empty cell.
   *[other] Move { $number } is illegal, as its new tile is not a 2 or 4 on an empty cell.
}
cause-too-many-moves = It is past the limit of 2,000,000 moves.
cause-too-large = It is past the limit of 16 MB.
cause-not-for-verse = A 2048verse replay starts from two small tiles on a board of at most 8×8.
cause-backup-cut-off = { $games ->
    [one] The backup is cut off after { $games } game.
   *[other] The backup is cut off after { $games } games.
}
cause-backup-place = { $games ->
    [one] The fault comes after { $games } game.
   *[other] The fault comes after { $games } games.
}
cause-not-a-tile = “{ $word }” is not a tile. A tile is 2, 4, 8 and so on, and an empty cell is 0 or a dot.
cause-ragged = Its rows are not all the same length: row { $row } has { $found }, and the first has { $cells }.
cause-no-shape = { $found ->
    [one] It has { $found } cell, which makes no board. Put each row on a line of its own.
   *[other] It has { $found } cells, which make no square board. Put each row on a line of its own.
}
cause-two-readings = “{ $word }” can be read in two ways. Write the tiles' numbers with spaces between them, and 0 for an empty cell.
cause-too-long = It is too long to be one position.
daily-unhelped = First try, with no help
daily-helped = First try, with help
challenge = Challenge
with-help = With help
link-is-long = Some chats cut a link this long. A file opens the same game.
save-as-file = Save the file
frame-forgets = Safari may forget games that are played inside another site.
open-own-page = Open the game
tile = { $tile }
cause-open-fun-game = It is a 2048 Open Fun Game (andstatus) replay, a format that this game does not read.
take-lesson = Lesson: { $lesson }
take-puzzles = Three puzzles: { $lesson }
play-a-game = Play a game
take-drill = Drill an endgame
grade-doubtful = doubtful
study-barred = This site allows that only once the game is over.
grades-approximate = These grades are approximate: here the solver is not strong enough to be sure.
link-refused = That link cannot be opened.
standing-replay = Replay
reason-deep = Nothing shows on the board yet, but { $best } works out better than { $played } a few moves on.
level = You made { $tile } in { $made } of your last { $of } games.
take-stage = Practise { $tile } to { $goal }
frame-may-block-files = If no file came, this site blocks downloads from its frame.
copy-as-text = Copy as text
start-over = Start over
