### Every word that a player reads or hears, in Fluent: https://projectfluent.org
###
### $direction, $played and $best hold the name of a move, such as "Left". $tile holds a tile's
### digits, as do $goal, $smaller, $intruder and $usual. Other numbers are written the local way, and
### can choose a plural.
###
### Glossary
###   help: a hint, autoplay, a warning from the coach, or another move in place of an undone one
###   best: the highest score, and also the grade of the best move
###   review: the look back at a game. replay: the game played out again
###   solver: the program that finds moves. coach: its warnings during play
###   line: a row or a column. chain: tiles in rising order, ready to merge one after another
###   puzzle: one position with a right move. drill: an endgame played to its goal

## Names

up = Up
down = Down
left = Left
right = Right
grade-best = best
grade-good = good
grade-inaccuracy = inaccuracy
grade-mistake = mistake
grade-blunder = blunder
grade-forced = forced
grade-as-good = as good
grade-blocked = blocked
empty-cell = empty
list-separator = {", "}
sentence-separator = {" "}
points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}
moves = { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
}
days = { $days ->
    [one] { $days } day
   *[other] { $days } days
}
number = { $number }
percent = { $percent }%
seconds = { $seconds }{"\u00A0"}s
minutes = { $minutes }{"\u00A0"}min
hours-and-minutes = { $hours }{"\u00A0"}h { $minutes }{"\u00A0"}min
exact-percent = { $share }%
tile = { $tile }
stopwatch = { $digits }
shape-classic = { $rows }×{ $cols }
shape-rare = { $rows }×{ $cols }, rare 4s

## The page before the game has started, or when it cannot

page-title = 2048: join the tiles, and learn to win
page-description = Play 2048 free, with no ads and no account. A daily game, challenges for friends, and a review that shows where you lost. Works offline.
page-rules = Slide the tiles to join equal numbers, and reach 2048. Hints, lessons and a solver help you get there. Everything stays on your device.
page-loading = Loading the game…
page-no-script-title = 2048 needs JavaScript
page-no-script = Allow JavaScript for this page, and reload it.
page-no-wasm-title = 2048 needs WebAssembly
page-no-wasm = This browser lacks WebAssembly, or has it switched off.
page-too-old-title = This browser is too old for the game
page-too-old = It needs iOS 16, Safari 16, Chrome 108, Firefox 114 or later.
page-not-loaded-title = The game could not be loaded
page-not-loaded = The download failed, or this browser is too old. Check the connection, and try again.
page-try-again = Try again
page-crashed-title = Something went wrong
page-crashed = Your game was saved after its last move. If reloading does not help, start afresh: it will be in the history.
page-reload = Reload
page-start-afresh = Start afresh

## The first screen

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
autoplay-sets-no-best = A game with autoplay sets no best.
record-score = { $points ->
    [one] { $points } point, your best
   *[other] { $points } points, your best
}
cheer-best = New best!
cheer-first-tile = Your first { $tile }!
split-first = { $tile } in { $time }.
split-ahead = { $tile } in { $time }: { $gap } ahead of your fastest.
split-behind = { $tile } in { $time }: { $gap } behind your fastest.
last-game-in-history = Your last game is in the history.
go-back = Go back
move-limit-reached = This game has reached the limit of { $moves } moves.
dismiss = Dismiss

## Challenges

challenge = Challenge
beat = Beat { $points }
rival-now = Rival at this move: { $points }
challenge-won = You beat your rival!
challenge-tied = A dead heat!
challenge-lost = Your rival wins
challenge-scores = { $points } to { $rival }.
help-neither = Neither of you had help.
help-only-you = Only you had help.
help-only-rival = Only your rival had help.
help-both = You both had help.
help-not-you-rival-unknown = No help for you; unknown for them.
help-you-rival-unknown = You had help; unknown for them.
send-it-back = Send it back
challenge-left = This is a new game, with no rival.
rematch = Rematch
challenge-is-daily = This challenge is also your first try at today's game.
challenge-shared = I scored { $points } in 2048. Can you beat me with the same tiles?
challenge-answered = I scored { $points } against your { $rival } in 2048, with the same tiles.
watch = Watch
shared-game = { $points ->
    [one] A shared game of { $points } point
   *[other] A shared game of { $points } points
}
shared-game-about = { $moves ->
    [one] It reached { $tile } in { $moves } move.
   *[other] It reached { $tile }, and took { $moves } moves.
}
watch-from-start = Watch from the start
play-from-start = Play from the start

## What a screen reader says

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
said-hint = Hint: { $direction }.
said-coach = The coach held that move back.
said-autoplay-on = Autoplay is on. Any key stops it.
said-autoplay-off = Autoplay stopped.
said-move-number = Move { $number }.
said-graded-move = Move { $number }, { $grade }.
said-review-done = Review done. Accuracy { $accuracy } out of 100.

## Hints, the coach and autoplay

thinking = Thinking…
how-moves-compare = How the moves compare
graded-move = { $direction }: { $rating }
why = Why?
why-close = No move is bad here. { $best } is just ahead.
why-deep = Nothing shows on the board yet, but { $best } works out best a few moves on.
keep-hinting = Always hint
keep-hinting-spoken = Always hint, on every move
coach-plain = { $played } puts this game at risk. { $best } is much better.
repeat-to-play = Repeat the move to play it anyway.
autoplay = Autoplay
stop = Stop
speed = Speed
pace-slow = Slow
pace-brisk = Medium
pace-fast = Fast
pace-max = Max
loading-solver = Loading the solver
loading-full-solver = Loading the full solver
rough-advice = Rough advice, without the full solver.
get-full-solver = Get it (6 MB)
full-solver-failed = The full solver could not be downloaded, so hints and reviews are rough.
full-solver-too-big = This device has too little memory for the full solver, so hints and reviews are rough.
solver-not-downloaded = The solver could not run, as it did not download. Check the connection.
solver-crashed = The solver could not run. Try again, or reload.
solver-silent = The solver stopped answering.
solver-other-version = The solver is from another version. Reload to update.
retry = Retry

## Why a move got its grade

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
reason-rated-lower = { $played } rates about { $percent }% below { $best }.
reason-fewer-points-expected = { $points ->
    [one] { $played } is worth about { $points } point less than { $best }, if the solver plays on.
   *[other] { $played } is worth about { $points } points less than { $best }, if the solver plays on.
}
reason-fewer-points-exactly = { $points ->
    [one] { $played } averages a point or so less than { $best }, with perfect play.
   *[other] { $played } averages { $points } points less than { $best }, with perfect play.
}

## Replays

back = Back
opening-game = Opening the game…
review = Review
review-is-help = This game is not over, so a review counts as help.
step-back = Step back
step-forward = Step forward
play = Play
pause = Pause
moves-played = { $moves } of { $total } played
move-slider = Move
first-tile-at = First { $tile }, at move { $number }
play-from-here = Play from here
analyse-position = Analyse position

## The review

moves-reviewed = Moves reviewed
cancel = Cancel
review-stopped = { $moves ->
    [0] Stopped before the first move.
   *[other] Stopped at move { $moves }.
}
start-again = Start again
review-empty = This game has no moves yet.
accuracy = Accuracy
accuracy-so-far = So far
accuracy-meaning = Accuracy is how near your moves came to the solver's, which scores 100.
accuracy-typical = Simulated players whose games reach { $tile } score about { $accuracy }.
habit-heading = One habit to work on
next-step-heading = What to try next
habit-check-danger = When the board is nearly full, stop and ask where the next tile can land, and whether you could still move.
habit-keep-corner = Keep your biggest tile in its corner. Before each swipe, check that it cannot slide.
habit-fill-row = Fill the row that holds your big tiles before you swipe along it, so that nothing gets in behind them.
habit-merge-big-tiles = When two big tiles line up, merge them before a new tile comes between them.
habit-keep-order = Keep each big tile beside the next size down, and keep small tiles out from between them.
habit-make-room = When space runs short, choose the swipe that merges the most tiles.
habit-cost = { $games ->
    [one] This cost you { $times } times in this game.
   *[other] This cost you { $times } times in your last { $games } reviewed games.
}
habit-no-pattern = Your mistakes show no pattern yet. Review a few more games to find one.
take-lesson = Lesson: { $lesson }
habit-none = No habit cost you anything worth naming. Keep playing this way.
turning-points = Where the game turned
no-turning-point = No single move decided this game. Your chances wore away a little at a time.
best-moment = Great move
best-moment-chance = Your best moment: { $played } kept your chance of { $goal } at { $chance }%. Any other move left { $other }% at most.
best-moment-plain = Your best moment: { $played } was far better than any other move.
chance-heading = Your chance of the next big tile
chance-key = For a simulated player who moves as you did here, and usually reaches { $usual }.
chance-fell = Your chance of { $goal } fell from { $before }% to { $after }%.
chance-change = { $before }% → { $after }%
watch-both = Watch both moves
played-line = What you played
better-line = With the better move
tag-played = Played
tag-better = Better
review-details = Every grade, and your luck
move-number = Move { $number }
played-move = Played: { $direction }
better-move = Better: { $direction }
board-after = The board after { $direction }
try-again = Try again
no-clear-answer = There is no one clear answer here, so this makes no puzzle.
outlook = Outlook
outlook-key = Higher is safer, if the solver plays on. The numbers below are new top tiles.
chart-described = Through the game, from 0 for lost to 100.
chart-low = Near move { $number }, as low as { $percent }.
previous-mistake = Previous mistake
next-mistake = Next mistake
step-for-grades = Drag along the chart, or step through the game, to see each move's grade.
luck-heading = Skill and luck
luck-unkind = Of all that went against you, { $percent }% came from your moves and { $other }% from where the new tiles fell.
luck-very-kind = The new tiles fell kindly, and gave you more than your moves cost.
luck-kind = The new tiles fell kindly, and gave back { $percent }% of what your moves cost.
lost-by-moves = Lost by moves
lost-by-luck = Lost by luck
helped-by-luck = Helped by luck
review-approximate = These grades are approximate: on this board the solver has only a rule of thumb.
review-rough = This review is rough and approximate, as the full solver is missing.

## Lessons, puzzles and progress

lessons = Lessons
lesson-done = Done
lesson-corner = The corner
lesson-row = The full row
lesson-chain = The chain
lesson-order = Tile order
lesson-room = Making room
lesson-trouble = Out of trouble
idea-corner = Your biggest tile cannot merge for a long time, so it belongs where it is least in the way. Pick a corner, and swipe toward it whenever you can.
idea-row = A full row with no pair in it cannot slide. Once the row of your biggest tile is full, you have three safe moves instead of two.
idea-chain = When each tile lies beside the next size up, one small merge sets off all the others. Start at the small end.
idea-order = A tile can only grow into its neighbour if the two are close in size. Keep big tiles in falling order, and give a stray small one a way out.
idea-room = Empty cells are what keep you alive. On a crowded board, look for the move that merges most, or that sets up several merges at once.
idea-trouble = When things go wrong, slow down. Look at where the next tile can land, get some room first, and only then tidy up.
goal-corner = Put the { $tile } in a corner.
goal-make = Make { $tile }.
goal-full-row = Fill the row of the { $tile }.
goal-side-by-side = Get a { $smaller } next to the { $tile }.
goal-free = Free the small tile that is boxed in.
goal-room = Get { $cells } empty cells.
task-number = { $number } of { $total }
lesson-limit = { $moves ->
    [one] You have { $moves } move.
   *[other] You have { $moves } moves.
}
lesson-limit-with-corner = { $moves ->
    [one] You have { $moves } move. Keep the { $tile } in its corner.
   *[other] You have { $moves } moves. Keep the { $tile } in its corner.
}
lesson-on-track = { $moves ->
    [one] Good. { $moves } move left.
   *[other] Good. { $moves } moves left.
}
lesson-left-corner = That pulled the { $tile } out of its corner.
lesson-out-of-reach = After that move, you cannot get there in time.
task-done = Well done!
lesson-finished = Well done! That is the whole lesson. Now try it in a game.
show-me = Show me
take-back = Take it back
next = Next
next-lesson = Next lesson
back-to-game = Back to my game

puzzles = Puzzles
find-better-move = Find the better move
puzzles-about = { $count ->
    [0] New positions, and your own mistakes as they come due.
    [one] { $count } of your own mistakes is waiting.
   *[other] { $count } of your own mistakes are waiting.
}
puzzle-prompt = Find the best move.
puzzle-new = A new position. If you miss it, it comes back tomorrow.
puzzle-from-play = { $count ->
    [0] This position is from the review.
    [one] You have missed this one before.
   *[other] You have missed this one before. { $count } are due today.
}
puzzle-right = Correct!
puzzle-wrong = Not that one.
puzzle-fall = A casual player's chance of { $goal } falls from { $before }% to { $after }%.
puzzle-also-good = { $played } is about as good as { $best }.
puzzle-tally = { $count } of { $total } right

chart-measure = Show
top-tile = Top tile
slips = Slips in 1,000 moves: { $habit }
games-reaching = Games that reached { $tile }
chart-needs-review = Finish a game and review it, and it will show here.
week-of = Week of { $day }
weekly-average = { $measure }: average by week

## Exact drills

drills = Endgame drills
drills-about = For strong players: every move is scored against perfect play.
drill-two-rows = Two rows
drill-nine-cells = Nine cells
drill-two-by-four = 2×4
building-table = Working out every position
new-position = New position
drill-goal = Goal
drill-show = Show the chances
drill-after = After my move
drill-before = Before my move
drill-make = Make another { $tile }.
drill-last-move = Your last move: { $direction }, { $grade }.
drill-shifted = That moved a big tile.
drill-lost = No way to { $tile } is left.
drill-score = Score
drill-run = Streak
drill-longest-run = Best streak
drill-scoring = Your score is how much of the perfect chance your moves have kept. Your mistakes join your puzzles.
said-drill-score = Score: { $share }%.
chances-now = Chance with each move
chances-before = Chances at your last move
exact-chances = Exact chance of making { $tile }
assumes-locked = The chances assume perfect play, and that the big tiles stay put.
assumes-perfect = The chances assume perfect play.

## Solve my board

tile-to-place = Tile to place
empty-brush = Empty
no-move-left = No move is left in this position.
use-my-game = Use my game
paste-position = Or paste a position: a link, or rows of numbers
share-position = Share position
share-exercise = Share as an exercise
ratings-approximate = These ratings are approximate: they come from a rule of thumb.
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

## Panels

learn = Learn
close = Close
back-to-menu = Back to the menu
board-size = Board size
daily-game = Daily game
history = History
statistics-of = Statistics for { $shape }
share = Share
import-and-export = Import and export
settings = Settings

confirm-title = Use help?
confirm-help = This game will lose its “No help” mark.
confirm-daily = Your result for the daily game will say that you had help.
use-help = Use help

rows = Rows
columns = Columns
odds = How often a 4 appears
odds-classic = Classic: 1 in 10
odds-rare = Rare: 1 in 64
start-game = Start { $shape }
game-goes-to-history = The game you are playing goes to the history, where you can resume it.

daily-about = Everyone gets the same tiles today. Your first try is the one that counts.
streak = Streak
next-game-in = Next game in
daily-of = Daily of { $day }
daily-with-streak = { $days ->
    [0] Daily: today's game
    [one] Daily: a streak of { $days } day
   *[other] Daily: a streak of { $days } days
}
daily-other-day = These are the tiles of { $day }, not today's.
daily-today = Play today's
daily-unhelped = First try, with no help
daily-helped = First try, with help
day-played = { $day }, played
previous-month = Previous month
next-month = Next month
daily-play = Play today's game
daily-resume = Resume today's game
share-result = Share result
see-result = See result
daily-shared =
    Daily 2048, { $day }
    { $squares }
result-shared = { $points ->
    [one] { $points } point, top tile { $tile }
   *[other] { $points } points, top tile { $tile }
}
result-shared-with-help = { $points ->
    [one] { $points } point with help, top tile { $tile }
   *[other] { $points } points with help, top tile { $tile }
}
daily-shared-streak = { $days ->
    [one] 🔥 { $days } day in a row
   *[other] 🔥 { $days } days in a row
}

history-empty = Your games will be listed here, finished or not.
history-no-match = You have no games of this kind.
filter-all = All
filter-starred = Starred
filter-unfinished = Unfinished
sort-by = Sort by
order-latest = Latest
star = Star
with-accuracy = Accuracy { $accuracy }
history-loading = Looking up your games…
show-more = Show more
show-earlier-versions = Show earlier versions
show-games = Show my games
earlier-versions-about = Backups brought back these games as they were before an undo. They count in no statistic.
playing-now = Playing now
imported = Imported
daily = Daily
with-top-tile = Top tile { $tile }
last-position = Its last position
resume = Resume
delete = Delete
games-deleted = { $games ->
    [one] Game deleted. Your bests are unchanged.
   *[other] { $games } games deleted. Your bests are unchanged.
}
undo-delete = Undo
games-restored = { $games ->
    [one] The game is back.
   *[other] { $games } games are back.
}

games = Games
best-without-help = Best with no help
finished-games = Finished
average = Average
no-figure = –
tiles-reached = Tiles reached
fastest-times = Fastest times

share-game = The whole game
share-game-about = A link to a replay of every move.
share-this-position = This position
share-this-position-about = A link to play on from this board.
share-challenge = A challenge
share-challenge-about = A friend gets the same tiles, and your game to beat.
a-picture = A picture
a-picture-about = This board, with a link to the game.
share-picture = Share a picture
picture-saved = The picture is saved, and its link is copied.
embed = Put it on your site
embed-about = Code for a frame, in this theme.
more-ways = More
save-for-verse = Save for 2048verse
save-for-verse-about = This game, as a replay file.
nothing-is-uploaded = The game is in the link itself. Nothing is uploaded.
copied = Copied to the clipboard.
copy-by-hand = The clipboard is out of reach here. Copy this by hand:

import-file = Import a file
import-file-about = A backup or a replay. You can also drop it on the page.
export-everything = Export everything
export-everything-about = Games, bests and settings, in one file.
paste-replay = Or paste a replay or a link
open = Open
import-limits = Importing only adds: no game is lost and no best is lowered. A backup can be of any size. A replay can have up to 16 MB and 2,000,000 moves.

language = Language
language-automatic = Same as the browser
language-note = The translations are made by a model, and have not yet been checked by native speakers.
language-failed = The chosen language could not be downloaded.
theme = Theme
theme-system = System
theme-light = Light
theme-dark = Dark
theme-contrast = Contrast
theme-classic = Classic
animation = Animation
motion-off = Off
motion-fast = Fast
motion-normal = Normal
motion-slow = Slow
aids = Undo and hints
aids-about = Autoplay too. Switch them off for a pure game.
coach = Coach
coach-about = Holds a blunder back with a warning, at most twice in 100 moves. A warning counts as help.
clock = Clock
clock-about = Shows your time, and compares each big tile with your fastest.
on-screen-arrows = On-screen arrows
on-screen-arrows-about = Buttons for the four moves.
vibration = Vibration
vibration-about = A light tap on each move, where the device can.
letter-keys = Letter keys
letter-keys-about = WASD, HJKL and the shortcuts.

help-rules = Swipe, drag or press an arrow key to slide every tile. Two equal tiles join into one, and you score its number. A new tile then appears. Make 2048 to win, and go on until no move is left.
controls = Keys and gamepad
keys-move = Arrows, WASD, HJKL
keys-move-meaning = Move
keys-undo-meaning = Undo, redo
keys-look = Shift + arrows
keys-look-meaning = Read one cell, without moving
keys-read-meaning = Read the whole board
help-layout = Letters are named as on a QWERTY keyboard, and keep their place on any other.
help-pad = On a gamepad, the D-pad or the stick moves. Start opens the menu, and the shoulder buttons go from button to button.
help-credit = After the game by Gabriele Cirulli. Everything stays on this device.

## Storage, backups and files

journal-failing = Storage is blocked or full, so moves are not being saved as you play.
archive-failing = Storage is blocked, full or failing, so games are not being saved to the history.
notes-not-saved = Storage is blocked, full or failing, so puzzles, lessons and stars last only for this visit.
archive-refused = That could not be done, as storage is blocked, full or failing.
game-missing = That game is not on this device.
screen-missing = That address is not a screen of this game.
save-damaged = A damaged save could not be read. It has been kept, unchanged.
save-newer = A save from a newer version could not be read. It has been kept, unchanged.
save-salvaged = { $moves ->
    [one] A saved game was damaged. { $moves } move came back, and the rest is set aside.
   *[other] A saved game was damaged. { $moves } moves came back, and the rest is set aside.
}
save-forked = Another tab moved in this game too. Both versions are in the history.
export = Export
export-partial = The history could not be read, so the file has only the games that this page could reach.
download-failed = The browser would not save the file.
backup-due = You have { $games } games, kept only in this browser. A backup keeps them safe.
installed-apart = This app keeps its own games. To bring yours, export them in the browser and import the file here.
import = Import
importing = Importing…
exporting = Exporting…
upgrading = Moving your games to the new history…
backup-merged = { $games ->
    [one] Backup read: { $games } game, { $added } of them new here.
   *[other] Backup read: { $games } games, { $added } of them new here.
}
backup-named = “{ $name }” was imported.
backup-settings-differ = Its settings differ from yours.
use-its-settings = Use them
backup-stopped = The import of “{ $name }” stopped after { $kept } of { $games } games.
replay-kept = “{ $name }” is in the history.
link-passed-over = “{ $name }” starts a game, so open it on its own.

## Refusals. One sentence says what was refused, and the next says why.

link-refused = That link cannot be opened.
text-refused = That text cannot be opened.
file-refused = “{ $name }” cannot be opened.
position-refused = That position cannot be read.
start-refused = A game cannot start here.
verse-refused = This game cannot be written.
cause-size-syntax = A size is rows x columns, such as 4x4.
cause-size-range = The size must be 2 to 8 rows and columns.
cause-odds = The odds must be classic or rare.
cause-direction = A direction is up, down, left or right.
cause-cell-count = A { $rows }×{ $cols } board has { $cells } cells, not { $found }.
cause-cell-syntax = A board cell is 0-9 or a-z, not “{ $letter }”.
cause-tiles-too-large = The tiles can add up to at most 2^35.
cause-seed = A seed is a whole number from 0 to 18446744073709551615.
cause-date = A daily game is named by a date from 1970 on, such as 2026-12-25.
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
cause-unreadable = The browser could not read it, or it is a folder.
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
