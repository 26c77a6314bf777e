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
review-empty = Dieses Spiel hat noch keine Züge.
accuracy-so-far = Bisher
accuracy-meaning = Die Genauigkeit zeigt, wie nah deine Züge an denen des Solvers waren. Er erreicht 100.
next-step-heading = Der nächste Schritt
turning-points = Wo das Spiel kippte
best-moment = Glanzzug
best-moment-plain = Dein Glanzzug: „{ $played }“ war viel besser als jeder andere Zug.
chance-key = Für einen simulierten Spieler, der zieht wie du hier.
chance-change = { $before }{"\u00A0"}% → { $after }{"\u00A0"}%
watch-both = Beide Züge ansehen
played-line = Dein Zug
better-line = Mit dem besseren Zug
tag-played = Gespielt
tag-better = Besser
move-number = Zug { $number }
outlook = Aussichten
outlook-key = Je höher, desto sicherer, wenn der Solver weiterspielt.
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
shared-from-position = Es beginnt bei einer Stellung, und die Punkte zählen ab dort.
story-made = Du hast { $tile } erreicht.
story-won = Du hast gewonnen und { $tile } erreicht.
story-best = Das ist dein Rekord, und du hast { $tile } erreicht.
story-reached = Diese Partie hat { $tile } erreicht.
find-better = Findest du für Zug { $number } etwas Besseres?
chance-of = Deine Chance auf { $goal }
try-to-beat = Schlag das
steepest-fall = Beim steilsten Abfall, um Zug { $number }, gab es keinen klar besseren Zug.
lasted-corner = { $rest ->
    [0] Deine größte Kachel lag in den letzten { $of } Zügen in keiner Ecke.
   *[other] Deine größte Kachel lag in { $moves } der letzten { $of } Züge in keiner Ecke.
}
lasted-row = { $rest ->
    [0] Deine zwei größten Kacheln lagen in den letzten { $of } Zügen nicht in einer Reihe.
   *[other] Deine zwei größten Kacheln lagen in { $moves } der letzten { $of } Züge nicht in einer Reihe.
}
lasted-apart = { $rest ->
    [0] Deine Kacheln mit { $tile } lagen in den letzten { $of } Zügen getrennt und konnten nicht verschmelzen.
   *[other] Deine Kacheln mit { $tile } lagen in { $moves } der letzten { $of } Züge getrennt und konnten nicht verschmelzen.
}
lasted-buried = { $rest ->
    [0] Eine kleine Kachel war in den letzten { $of } Zügen zwischen großen eingesperrt.
   *[other] Eine kleine Kachel war in { $moves } der letzten { $of } Züge zwischen großen eingesperrt.
}
lasted-crowded = { $rest ->
    [0] Das Brett war in den letzten { $of } Zügen fast voll.
   *[other] Das Brett war in { $moves } der letzten { $of } Züge fast voll.
}
story-began = Das begann mit „{ $played }“ in Zug { $number }.
story-example = Ein Beispiel ist Zug { $number }: Statt „{ $played }“ hättest du es vermeiden können.
story-preceded = Kurz davor lag ein Fehler: „{ $played }“ in Zug { $number }.
story-missed-corner = In Zug { $number } kam „{ $played }“, dabei hätte sie in einer Ecke liegen können.
story-cornered = { $tenths ->
    [0] Deine größte Kachel lag fast nie in einer Ecke.
   *[other] Deine größte Kachel lag nur in { $tenths } von 10 Zügen in einer Ecke.
}
story-ended = { $moves ->
    [0] „{ $played }“ in Zug { $number } war teuer, und damit war das Spiel vorbei.
    [one] „{ $played }“ in Zug { $number } war teuer, und { $moves } Zug später war das Spiel vorbei.
   *[other] „{ $played }“ in Zug { $number } war teuer, und { $moves } Züge später war das Spiel vorbei.
}
story-luck = Das Ende war Pech. Nach Zug { $number } hätte das Spiel mit { $percent }{"\u00A0"}% Wahrscheinlichkeit länger gedauert.
story-unclear = { $moves ->
    [one] Warum es in Zug { $number } endete, bleibt unklar: Dieser Zug war kein Fehler.
   *[other] Warum es in Zug { $number } endete, bleibt unklar: Keiner der letzten { $moves } Züge war ein Fehler.
}
accuracy = Genauigkeit
story-better = Mit „{ $best }“ wäre das nicht passiert.
story-left-corner = In Zug { $number } lag sie in einer, und „{ $played }“ zog sie heraus.
