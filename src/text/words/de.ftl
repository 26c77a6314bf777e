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

up = Hoch
down = Runter
left = Links
right = Rechts
empty-cell = leer
list-separator = {", "}
sentence-separator = {" "}
points = { $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
}
percent = { $percent }{"\u00A0"}%
stopwatch = { $digits }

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
record-score = { $points ->
    [one] { $points } Punkt, dein Rekord
   *[other] { $points } Punkte, dein Rekord
}
cheer-best = Neuer Rekord!
last-game-in-history = Dein letztes Spiel ist im Verlauf.
go-back = Zurück
move-limit-reached = Dieses Spiel hat das Limit von { $moves } Zügen erreicht.
dismiss = Schließen

beat = Schlage { $points }
send-it-back = Zurücksenden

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

retry = Erneut versuchen

review = Auswertung

goal-make = Bilde eine { $tile }.

daily-of = Tagesspiel vom { $day }
see-result = Zum Ergebnis
share-picture = Bild teilen
language-failed = Die gewählte Sprache konnte nicht geladen werden.
features-loading = Wird geladen…
features-failed = Menü und Tipps konnten nicht geladen werden. Du kannst weiterspielen.

journal-failing = Der Speicher ist gesperrt oder voll. Deine Züge werden daher nicht laufend gespeichert.
archive-failing = Der Speicher ist gesperrt, voll oder gestört. Spiele werden daher nicht im Verlauf gespeichert.
notes-not-saved = Der Speicher ist gesperrt, voll oder gestört. Rätsel, Lektionen und Favoriten bleiben daher nur für diesen Besuch erhalten.
game-missing = Dieses Spiel ist nicht auf diesem Gerät.
save-damaged = Ein beschädigter Spielstand war nicht lesbar. Er bleibt unverändert erhalten.
save-newer = Ein Spielstand aus einer neueren Version war nicht lesbar. Er bleibt unverändert erhalten.
save-salvaged = { $moves ->
    [one] Ein Spielstand war beschädigt. { $moves } Zug wurde gerettet, der Rest wird getrennt aufbewahrt.
   *[other] Ein Spielstand war beschädigt. { $moves } Züge wurden gerettet, der Rest wird getrennt aufbewahrt.
}
save-forked = In diesem Spiel wurde auch in einem anderen Tab gezogen. Beide Versionen sind im Verlauf.
export = Exportieren
installed-apart = Diese App speichert ihre Spiele getrennt. Um deine mitzunehmen, exportiere sie im Browser und importiere die Datei hier.
import = Importieren
new-version = Es gibt eine neue Version des Spiels.
reload = Neu laden
game-not-allowed = Diese Website erlaubt hier nur ihre eigenen Spiele.
not-first-try = Nicht der erste Versuch
with-top-tile = Größte Kachel { $tile }
standing-practice = Übung
standing-autoplay = Übung, mit Autoplay
