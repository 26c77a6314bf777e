held-moves = { $lesson }{"\u00A0"}: { $percent }{"\u00A0"}% des coups
held-key-moves = { $lesson }{"\u00A0"}: { $percent }{"\u00A0"}% des coups clés
held-and-before = { $share } (avant{"\u00A0"}: { $percent }{"\u00A0"}%)
habit-learnt = { $lesson }{"\u00A0"}: tenu { $games } parties. C’est acquis{"\u00A0"}!
stage-tries = { $tries ->
    [one] Réussi { $made } fois sur { $tries } essai
   *[other] Réussi { $made } fois sur { $tries } essais
}
puzzles-waiting = { $count ->
    [one] { $count } problème vous attend
   *[other] { $count } problèmes vous attendent
}
