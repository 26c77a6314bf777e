held-moves = { $lesson }: { $percent }% of moves
held-key-moves = { $lesson }: { $percent }% of key moves
held-and-before = { $share } (before: { $percent }%)
habit-learnt = { $lesson }: held for { $games } games. It is yours now!
stage-tries = { $tries ->
    [one] Goal made in { $made } of { $tries } try
   *[other] Goal made in { $made } of { $tries } tries
}
puzzles-waiting = { $count ->
    [one] { $count } puzzle is due
   *[other] { $count } puzzles are due
}
