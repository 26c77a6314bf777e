tile-to-place = Kachel zum Setzen
empty-brush = Leer
use-my-game = Mein Spiel laden
paste-position = Oder füge eine Stellung ein: als Link oder Zahlenreihen
share-position = Stellung teilen
share-exercise = Als Aufgabe teilen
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

position-refused = Diese Stellung lässt sich nicht lesen.
start-refused = Hier kann kein Spiel beginnen.
new-tile = Die neue Kachel
use-screenshot = Screenshot verwenden
other-picture = Anderes wählen
reading-picture = Dein Bild wird gelesen…
your-picture = Das Spielfeld in deinem Bild.
which-tile = Zeile { $row }, Spalte { $column } ist schwer zu lesen. Welche Kachel ist es?
picture-no-board = In diesem Bild wurde kein 2048-Spielfeld gefunden. Am besten geht ein Screenshot, mit bis zu 8 Zeilen und Spalten.
picture-cut-off = Das Spielfeld in diesem Bild ist abgeschnitten. Nimm eines auf, das es ganz zeigt.
picture-too-large = Dieses Bild ist zu groß. Die Grenze liegt bei { $megabytes } MB und { $megapixels } Megapixeln.
picture-unreadable = Dieser Browser kann das Bild nicht öffnen. Es ist beschädigt oder hat ein Format, das er nicht kennt. PNG und JPEG gehen immer.
reader-not-downloaded = Die Bilderkennung wurde nicht geladen. Prüfe die Verbindung.
reader-failed = Die Bilderkennung konnte nicht starten.
picture-hidden = Der Datenschutz dieses Browsers verbirgt Bilder vor der Seite. Erlaube Canvas-Daten für diese Website und wähle das Bild erneut.
