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
habit-heading = One habit to work on
next-step-heading = What to try next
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
chance-change = { $before }% → { $after }%
watch-both = Watch both moves
played-line = What you played
better-line = With the better move
tag-played = Played
tag-better = Better
review-details = Every grade, and your luck
move-number = Move { $number }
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
shared-from-position = It starts from a position, and its points count from there.
