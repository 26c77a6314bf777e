### German (Deutsch), with "du"
### Made by a model, and not yet checked by native speakers.
###
### Glossary
###   tile: Kachel
###   board: Brett (cell: Feld)
###   move: Zug
###   merge: verbinden
###   score: Punkte
###   best: Rekord (a score), bester Zug (a move)
###   help: Hilfe
###   hint: Tipp
###   undo: Zurück, zurücknehmen
###   review: Auswertung
###   replay: Replay
###   solver: Solver
###   coach: Coach
###   puzzle: Rätsel
###   drill: Endspieltraining
###   daily game: Tagesspiel
###   streak: Serie
###   challenge: Duell

## Names

up = Hoch
down = Runter
left = Links
right = Rechts
grade-best = optimal
grade-good = gut
grade-inaccuracy = ungenau
grade-mistake = Fehler
grade-blunder = Patzer
grade-forced = erzwungen
grade-as-good = gleich gut
grade-blocked = blockiert
empty-cell = leer
list-separator = {", "}
sentence-separator = {" "}
points = { $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
}
moves = { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Züge
}
days = { $days ->
    [one] { $days } Tag
   *[other] { $days } Tage
}
number = { $number }
percent = { $percent }{"\u00A0"}%
seconds = { $seconds }{"\u00A0"}s
minutes = { $minutes }{"\u00A0"}min
hours-and-minutes = { $hours }{"\u00A0"}h { $minutes }{"\u00A0"}min
exact-percent = { $share }{"\u00A0"}%
tile = { $tile }
stopwatch = { $digits }
shape-classic = { $rows }×{ $cols }
shape-rare = { $rows }×{ $cols }, 4 selten

## The page before the game has started, or when it cannot

page-title = 2048: Kacheln verbinden und gewinnen lernen
page-description = Spiele 2048 kostenlos, ohne Werbung und ohne Konto. Mit Tagesspiel, Duellen gegen Freunde und einer Auswertung, die zeigt, woran es lag. Auch offline.
page-rules = Schiebe die Kacheln, verbinde gleiche Zahlen und erreiche 2048. Tipps, Lektionen und ein Solver helfen dir dabei. Alles bleibt auf deinem Gerät.
page-loading = Spiel wird geladen…
page-no-script-title = 2048 braucht JavaScript
page-no-script = Erlaube JavaScript für diese Seite und lade sie neu.
page-no-wasm-title = 2048 braucht WebAssembly
page-no-wasm = In diesem Browser fehlt WebAssembly, oder es ist ausgeschaltet.
page-too-old-title = Dieser Browser ist zu alt für das Spiel
page-too-old = Es braucht mindestens iOS 16, Safari 16, Chrome 108 oder Firefox 114.
page-not-loaded-title = Das Spiel konnte nicht geladen werden
page-not-loaded = Der Download ist fehlgeschlagen, oder der Browser ist zu alt. Prüfe die Verbindung und versuch es noch mal.
page-try-again = Erneut versuchen
page-crashed-title = Etwas ist schiefgelaufen
page-crashed = Dein Spiel wurde nach dem letzten Zug gespeichert. Wenn Neuladen nicht hilft, fang neu an: Du findest es dann im Verlauf.
page-reload = Neu laden
page-start-afresh = Neu anfangen

## The first screen

score = Punkte
best = Rekord
gain = +{ $points }
hint = Tipp
undo = Zurück
redo = Vor
new-game = Neues Spiel
mute = Ton aus
menu = Menü
board = Brett
board-keys = Die Pfeiltasten bewegen die Kacheln. Umschalt mit Pfeiltaste liest ein Feld vor, R liest alle vor.
move-the-tiles = Kacheln bewegen
invitation = Wische oder nutze die Pfeiltasten. Verbinde gleiche Kacheln bis zur 2048.
you-made = { $tile } geschafft!
win-took = { $moves ->
    [one] In { $time } und { $moves } Zug
   *[other] In { $time } und { $moves } Zügen
}
win-on-last-move = Mit dem letzten Zug. Das Spiel ist vorbei.
keep-going = Weiter
play-again = Noch mal
game-over = Spiel vorbei
no-help = Ohne Hilfe
autoplay-sets-no-best = Mit Autoplay gibt es keinen Rekord.
record-score = { $points ->
    [one] { $points } Punkt, dein Rekord
   *[other] { $points } Punkte, dein Rekord
}
cheer-best = Neuer Rekord!
cheer-first-tile = Deine erste { $tile }!
split-first = { $tile } in { $time }.
split-ahead = { $tile } in { $time }: { $gap } schneller als deine Bestzeit.
split-behind = { $tile } in { $time }: { $gap } langsamer als deine Bestzeit.
last-game-in-history = Dein letztes Spiel ist im Verlauf.
go-back = Zurück
move-limit-reached = Dieses Spiel hat das Limit von { $moves } Zügen erreicht.
dismiss = Schließen

## Challenges

challenge = Duell
beat = Schlage { $points }
rival-now = Gegner bei diesem Zug: { $points }
challenge-won = Duell gewonnen!
challenge-tied = Unentschieden!
challenge-lost = Duell verloren
challenge-scores = { $points } zu { $rival }.
help-neither = Ihr hattet beide keine Hilfe.
help-only-you = Nur du hattest Hilfe.
help-only-rival = Nur dein Gegner hatte Hilfe.
help-both = Ihr hattet beide Hilfe.
help-not-you-rival-unknown = Du ohne Hilfe, beim Gegner unbekannt.
help-you-rival-unknown = Du mit Hilfe, beim Gegner unbekannt.
send-it-back = Zurücksenden
challenge-left = Das ist ein neues Spiel, ohne Gegner.
rematch = Revanche
challenge-is-daily = Dieses Duell ist zugleich dein erster Versuch im Tagesspiel.
challenge-shared = Meine Punktzahl bei 2048: { $points }. Schlägst du mich mit denselben Kacheln?
challenge-answered = Ich habe in 2048 mit denselben Kacheln { $points } gegen deine { $rival } geholt.
watch = Ansehen
shared-game = { $points ->
    [one] Ein geteiltes Spiel mit { $points } Punkt
   *[other] Ein geteiltes Spiel mit { $points } Punkten
}
shared-game-about = { $moves ->
    [one] Es kam bis zur { $tile } und dauerte { $moves } Zug.
   *[other] Es kam bis zur { $tile } und dauerte { $moves } Züge.
}
watch-from-start = Von vorn ansehen
play-from-start = Von vorn spielen

## What a screen reader says

said-move = { $direction }.
said-merges = Verbunden: { $tiles }. Punkte: { $points }.
said-new-tile = Neue { $tile } in Reihe { $row }, Spalte { $col }.
said-cell = { $tile }, Reihe { $row }, Spalte { $col }.
said-row = Reihe { $row }: { $tiles }.
said-blocked = „{ $direction }“ ist blockiert.
said-game-over = { $points ->
    [one] Spiel vorbei, mit { $points } Punkt.
   *[other] Spiel vorbei, mit { $points } Punkten.
}
said-win = Gewonnen: Du hast die { $tile } geschafft!
said-undone = { $moves ->
    [one] Zurückgenommen. { $moves } Zug gespielt.
   *[other] Zurückgenommen. { $moves } Züge gespielt.
}
said-new-game = Neues Spiel.
said-resumed = Spiel fortgesetzt.
said-hint = Tipp: { $direction }.
said-coach = Der Coach hat diesen Zug gestoppt.
said-autoplay-on = Autoplay läuft. Jede Taste stoppt es.
said-autoplay-off = Autoplay gestoppt.
said-move-number = Zug { $number }.
said-graded-move = Zug { $number }, { $grade }.
said-review-done = Auswertung fertig. Genauigkeit: { $accuracy } von 100.

## Hints, the coach and autoplay

thinking = Denke nach…
how-moves-compare = Die Züge im Vergleich
graded-move = { $direction }: { $rating }
why = Warum?
why-close = Hier ist kein Zug schlecht. „{ $best }“ liegt knapp vorn.
why-deep = Noch sieht man es nicht, aber „{ $best }“ zahlt sich in ein paar Zügen am meisten aus.
keep-hinting = Immer
keep-hinting-spoken = Immer Tipps zeigen
coach-plain = „{ $played }“ bringt dein Spiel in Gefahr. „{ $best }“ ist viel besser.
repeat-to-play = Wiederhole den Zug, um ihn trotzdem zu spielen.
autoplay = Autoplay
stop = Stopp
speed = Tempo
pace-slow = Langsam
pace-brisk = Mittel
pace-fast = Schnell
pace-max = Max.
loading-solver = Solver wird geladen
loading-full-solver = Voller Solver wird geladen
rough-advice = Grober Tipp, ohne den vollen Solver.
get-full-solver = Laden (6 MB)
full-solver-failed = Der volle Solver ließ sich nicht laden. Tipps und Auswertungen sind daher nur grob.
full-solver-too-big = Dieses Gerät hat zu wenig Arbeitsspeicher für den vollen Solver. Tipps und Auswertungen sind daher nur grob.
solver-not-downloaded = Der Solver wurde nicht geladen und konnte nicht starten. Prüfe die Verbindung.
solver-crashed = Der Solver konnte nicht starten. Versuch es noch mal oder lade neu.
solver-silent = Der Solver antwortet nicht mehr.
solver-other-version = Der Solver gehört zu einer anderen Version. Lade neu, um zu aktualisieren.
retry = Noch mal

## Why a move got its grade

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
reason-rated-lower = „{ $played }“ schneidet etwa { $percent }{"\u00A0"}% schlechter ab als „{ $best }“.
reason-fewer-points-expected = { $points ->
    [one] „{ $played }“ bringt etwa { $points } Punkt weniger als „{ $best }“, wenn der Solver weiterspielt.
   *[other] „{ $played }“ bringt etwa { $points } Punkte weniger als „{ $best }“, wenn der Solver weiterspielt.
}
reason-fewer-points-exactly = { $points ->
    [one] „{ $played }“ bringt bei perfektem Spiel im Schnitt etwa einen Punkt weniger als „{ $best }“.
   *[other] „{ $played }“ bringt bei perfektem Spiel im Schnitt { $points } Punkte weniger als „{ $best }“.
}

## Replays

back = Zurück
opening-game = Spiel wird geöffnet…
review = Auswertung
review-is-help = Dieses Spiel läuft noch, daher zählt eine Auswertung als Hilfe.
step-back = Zug zurück
step-forward = Zug vor
play = Abspielen
pause = Pause
moves-played = { $moves } von { $total } gespielt
move-slider = Zug
first-tile-at = Erste { $tile }, in Zug { $number }
play-from-here = Ab hier spielen
analyse-position = Stellung analysieren

## The review

moves-reviewed = Ausgewertete Züge
cancel = Abbrechen
review-stopped = { $moves ->
    [0] Vor dem ersten Zug gestoppt.
   *[other] Bei Zug { $moves } gestoppt.
}
start-again = Neu starten
review-empty = Dieses Spiel hat noch keine Züge.
accuracy = Genauigkeit
accuracy-so-far = Bisher
accuracy-meaning = Die Genauigkeit zeigt, wie nah deine Züge an denen des Solvers waren. Er erreicht 100.
accuracy-typical = Simulierte Spieler, die bis zur { $tile } kommen, erreichen etwa { $accuracy }.
habit-heading = Daran kannst du arbeiten
next-step-heading = Der nächste Schritt
habit-check-danger = Ist das Brett fast voll, halte inne: Wo kann die nächste Kachel landen, und kannst du dann noch ziehen?
habit-keep-corner = Halte deine größte Kachel in ihrer Ecke. Prüfe vor jedem Zug, dass sie nicht verrutschen kann.
habit-fill-row = Fülle die Reihe mit deinen großen Kacheln, bevor du an ihr entlangwischst. So gerät nichts dahinter.
habit-merge-big-tiles = Liegen zwei große Kacheln in einer Linie, verbinde sie, bevor eine neue dazwischenkommt.
habit-keep-order = Halte jede große Kachel neben der nächstkleineren und lass keine kleinen dazwischen.
habit-make-room = Wird es eng, wähle den Zug, der die meisten Kacheln verbindet.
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
chance-fell = Deine Chance auf die { $goal } fiel von { $before }{"\u00A0"}% auf { $after }{"\u00A0"}%.
chance-change = { $before }{"\u00A0"}% → { $after }{"\u00A0"}%
watch-both = Beide Züge ansehen
played-line = Dein Zug
better-line = Mit dem besseren Zug
tag-played = Gespielt
tag-better = Besser
review-details = Alle Bewertungen und dein Glück
move-number = Zug { $number }
played-move = Gespielt: { $direction }
better-move = Besser: { $direction }
board-after = Das Brett nach „{ $direction }“
try-again = Noch mal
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

## Lessons, puzzles and progress

lessons = Lektionen
lesson-done = Geschafft
lesson-corner = Die Ecke
lesson-row = Die volle Reihe
lesson-chain = Die Kette
lesson-order = Ordnung halten
lesson-room = Platz schaffen
lesson-trouble = Aus der Klemme
idea-corner = Deine größte Kachel lässt sich lange nicht verbinden. Sie gehört also dahin, wo sie am wenigsten stört. Wähle eine Ecke und wische dorthin, wann immer es geht.
idea-row = Eine volle Reihe ohne Paar kann nicht verrutschen. Ist die Reihe deiner größten Kachel voll, hast du drei sichere Züge statt zwei.
idea-chain = Liegt jede Kachel neben der nächstgrößeren, löst eine kleine Verbindung alle anderen aus. Fang am kleinen Ende an.
idea-order = Eine Kachel kann nur zu ihrer Nachbarin aufschließen, wenn beide ähnlich groß sind. Ordne große Kacheln absteigend und lass verirrten kleinen einen Ausweg.
idea-room = Freie Felder halten dich im Spiel. Suche auf vollem Brett den Zug, der am meisten verbindet oder gleich mehrere Paare vorbereitet.
idea-trouble = Wenn es schiefläuft, lass dir Zeit. Schau, wo die nächste Kachel landen kann, schaffe erst Platz und räume dann auf.
goal-corner = Bring die { $tile } in eine Ecke.
goal-make = Bilde eine { $tile }.
goal-full-row = Fülle die Reihe mit der { $tile }.
goal-side-by-side = Bring eine { $smaller } neben die { $tile }.
goal-free = Befreie die eingesperrte kleine Kachel.
goal-room = { $cells ->
    [one] Schaffe { $cells } freies Feld.
   *[other] Schaffe { $cells } freie Felder.
}
task-number = { $number } von { $total }
lesson-limit = { $moves ->
    [one] Du hast { $moves } Zug.
   *[other] Du hast { $moves } Züge.
}
lesson-limit-with-corner = { $moves ->
    [one] Du hast { $moves } Zug. Halte die { $tile } in ihrer Ecke.
   *[other] Du hast { $moves } Züge. Halte die { $tile } in ihrer Ecke.
}
lesson-on-track = { $moves ->
    [one] Gut. Noch { $moves } Zug.
   *[other] Gut. Noch { $moves } Züge.
}
lesson-left-corner = Das hat die { $tile } aus ihrer Ecke gezogen.
lesson-out-of-reach = Nach diesem Zug schaffst du es nicht mehr rechtzeitig.
task-done = Gut gemacht!
lesson-finished = Gut gemacht! Das war die ganze Lektion. Probier es jetzt im Spiel aus.
show-me = Zeig es mir
take-back = Zurücknehmen
next = Weiter
next-lesson = Nächste Lektion
back-to-game = Zurück zum Spiel

puzzles = Rätsel
find-better-move = Finde den besseren Zug
puzzles-about = { $count ->
    [0] Neue Stellungen und deine eigenen Fehler, sobald sie wieder dran sind.
    [one] { $count } deiner Fehler wartet auf dich.
   *[other] { $count } deiner Fehler warten auf dich.
}
puzzle-prompt = Finde den besten Zug.
puzzle-new = Eine neue Stellung. Liegst du falsch, kommt sie morgen wieder.
puzzle-from-play = { $count ->
    [0] Diese Stellung stammt aus der Auswertung.
    [one] Hier lagst du schon mal falsch.
   *[other] Hier lagst du schon mal falsch. Heute sind { $count } Rätsel dran.
}
puzzle-right = Richtig!
puzzle-wrong = Leider nicht.
puzzle-fall = Die Chance eines Gelegenheitsspielers auf die { $goal } fällt von { $before }{"\u00A0"}% auf { $after }{"\u00A0"}%.
puzzle-also-good = „{ $played }“ ist etwa so gut wie „{ $best }“.
puzzle-tally = { $count } von { $total } richtig

chart-measure = Anzeigen
top-tile = Größte Kachel
slips = Fehler pro 1.000 Züge: { $habit }
games-reaching = Spiele, die { $tile } erreichten
chart-needs-review = Spiele ein Spiel zu Ende und werte es aus, dann erscheint es hier.
week-of = Woche vom { $day }
weekly-average = { $measure }: Schnitt pro Woche

## Exact drills

drills = Endspieltraining
drills-about = Für Könner: Jeder Zug wird am perfekten Spiel gemessen.
drill-two-rows = Zwei Reihen
drill-nine-cells = Neun Felder
drill-two-by-four = 2×4
building-table = Alle Stellungen werden berechnet
new-position = Neue Stellung
drill-goal = Ziel
drill-show = Chancen zeigen
drill-after = Nach dem Zug
drill-before = Vor dem Zug
drill-make = Bilde noch eine { $tile }.
drill-last-move = Dein letzter Zug: { $direction }, { $grade }.
drill-shifted = Das hat eine große Kachel verschoben.
drill-lost = Kein Weg führt mehr zur { $tile }.
drill-score = Ergebnis
drill-run = Optimal in Folge
drill-longest-run = Längste Folge
drill-scoring = Dein Ergebnis zeigt, wie viel der bestmöglichen Chance deine Züge bewahrt haben. Deine Fehler kommen zu deinen Rätseln.
said-drill-score = Ergebnis: { $share }{"\u00A0"}%.
chances-now = Chance je Zug
chances-before = Chancen beim letzten Zug
exact-chances = Exakte Chance auf die { $tile }
assumes-locked = Die Chancen gelten bei perfektem Spiel und wenn die großen Kacheln liegen bleiben.
assumes-perfect = Die Chancen gelten bei perfektem Spiel.

## Solve my board

tile-to-place = Kachel zum Setzen
empty-brush = Leer
no-move-left = In dieser Stellung geht kein Zug mehr.
use-my-game = Mein Spiel laden
paste-position = Oder füge eine Stellung ein: als Link oder Zahlenreihen
share-position = Stellung teilen
share-exercise = Als Aufgabe teilen
ratings-approximate = Diese Bewertungen sind geschätzt: Sie beruhen auf einer Faustregel.
ratings-exact = { $points ->
    [one] Perfektes Spiel bringt ab hier im Schnitt noch { $points } Punkt.
   *[other] Perfektes Spiel bringt ab hier im Schnitt noch { $points } Punkte.
}
ratings-expected = { $points ->
    [one] Der Solver erwartet ab hier noch etwa { $points } Punkt.
   *[other] Der Solver erwartet ab hier noch etwa { $points } Punkte.
}
solve-my-board = Mein Brett lösen
solve-entering = Tippe deine Kacheln Reihe für Reihe ein, von oben links an.
solve-typing = Oder gib die Zahlen ein, mit der Leertaste nach jedem Feld.
solve-now = Besten Zug zeigen
solve-best = Bester Zug: { $direction }
solve-played = „{ $direction }“ gespielt
solve-other = Oder tippe auf den Zug, den du gespielt hast:
solve-landing = Tippe jetzt die neue Kachel dort an, wo sie in deinem Spiel erschienen ist.
solve-correct = Kachel ändern
solve-start-over = Von vorn
new-tiles = Neue Kacheln
new-tiles-tapped = Selbst setzen
new-tiles-random = Zufällig

## Panels

learn = Lernen
close = Schließen
back-to-menu = Zurück zum Menü
board-size = Brettgröße
daily-game = Tagesspiel
history = Verlauf
statistics-of = Statistik für { $shape }
share = Teilen
import-and-export = Import und Export
settings = Einstellungen

confirm-title = Hilfe nutzen?
confirm-help = Dieses Spiel verliert dann den Vermerk „Ohne Hilfe“.
confirm-daily = Dein Ergebnis im Tagesspiel zeigt dann, dass du Hilfe hattest.
use-help = Hilfe nutzen

rows = Reihen
columns = Spalten
odds = Wie oft eine 4 erscheint
odds-classic = Klassisch: 1 von 10
odds-rare = Selten: 1 von 64
start-game = Start: { $shape }
game-goes-to-history = Dein laufendes Spiel kommt in den Verlauf. Dort kannst du es fortsetzen.

daily-about = Heute bekommen alle dieselben Kacheln. Dein erster Versuch zählt.
streak = Serie
next-game-in = Nächstes Spiel in
daily-of = Tagesspiel vom { $day }
daily-with-streak = { $days ->
    [0] Tagesspiel von heute
    [one] Tagesspiel: { $days } Tag in Serie
   *[other] Tagesspiel: { $days } Tage in Serie
}
daily-other-day = Das sind die Kacheln vom { $day }, nicht die von heute.
daily-today = Heutiges spielen
daily-unhelped = Erster Versuch, ohne Hilfe
daily-helped = Erster Versuch, mit Hilfe
day-played = { $day }, gespielt
previous-month = Voriger Monat
next-month = Nächster Monat
daily-play = Tagesspiel starten
daily-resume = Tagesspiel fortsetzen
share-result = Ergebnis teilen
see-result = Zum Ergebnis
daily-shared =
    2048-Tagesspiel, { $day }
    { $squares }
result-shared = { $points ->
    [one] { $points } Punkt, größte Kachel { $tile }
   *[other] { $points } Punkte, größte Kachel { $tile }
}
result-shared-with-help = { $points ->
    [one] { $points } Punkt mit Hilfe, größte Kachel { $tile }
   *[other] { $points } Punkte mit Hilfe, größte Kachel { $tile }
}
daily-shared-streak = { $days ->
    [one] 🔥 { $days } Tag in Serie
   *[other] 🔥 { $days } Tage in Serie
}

history-empty = Hier erscheinen deine Spiele, ob beendet oder nicht.
history-no-match = Du hast keine Spiele dieser Art.
filter-all = Alle
filter-starred = Favoriten
filter-unfinished = Offen
sort-by = Sortierung
order-latest = Neueste
star = Favorit
with-accuracy = Genauigkeit { $accuracy }
history-loading = Deine Spiele werden geladen…
show-more = Mehr zeigen
show-earlier-versions = Frühere Versionen zeigen
show-games = Meine Spiele zeigen
earlier-versions-about = Diese Spiele stammen aus Backups und zeigen den Stand, bevor Züge zurückgenommen wurden. Sie zählen in keiner Statistik.
playing-now = Läuft gerade
imported = Importiert
daily = Tagesspiel
with-top-tile = Größte Kachel { $tile }
last-position = Letzte Stellung
resume = Fortsetzen
delete = Löschen
games-deleted = { $games ->
    [one] Spiel gelöscht. Deine Rekorde bleiben.
   *[other] { $games } Spiele gelöscht. Deine Rekorde bleiben.
}
undo-delete = Rückgängig
games-restored = { $games ->
    [one] Das Spiel ist wieder da.
   *[other] { $games } Spiele sind wieder da.
}

games = Spiele
best-without-help = Rekord ohne Hilfe
finished-games = Beendet
average = Schnitt
no-figure = –
tiles-reached = Erreichte Kacheln
fastest-times = Bestzeiten

share-game = Das ganze Spiel
share-game-about = Ein Link zum Replay mit allen Zügen.
share-this-position = Diese Stellung
share-this-position-about = Ein Link, um ab hier weiterzuspielen.
share-challenge = Ein Duell
share-challenge-about = Deine Freunde bekommen dieselben Kacheln und müssen dich schlagen.
a-picture = Ein Bild
a-picture-about = Dieses Brett, mit Link zum Spiel.
share-picture = Bild teilen
picture-saved = Das Bild ist gespeichert, der Link kopiert.
embed = Auf deiner Website
embed-about = Code zum Einbetten, in diesem Design.
more-ways = Mehr
save-for-verse = Für 2048verse speichern
save-for-verse-about = Dieses Spiel als Replay-Datei.
nothing-is-uploaded = Das Spiel steckt im Link selbst. Nichts wird hochgeladen.
copied = In die Zwischenablage kopiert.
copy-by-hand = Kein Zugriff auf die Zwischenablage. Kopiere das von Hand:

import-file = Datei importieren
import-file-about = Ein Backup oder Replay. Du kannst es auch auf die Seite ziehen.
export-everything = Alles exportieren
export-everything-about = Spiele, Rekorde und Einstellungen in einer Datei.
paste-replay = Oder füge ein Replay oder einen Link ein
open = Öffnen
import-limits = Ein Import fügt nur hinzu: Kein Spiel geht verloren, kein Rekord sinkt. Ein Backup darf beliebig groß sein, ein Replay bis zu 16 MB und 2.000.000 Züge haben.

language = Sprache
language-automatic = Wie im Browser
language-note = Die Übersetzungen stammen von einem KI-Modell und wurden noch nicht von Muttersprachlern geprüft.
language-failed = Die gewählte Sprache konnte nicht geladen werden.
theme = Design
theme-system = System
theme-light = Hell
theme-dark = Dunkel
theme-contrast = Kontrast
theme-classic = Klassisch
animation = Animation
motion-off = Aus
motion-fast = Schnell
motion-normal = Normal
motion-slow = Langsam
aids = Zurücknehmen und Tipps
aids-about = Auch Autoplay. Schalte sie aus, um ganz ohne Hilfe zu spielen.
coach = Coach
coach-about = Stoppt Patzer mit einer Warnung, höchstens zweimal in 100 Zügen. Eine Warnung zählt als Hilfe.
clock = Uhr
clock-about = Zeigt deine Zeit und vergleicht sie bei jeder großen Kachel mit deiner Bestzeit.
on-screen-arrows = Bildschirmpfeile
on-screen-arrows-about = Tasten für die vier Züge.
vibration = Vibration
vibration-about = Ein leichter Impuls bei jedem Zug, wenn das Gerät es kann.
letter-keys = Buchstabentasten
letter-keys-about = WASD, HJKL und die Kürzel.

help-rules = Wische, ziehe mit der Maus oder drücke eine Pfeiltaste, um alle Kacheln zu schieben. Zwei gleiche verbinden sich zu einer, und du bekommst ihren Wert als Punkte. Dann erscheint eine neue Kachel. Mit 2048 gewinnst du und kannst weiterspielen, bis kein Zug mehr geht.
controls = Tasten und Gamepad
keys-move = Pfeile, WASD, HJKL
keys-move-meaning = Ziehen
keys-undo-meaning = Zug zurück, Zug vor
keys-look = Umschalt + Pfeile
keys-look-meaning = Ein Feld vorlesen, ohne zu ziehen
keys-read-meaning = Das ganze Brett vorlesen
help-layout = Die Buchstaben gelten für eine QWERTY-Tastatur und behalten auf jeder anderen ihren Platz. Auf QWERTZ sind Y und Z also vertauscht.
help-pad = Am Gamepad ziehst du mit Steuerkreuz oder Stick. Start öffnet das Menü, die Schultertasten wechseln zwischen den Schaltflächen.
help-credit = Nach dem Spiel von Gabriele Cirulli. Alles bleibt auf diesem Gerät.

## Storage, backups and files

journal-failing = Der Speicher ist gesperrt oder voll. Deine Züge werden daher nicht laufend gespeichert.
archive-failing = Der Speicher ist gesperrt, voll oder gestört. Spiele werden daher nicht im Verlauf gespeichert.
notes-not-saved = Der Speicher ist gesperrt, voll oder gestört. Rätsel, Lektionen und Favoriten bleiben daher nur für diesen Besuch erhalten.
archive-refused = Das hat nicht geklappt, denn der Speicher ist gesperrt, voll oder gestört.
game-missing = Dieses Spiel ist nicht auf diesem Gerät.
screen-missing = Diese Adresse gibt es im Spiel nicht.
save-damaged = Ein beschädigter Spielstand war nicht lesbar. Er bleibt unverändert erhalten.
save-newer = Ein Spielstand aus einer neueren Version war nicht lesbar. Er bleibt unverändert erhalten.
save-salvaged = { $moves ->
    [one] Ein Spielstand war beschädigt. { $moves } Zug wurde gerettet, der Rest wird getrennt aufbewahrt.
   *[other] Ein Spielstand war beschädigt. { $moves } Züge wurden gerettet, der Rest wird getrennt aufbewahrt.
}
save-forked = In diesem Spiel wurde auch in einem anderen Tab gezogen. Beide Versionen sind im Verlauf.
export = Exportieren
export-partial = Der Verlauf war nicht lesbar. Die Datei enthält daher nur die Spiele, auf die diese Seite Zugriff hatte.
download-failed = Der Browser hat die Datei nicht gespeichert.
backup-due = Du hast { $games } Spiele, die nur in diesem Browser liegen. Mit einem Backup sind sie sicher.
installed-apart = Diese App speichert ihre Spiele getrennt. Um deine mitzunehmen, exportiere sie im Browser und importiere die Datei hier.
import = Importieren
importing = Import läuft…
exporting = Export läuft…
upgrading = Deine Spiele ziehen in den neuen Verlauf um…
backup-merged = { $games ->
    [one] Backup gelesen: { $games } Spiel, davon { $added } neu.
   *[other] Backup gelesen: { $games } Spiele, davon { $added } neu.
}
backup-named = „{ $name }“ wurde importiert.
backup-settings-differ = Die Einstellungen darin weichen von deinen ab.
use-its-settings = Übernehmen
backup-stopped = { $games ->
    [one] Der Import von „{ $name }“ brach nach { $kept } von { $games } Spiel ab.
   *[other] Der Import von „{ $name }“ brach nach { $kept } von { $games } Spielen ab.
}
replay-kept = „{ $name }“ ist im Verlauf.
link-passed-over = „{ $name }“ startet ein Spiel. Öffne die Datei daher einzeln.

## Refusals. One sentence says what was refused, and the next says why.

link-refused = Dieser Link lässt sich nicht öffnen.
text-refused = Dieser Text lässt sich nicht öffnen.
file-refused = „{ $name }“ lässt sich nicht öffnen.
position-refused = Diese Stellung lässt sich nicht lesen.
start-refused = Hier kann kein Spiel beginnen.
verse-refused = Dieses Spiel lässt sich nicht speichern.
cause-size-syntax = Eine Größe besteht aus Reihen x Spalten, etwa 4x4.
cause-size-range = Erlaubt sind 2 bis 8 Reihen und Spalten.
cause-odds = Die Häufigkeit der 4 muss „classic“ oder „rare“ sein.
cause-direction = Eine Richtung ist „up“, „down“, „left“ oder „right“.
cause-cell-count = Ein { $rows }×{ $cols }-Brett hat { $cells } Felder, nicht { $found }.
cause-cell-syntax = Ein Feld ist 0-9 oder a-z, nicht „{ $letter }“.
cause-tiles-too-large = Die Kacheln dürfen zusammen höchstens 2^35 ergeben.
cause-seed = Ein Seed ist eine ganze Zahl von 0 bis 18446744073709551615.
cause-date = Ein Tagesspiel braucht ein Datum ab 1970, etwa 2026-12-25.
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
cause-unreadable = Der Browser konnte die Datei nicht lesen, oder es ist ein Ordner.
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
