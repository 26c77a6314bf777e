shared-game = { $points ->
    [one] A shared game of { $points } point
   *[other] A shared game of { $points } points
}
shared-game-about = { $moves ->
    [one] It reached { $tile } in { $moves } move.
   *[other] It reached { $tile }, and took { $moves } moves.
}
watch-from-start = Watch from the start

said-move-number = Move { $number }.
said-graded-move = Move { $number }, { $grade }.
said-review-done = Review done. Accuracy { $accuracy } out of 100.

opening-game = Opening the game…
review-is-help = This game is not over, so a review counts as help.
step-back = Step back
step-forward = Step forward
play = Play
pause = Pause
moves-played = { $moves } of { $total } played
move-slider = Move
first-tile-at = First { $tile }, at move { $number }
analyse-position = Analyse position

moves-reviewed = Moves reviewed
review-stopped = { $moves ->
    [0] Stopped before the first move.
   *[other] Stopped at move { $moves }.
}
start-again = Start again
review-empty = This game has no moves yet.
accuracy-so-far = So far
accuracy-meaning = Accuracy is how near your moves came to the solver's, which scores 100.
accuracy-typical = Simulated players whose games reach { $tile } score about { $accuracy }.
next-step-heading = What to try next
turning-points = Where the game turned
best-moment = Great move
best-moment-chance = Your best moment: { $played } kept your chance of { $goal } at { $chance }%. Any other move left { $other }% at most.
best-moment-plain = Your best moment: { $played } was far better than any other move.
chance-key = For a simulated player who moves as you did here, and usually reaches { $usual }.
chance-change = { $before }% → { $after }%
watch-both = Watch both moves
played-line = What you played
better-line = With the better move
tag-played = Played
tag-better = Better
review-details = Every grade, and your luck
move-number = Move { $number }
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
shared-from-position = It starts from a position, and its points count from there.
story-made = You made { $tile }.
story-won = You won, and made { $tile }.
story-best = This is your best score, and you made { $tile }.
story-reached = This game reached { $tile }.
cause-corner = At move { $number } the { $tile } left its corner, and the biggest tile never settled in one again.
cause-no-corner = From move { $number } the { $tile } stood away from the corners, in the way of the other tiles.
cause-row = At move { $number } the { $tile } ended up out of line with the { $top }, and the big row was never mended.
cause-buried = At move { $number } a { $tile } was buried among big tiles, and it stayed there.
cause-apart = From move { $number } two { $tile } tiles stayed apart, so they could not merge.
cause-crowded = From move { $number } the board stayed crowded, until no move was left.
cause-blunder = What ended it was one costly move: move { $number }.
cause-luck = It ended by bad luck: the new tiles did more harm than the moves, most of all at move { $number }.
cause-forced = The mistake behind it was move { $number }.
find-better = Can you find something better for move { $number }?
escape = Got away with it
corner-held = { $moves ->
    [one] You kept the corner for { $moves } move.
   *[other] You kept the corner for all { $moves } moves.
}
habit-slips = { $times ->
    [0] { $lesson }: no costly slip in this game.
    [one] { $lesson }: { $times } slip in this game.
   *[other] { $lesson }: { $times } slips in this game.
}
chance-of = Your chance of { $goal }
try-to-beat = Try to beat it
