lessons = Lessons
lesson-done = Done
idea-corner = Your biggest tile cannot merge for a long time, so it belongs where it is least in the way. Pick a corner, and swipe toward it whenever you can.
idea-row = A full row with no pair in it cannot slide. Once the row of your biggest tile is full, you have three safe moves instead of two.
idea-chain = When each tile lies beside the next size up, one small merge sets off all the others. Start at the small end.
idea-order = A tile can only grow into its neighbour if the two are close in size. Keep big tiles in falling order, and give a stray small one a way out.
idea-room = Empty cells are what keep you alive. On a crowded board, look for the move that merges most, or that sets up several merges at once.
idea-trouble = When things go wrong, slow down. Look at where the next tile can land, get some room first, and only then tidy up.
goal-corner = Put the { $tile } in a corner.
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
lesson-finished = Well done! That is the whole lesson.
show-me = Show me
take-back = Take it back
next = Next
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

drills = Endgame drills
drills-about = For strong players: every move is scored against perfect play.
drill-two-rows = Two rows
drill-nine-cells = Nine cells
drill-two-by-four = 2×4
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
drill-run = Perfect run
drill-longest-run = Longest run
drill-scoring = Your score is how much of the perfect chance your moves have kept. Your mistakes join your puzzles.
said-drill-score = Score: { $share }%.
chances-now = Chance with each move
chances-before = Chances at your last move

learn = Learn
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
drill-unlucky = Every move was perfect. The new tiles were unlucky.
drill-corner-block = Corner block
