lessons = Lektionen
lesson-done = Geschafft
idea-corner = Deine größte Kachel lässt sich lange nicht verbinden. Sie gehört also dahin, wo sie am wenigsten stört. Wähle eine Ecke und wische dorthin, wann immer es geht.
idea-row = Eine volle Reihe ohne Paar kann nicht verrutschen. Ist die Reihe deiner größten Kachel voll, hast du drei sichere Züge statt zwei.
idea-chain = Liegt jede Kachel neben der nächstgrößeren, löst eine kleine Verbindung alle anderen aus. Fang am kleinen Ende an.
idea-order = Eine Kachel kann nur zu ihrer Nachbarin aufschließen, wenn beide ähnlich groß sind. Ordne große Kacheln absteigend und lass verirrten kleinen einen Ausweg.
idea-room = Freie Felder halten dich im Spiel. Suche auf vollem Brett den Zug, der am meisten verbindet oder gleich mehrere Paare vorbereitet.
idea-trouble = Wenn es schiefläuft, lass dir Zeit. Schau, wo die nächste Kachel landen kann, schaffe erst Platz und räume dann auf.
goal-corner = Bring die { $tile } in eine Ecke.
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
lesson-finished = Gut gemacht! Das war die ganze Lektion.
show-me = Zeig es mir
take-back = Zurücknehmen
next = Weiter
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

drills = Endspieltraining
drills-about = Für Könner: Jeder Zug wird am perfekten Spiel gemessen.
drill-two-rows = Zwei Reihen
drill-nine-cells = Neun Felder
drill-two-by-four = 2×4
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

learn = Lernen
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
drill-unlucky = Jeder Zug war perfekt. Mit den neuen Kacheln hattest du Pech.
drill-corner-block = Eckblock
