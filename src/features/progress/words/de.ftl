held-moves = { $lesson }: { $percent }{"\u00A0"}% der Züge
held-key-moves = { $lesson }: { $percent }{"\u00A0"}% der Schlüsselzüge
held-and-before = { $share } (zuvor: { $percent }{"\u00A0"}%)
habit-learnt = { $lesson }: { $games } Spiele gehalten. Das sitzt!
stage-tries = { $tries ->
    [one] In { $made } von { $tries } Versuch geschafft
   *[other] In { $made } von { $tries } Versuchen geschafft
}
puzzles-waiting = { $count ->
    [one] { $count } Aufgabe wartet
   *[other] { $count } Aufgaben warten
}
