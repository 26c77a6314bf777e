shared-game = { $points ->
    [one] Ein geteiltes Spiel mit { $points } Punkt
   *[other] Ein geteiltes Spiel mit { $points } Punkten
}
shared-game-about = { $moves ->
    [one] Es kam bis zur { $tile } und dauerte { $moves } Zug.
   *[other] Es kam bis zur { $tile } und dauerte { $moves } Züge.
}
watch-from-start = Von vorn ansehen

said-move-number = Zug { $number }.
said-graded-move = Zug { $number }, { $grade }.
said-review-done = Auswertung fertig. Genauigkeit: { $accuracy } von 100.

opening-game = Spiel wird geöffnet…
review-is-help = Dieses Spiel läuft noch, daher zählt eine Auswertung als Hilfe.
step-back = Zug zurück
step-forward = Zug vor
play = Abspielen
pause = Pause
moves-played = { $moves } von { $total } gespielt
move-slider = Zug
first-tile-at = Erste { $tile }, in Zug { $number }
analyse-position = Stellung analysieren

moves-reviewed = Ausgewertete Züge
review-stopped = { $moves ->
    [0] Vor dem ersten Zug gestoppt.
   *[other] Bei Zug { $moves } gestoppt.
}
start-again = Neu starten
review-empty = Dieses Spiel hat noch keine Züge.
accuracy-so-far = Bisher
accuracy-meaning = Die Genauigkeit zeigt, wie nah deine Züge an denen des Solvers waren. Er erreicht 100.
accuracy-typical = Simulierte Spieler, die bis zur { $tile } kommen, erreichen etwa { $accuracy }.
habit-heading = Daran kannst du arbeiten
next-step-heading = Der nächste Schritt
habit-cost = { $games ->
    [one] Das hat dir in diesem Spiel { $times }-mal geschadet.
   *[other] Das hat dir in deinen letzten { $games } ausgewerteten Spielen { $times }-mal geschadet.
}
habit-no-pattern = Deine Fehler zeigen noch kein Muster. Werte noch ein paar Spiele aus, um eins zu finden.
take-lesson = Lektion: { $lesson }
habit-none = Keine Gewohnheit hat dir nennenswert geschadet. Weiter so!
turning-points = Wo das Spiel kippte
no-turning-point = Kein einzelner Zug hat dieses Spiel entschieden. Deine Chancen sind nach und nach geschrumpft.
best-moment = Glanzzug
best-moment-chance = Dein Glanzzug: „{ $played }“ hielt deine Chance auf die { $goal } bei { $chance }{"\u00A0"}%. Mit jedem anderen Zug wären es höchstens { $other }{"\u00A0"}% gewesen.
best-moment-plain = Dein Glanzzug: „{ $played }“ war viel besser als jeder andere Zug.
chance-heading = Deine Chance auf die nächste große Kachel
chance-key = Für einen simulierten Spieler, der zieht wie du hier und meist die { $usual } erreicht.
chance-change = { $before }{"\u00A0"}% → { $after }{"\u00A0"}%
watch-both = Beide Züge ansehen
played-line = Dein Zug
better-line = Mit dem besseren Zug
tag-played = Gespielt
tag-better = Besser
review-details = Alle Bewertungen und dein Glück
move-number = Zug { $number }
no-clear-answer = Hier gibt es keine eindeutige Lösung, daher wird daraus kein Rätsel.
outlook = Aussichten
outlook-key = Je höher, desto sicherer, wenn der Solver weiterspielt. Die Zahlen unten sind neue größte Kacheln.
chart-described = Über das ganze Spiel, von 0 für verloren bis 100.
chart-low = Etwa bei Zug { $number } ein Tief von { $percent }.
previous-mistake = Voriger Fehler
next-mistake = Nächster Fehler
step-for-grades = Fahre über das Diagramm oder geh das Spiel Zug für Zug durch, um jede Bewertung zu sehen.
luck-heading = Können und Glück
luck-unkind = Was schieflief, lag zu { $percent }{"\u00A0"}% an deinen Zügen und zu { $other }{"\u00A0"}% daran, wo die neuen Kacheln landeten.
luck-very-kind = Die neuen Kacheln fielen günstig und brachten mehr, als deine Züge gekostet haben.
luck-kind = Die neuen Kacheln fielen günstig und glichen { $percent }{"\u00A0"}% dessen aus, was deine Züge gekostet haben.
lost-by-moves = Verlust durch Züge
lost-by-luck = Verlust durch Pech
helped-by-luck = Gewinn durch Glück
review-approximate = Diese Bewertungen sind geschätzt: Für dieses Brett hat der Solver nur eine Faustregel.
review-rough = Diese Auswertung ist nur grob geschätzt, da der volle Solver fehlt.
shared-from-position = Es beginnt bei einer Stellung, und die Punkte zählen ab dort.
