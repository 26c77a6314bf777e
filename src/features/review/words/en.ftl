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
review-empty = This game has no moves yet.
accuracy-so-far = So far
accuracy-meaning = Accuracy is how near your moves came to the solver's, which scores 100.
next-step-heading = What to try next
turning-points = Where the game turned
best-moment = Great move
best-moment-plain = Your best moment: { $played } was far better than any other move.
chance-key = For a simulated player who moves as you did here.
chance-change = { $before }% → { $after }%
watch-both = Watch both moves
played-line = What you played
better-line = With the better move
tag-played = Played
tag-better = Better
move-number = Move { $number }
outlook = Outlook
outlook-key = Higher is safer, if the solver plays on.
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
find-better = Can you find something better for move { $number }?
chance-of = Your chance of { $goal }
try-to-beat = Try to beat it
steepest-fall = At the steepest fall, near move { $number }, there was no clearly better move.
lasted-corner = { $rest ->
    [0] Your biggest tile was out of its corner for the last { $of } moves.
   *[other] Your biggest tile was out of its corner for { $moves } of the last { $of } moves.
}
lasted-row = { $rest ->
    [0] Your two biggest tiles were not in one line for the last { $of } moves.
   *[other] Your two biggest tiles were not in one line for { $moves } of the last { $of } moves.
}
lasted-apart = { $rest ->
    [0] Your { $tile }s were apart for the last { $of } moves, and could not merge.
   *[other] Your { $tile }s were apart for { $moves } of the last { $of } moves, and could not merge.
}
lasted-buried = { $rest ->
    [0] A small tile was boxed in by big ones for the last { $of } moves.
   *[other] A small tile was boxed in by big ones for { $moves } of the last { $of } moves.
}
lasted-crowded = { $rest ->
    [0] The board was nearly full for the last { $of } moves.
   *[other] The board was nearly full for { $moves } of the last { $of } moves.
}
story-began = That began when you played { $played } at move { $number }.
story-example = Move { $number } is an example: you played { $played }, and could have avoided it.
story-preceded = That came just after a mistake: { $played } at move { $number }.
story-missed-corner = At move { $number } it could have been in one, but you played { $played }.
story-cornered = { $tenths ->
    [0] Your biggest tile was hardly ever in a corner.
    [one] Your biggest tile was in a corner for only { $tenths } move in 10.
   *[other] Your biggest tile was in a corner for only { $tenths } moves in 10.
}
story-ended = { $moves ->
    [0] { $played } at move { $number } was costly, and the game ended there.
    [one] { $played } at move { $number } was costly, and the game ended { $moves } move later.
   *[other] { $played } at move { $number } was costly, and the game ended { $moves } moves later.
}
story-luck = The end was bad luck. After move { $number }, the game had a chance of { $percent }% to last longer than it did.
story-unclear = { $moves ->
    [one] The review cannot tell why it ended at move { $number }: that move was no mistake.
   *[other] The review cannot tell why it ended at move { $number }: none of the last { $moves } moves was a mistake.
}
accuracy = Accuracy
story-better = { $best } would have avoided it.
story-left-corner = At move { $number } it was in one, and { $played } pulled it out.
