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
next-step-heading = Der nächste Schritt
turning-points = Wo das Spiel kippte
best-moment = Glanzzug
best-moment-chance = Dein Glanzzug: „{ $played }“ hielt deine Chance auf die { $goal } bei { $chance }{"\u00A0"}%. Mit jedem anderen Zug wären es höchstens { $other }{"\u00A0"}% gewesen.
best-moment-plain = Dein Glanzzug: „{ $played }“ war viel besser als jeder andere Zug.
chance-key = Für einen simulierten Spieler, der zieht wie du hier und meist die { $usual } erreicht.
chance-change = { $before }{"\u00A0"}% → { $after }{"\u00A0"}%
watch-both = Beide Züge ansehen
played-line = Dein Zug
better-line = Mit dem besseren Zug
tag-played = Gespielt
tag-better = Besser
review-details = Alle Bewertungen und dein Glück
move-number = Zug { $number }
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
shared-from-position = Es beginnt bei einer Stellung, und die Punkte zählen ab dort.
story-made = Du hast { $tile } erreicht.
story-won = Du hast gewonnen und { $tile } erreicht.
story-best = Das ist dein Rekord, und du hast { $tile } erreicht.
story-reached = Diese Partie hat { $tile } erreicht.
cause-corner = In Zug { $number } verließ die { $tile } ihre Ecke, und die größte Kachel blieb nie wieder in einer.
cause-no-corner = Ab Zug { $number } stand die { $tile } abseits der Ecken und den anderen Kacheln im Weg.
cause-row = In Zug { $number } geriet die { $tile } aus der Reihe der { $top }, und die große Reihe wurde nie repariert.
cause-buried = In Zug { $number } wurde eine { $tile } zwischen großen Kacheln begraben, und dort blieb sie.
cause-apart = Ab Zug { $number } blieben zwei Kacheln mit { $tile } getrennt und konnten nicht verschmelzen.
cause-crowded = Ab Zug { $number } blieb das Brett voll, bis kein Zug mehr ging.
cause-blunder = Ein einziger teurer Zug hat sie beendet: Zug { $number }.
cause-luck = Am Ende war es Pech: Die neuen Kacheln schadeten mehr als die Züge, vor allem in Zug { $number }.
cause-forced = Der Fehler dahinter war Zug { $number }.
find-better = Findest du für Zug { $number } etwas Besseres?
escape = Noch mal gut gegangen
corner-held = Du hast die Ecke in allen Zügen gehalten, { $moves } insgesamt.
habit-slips = { $times ->
    [0] { $lesson }: kein teurer Ausrutscher in dieser Partie.
   *[other] { $lesson }: { $times } Ausrutscher in dieser Partie.
}
chance-of = Deine Chance auf { $goal }
try-to-beat = Schlag das
