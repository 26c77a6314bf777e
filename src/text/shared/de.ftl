grade-best = optimal
grade-good = gut
grade-inaccuracy = ungenau
grade-mistake = Fehler
grade-blunder = Patzer
grade-forced = erzwungen
grade-as-good = gleich gut
grade-blocked = blockiert
number = { $number }
seconds = { $seconds }{"\u00A0"}s
minutes = { $minutes }{"\u00A0"}min
hours-and-minutes = { $hours }{"\u00A0"}h { $minutes }{"\u00A0"}min
exact-percent = { $share }{"\u00A0"}%
shape-classic = { $rows }×{ $cols }
shape-rare = { $rows }×{ $cols }, 4 selten

watch = Ansehen

said-hint = Tipp: { $direction }.

thinking = Denke nach…
how-moves-compare = Die Züge im Vergleich
graded-move = { $direction }: { $rating }
why-close = Hier ist kein Zug schlecht. „{ $best }“ liegt knapp vorn.
why-deep = Noch sieht man es nicht, aber „{ $best }“ zahlt sich in ein paar Zügen am meisten aus.
autoplay = Autoplay
stop = Stopp
speed = Tempo
pace-slow = Langsam
pace-brisk = Mittel
pace-fast = Schnell
pace-max = Max.
loading-solver = Solver wird geladen
loading-solver-from = Solver für Kacheln ab { $tile } wird geladen
solver-not-downloaded = Der Solver wurde nicht geladen und konnte nicht starten. Prüfe die Verbindung.
solver-size-not-downloaded = Der Solver für { $rows }×{ $cols } wurde nicht geladen. Prüfe die Verbindung.
solver-tiles-not-downloaded = Der Solver für Kacheln ab { $tile } wurde nicht geladen. Prüfe die Verbindung.
solver-too-big = Dieses Gerät hat in dieser Spielphase zu wenig Arbeitsspeicher für den Solver.
solver-crashed = Der Solver konnte nicht starten. Versuch es noch mal oder lade neu.
solver-silent = Der Solver antwortet nicht mehr.

reason-only-move = „{ $played }“ ist der einzige Zug.
reason-best-move = „{ $played }“ ist der beste Zug.
reason-as-good = „{ $played }“ ist so gut wie der beste Zug, „{ $best }“.
reason-risk = Nach „{ $played }“ kann binnen drei Zügen Schluss sein: zu { $risk }{"\u00A0"}%, selbst bei sicherstem Spiel. Mit „{ $best }“ sind es { $other }{"\u00A0"}%.
reason-corner = „{ $played }“ zieht die { $tile } aus ihrer Ecke. „{ $best }“ hält die Ecke.
reason-corner-taken = „{ $played }“ zieht die { $tile } aus ihrer Ecke und lässt eine { $intruder } hinter sie geraten. „{ $best }“ hält die Ecke.
reason-gap = „{ $played }“ schiebt die { $tile } von ihrem Platz am Rand. Mit „{ $best }“ bleibt das Feld besetzt.
reason-gap-taken = „{ $played }“ schiebt die { $tile } von ihrem Platz am Rand und lässt eine { $intruder } hinter sie geraten. Mit „{ $best }“ bleibt das Feld besetzt.
reason-missed-merge = „{ $played }“ verpasst es, zwei { $tile }-Kacheln zu verbinden. „{ $best }“ verbindet sie.
reason-crowded = { $cells ->
    [one] „{ $played }“ lässt der neuen Kachel nur { $cells } freies Feld, „{ $best }“ dagegen { $other }.
   *[other] „{ $played }“ lässt der neuen Kachel nur { $cells } freie Felder, „{ $best }“ dagegen { $other }.
}
reason-stuck = Nach „{ $played }“ bleibt dir vielleicht kein Zug, der die { $tile } in ihrer Ecke hält. Das passiert in { $risk }{"\u00A0"}% der Fälle, nach „{ $best }“ in { $other }{"\u00A0"}%.
reason-open-row = „{ $played }“ lässt eine Lücke in der Linie mit deiner { $tile }. Nach „{ $best }“ ist diese Linie voll.
reason-open-row-forced = { $moves ->
    [one] „{ $played }“ lässt eine Lücke in der Linie mit deiner { $tile }, und { $moves } Zug später musstest du sie aus der Ecke ziehen. Nach „{ $best }“ ist diese Linie voll.
   *[other] „{ $played }“ lässt eine Lücke in der Linie mit deiner { $tile }, und { $moves } Züge später musstest du sie aus der Ecke ziehen. Nach „{ $best }“ ist diese Linie voll.
}
reason-chain = „{ $played }“ verpasst eine Kette. Nach „{ $best }“ lassen sich die Kacheln nacheinander verbinden, von zwei { $smaller }-Kacheln bis zur { $tile }.
reason-pair-apart = „{ $played }“ lässt deine beiden { $tile }-Kacheln getrennt. Nach „{ $best }“ liegen sie nebeneinander, bereit zum Verbinden.
reason-order = „{ $played }“ stört die Ordnung: Die { $smaller } ist von der { $tile } abgeschnitten. Nach „{ $best }“ liegen sie nebeneinander.
reason-trapped = Nach „{ $played }“ ist die kleine { $tile } zwischen größeren Kacheln eingesperrt, nach „{ $best }“ nicht.
reason-corner-missed = „{ $played }“ verpasst die Chance, die { $tile } in eine Ecke zu bringen. „{ $best }“ bringt sie dorthin.
reason-middle = „{ $played }“ lässt die { $tile } in der Mitte, wo sie nur im Weg ist. Nach „{ $best }“ liegt sie am Rand.
reason-fewer-pairs = { $count ->
    [0] „{ $played }“ hinterlässt kein Paar zum Verbinden, „{ $best }“ dagegen { $other }.
    [one] „{ $played }“ hinterlässt nur { $count } Paar zum Verbinden, „{ $best }“ dagegen { $other }.
   *[other] „{ $played }“ hinterlässt nur { $count } Paare zum Verbinden, „{ $best }“ dagegen { $other }.
}
reason-lower-chance = Mit „{ $played }“ ist die { $goal } schwerer zu erreichen als mit „{ $best }“.
reason-exact = Mit „{ $played }“ bleibt eine Chance von { $share }{"\u00A0"}%, mit „{ $best }“ sind es { $rest }{"\u00A0"}%.
reason-less-safe = Mit „{ $played }“ überstehst du die nächsten Züge seltener als mit „{ $best }“.

back = Zurück
play-from-here = Ab hier spielen

cancel = Abbrechen
habit-check-danger = Ist das Brett fast voll, halte inne: Wo kann die nächste Kachel landen, und kannst du dann noch ziehen?
habit-keep-corner = Halte deine größte Kachel in ihrer Ecke. Prüfe vor jedem Zug, dass sie nicht verrutschen kann.
habit-fill-row = Fülle die Reihe mit deinen großen Kacheln, bevor du an ihr entlangwischst. So gerät nichts dahinter.
habit-merge-big-tiles = Liegen zwei große Kacheln in einer Linie, verbinde sie, bevor eine neue dazwischenkommt.
habit-keep-order = Halte jede große Kachel neben der nächstkleineren und lass keine kleinen dazwischen.
habit-make-room = Wird es eng, wähle den Zug, der die meisten Kacheln verbindet.
chance-fell = Deine Chance auf die { $goal } fiel von { $before }{"\u00A0"}% auf { $after }{"\u00A0"}%.
played-move = Gespielt: { $direction }
better-move = Besser: { $direction }
board-after = Das Brett nach „{ $direction }“
try-again = Noch mal

lesson-corner = Die Ecke
lesson-row = Die volle Reihe
lesson-chain = Die Kette
lesson-order = Ordnung halten
lesson-room = Platz schaffen
lesson-trouble = Aus der Klemme

building-table = Alle Stellungen werden berechnet
exact-chances = Exakte Chance auf die { $tile }
assumes-locked = Die Chancen gelten bei perfektem Spiel und wenn die großen Kacheln liegen bleiben.
assumes-perfect = Die Chancen gelten bei perfektem Spiel.

no-move-left = In dieser Stellung geht kein Zug mehr.

close = Schließen
back-to-menu = Zurück zum Menü
board-size = Brettgröße
share = Teilen
confirm-title = Hilfe nutzen?
confirm-help = Dieses Spiel verliert dann den Vermerk „Ohne Hilfe“.
confirm-daily = Dein Ergebnis im Tagesspiel zeigt dann, dass du Hilfe hattest.
use-help = Hilfe nutzen
rows = Reihen
columns = Spalten
odds = Wie oft eine 4 erscheint
odds-classic = Klassisch: 1 von 10
odds-rare = Selten: 1 von 64
result-shared = { $points ->
    [one] { $points } Punkt, größte Kachel { $tile }
   *[other] { $points } Punkte, größte Kachel { $tile }
}
last-position = Letzte Stellung
resume = Fortsetzen
picture-saved = Das Bild ist gespeichert, der Link kopiert.
more-ways = Mehr
copied = In die Zwischenablage kopiert.
copy-by-hand = Kein Zugriff auf die Zwischenablage. Kopiere das von Hand:
open = Öffnen
coach = Coach
coach-about = Stoppt Patzer mit einer Warnung, höchstens zweimal in 100 Zügen. Eine Warnung zählt als Hilfe.

archive-refused = Das hat nicht geklappt, denn der Speicher ist gesperrt, voll oder gestört.
screen-missing = Diese Adresse gibt es im Spiel nicht.
download-failed = Der Browser hat die Datei nicht gespeichert.
importing = Import läuft…
exporting = Export läuft…
upgrading = Deine Spiele ziehen in den neuen Verlauf um…

cause-size-syntax = Eine Größe besteht aus Reihen x Spalten, etwa 4x4.
cause-size-range = Erlaubt sind 2 bis 8 Reihen und Spalten.
cause-odds = Die Häufigkeit der 4 muss „classic“ oder „rare“ sein.
cause-direction = Eine Richtung ist „up“, „down“, „left“ oder „right“.
cause-cell-count = Ein { $rows }×{ $cols }-Brett hat { $cells } Felder, nicht { $found }.
cause-cell-syntax = Ein Feld ist 0-9 oder a-z, nicht „{ $letter }“.
cause-tiles-too-large = Die Kacheln dürfen zusammen höchstens 2^35 ergeben.
cause-seed = Ein Seed ist eine ganze Zahl von 0 bis 18446744073709551615.
cause-goal = Ein Ziel ist eine Kachel ab 4, etwa 512.
cause-no-tiles = Ein Brett braucht mindestens eine Kachel.
cause-autoplay = Autoplay kann nur „max“ sein.
cause-empty = Es gibt keinen Inhalt.
cause-foreign = Das ist kein Replay, Link oder Backup von 2048.
cause-other-format = Das ist ein 2048next-Replay. Dieses Format kann das Spiel nicht lesen.
cause-newer = Der Inhalt stammt aus einer neueren Version des Spiels.
cause-cut-off = { $moves ->
    [0] Der Inhalt bricht vor dem ersten Zug ab.
   *[other] Der Inhalt bricht in Zug { $number } ab.
}
cause-damaged = Der Inhalt ist beschädigt oder unvollständig: Die Prüfsumme stimmt nicht.
cause-stray = { $number ->
    [0] Der Anfang enthält ein unerwartetes „{ $letter }“.
   *[other] Zug { $number } enthält ein unerwartetes „{ $letter }“.
}
cause-idle-move = Zug { $number } ist ungültig, da er keine Kachel bewegt.
cause-illegal-tile = { $number ->
    [0] Eine Startkachel ist keine 2 oder 4 auf einem freien Feld.
   *[other] Zug { $number } ist ungültig, da seine neue Kachel keine 2 oder 4 auf einem freien Feld ist.
}
cause-too-many-moves = Das Limit von 2.000.000 Zügen ist überschritten.
cause-too-large = Das Limit von 16 MB ist überschritten.
cause-not-for-verse = Ein 2048verse-Replay beginnt mit zwei kleinen Kacheln auf einem Brett von höchstens 8×8.
cause-backup-cut-off = { $games ->
    [one] Das Backup bricht nach { $games } Spiel ab.
   *[other] Das Backup bricht nach { $games } Spielen ab.
}
cause-backup-place = { $games ->
    [one] Der Fehler tritt nach { $games } Spiel auf.
   *[other] Der Fehler tritt nach { $games } Spielen auf.
}
cause-not-a-tile = „{ $word }“ ist keine Kachel. Kacheln sind 2, 4, 8 und so weiter, ein freies Feld ist 0 oder ein Punkt.
cause-ragged = Die Reihen sind nicht gleich lang: Reihe { $row } hat { $found }, die erste { $cells }.
cause-no-shape = { $found ->
    [one] { $found } Feld ergibt kein Brett. Schreibe jede Reihe in eine eigene Zeile.
   *[other] { $found } Felder ergeben kein quadratisches Brett. Schreibe jede Reihe in eine eigene Zeile.
}
cause-two-readings = „{ $word }“ lässt sich auf zwei Arten lesen. Trenne die Zahlen mit Leerzeichen und schreibe 0 für ein freies Feld.
cause-too-long = Das ist zu lang für eine einzelne Stellung.
daily-unhelped = Erster Versuch, ohne Hilfe
daily-helped = Erster Versuch, mit Hilfe
challenge = Duell
with-help = Mit Hilfe
link-is-long = Manche Chats kürzen so lange Links. Eine Datei öffnet dasselbe Spiel.
save-as-file = Datei speichern
frame-forgets = Safari vergisst womöglich Spiele innerhalb einer anderen Seite.
open-own-page = Spiel öffnen
tile = { $tile }
cause-open-fun-game = Das ist ein 2048 Open Fun Game (andstatus)-Replay. Dieses Format kann das Spiel nicht lesen.
take-lesson = Lektion: { $lesson }
take-puzzles = Drei Rätsel: { $lesson }
play-a-game = Eine Partie spielen
take-drill = Ein Endspiel üben
grade-doubtful = fraglich
study-barred = Diese Website erlaubt das erst, wenn das Spiel vorbei ist.
grades-approximate = Diese Bewertungen sind geschätzt: Hier ist der Solver nicht stark genug, um sicher zu sein.
link-refused = Dieser Link lässt sich nicht öffnen.
standing-replay = Replay
reason-deep = Noch sieht man es nicht, aber „{ $best }“ zahlt sich in ein paar Zügen mehr aus als „{ $played }“.
level = { $tile } in { $made } deiner letzten { $of } Spiele erreicht.
take-stage = Von { $tile } bis { $goal } üben
frame-may-block-files = Kam keine Datei, blockiert diese Website Downloads aus ihrem Frame.
copy-as-text = Als Text kopieren
start-over = Von vorn
