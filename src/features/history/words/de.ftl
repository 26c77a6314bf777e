moves = { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Züge
}

chart-measure = Anzeigen
top-tile = Größte Kachel

history = Verlauf
statistics-of = Statistik für { $shape }
import-and-export = Import und Export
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
daily = Tagesspiel
delete = Löschen
undo-delete = Rückgängig
games = Spiele
best-without-help = Rekord ohne Hilfe
finished-games = Beendet
average = Schnitt
no-figure = –
tiles-reached = Erreichte Kacheln
fastest-times = Bestzeiten
import-file = Datei importieren
import-file-about = Ein Backup oder Replay. Du kannst es auch auf die Seite ziehen.
export-everything = Alles exportieren
export-everything-about = Spiele, Rekorde und Einstellungen in einer Datei.
paste-replay = Oder füge ein Replay oder einen Link ein
import-limits = Ein Import fügt nur hinzu: Kein Spiel geht verloren, kein Rekord sinkt. Ein Backup darf beliebig groß sein, ein Replay bis zu 16 MB und 2.000.000 Züge haben.
game-deleted = Nach „Zuletzt gelöscht“ verschoben. Deine Rekorde bleiben.
game-restored = Das Spiel ist wieder da.
recently-deleted = Zuletzt gelöscht
recently-deleted-about = Ein gelöschtes Spiel bleibt 30 Tage hier.
restore = Wiederherstellen
history-unreadable = Gerade lassen sich nicht alle deine Spiele lesen.
reply-to-challenge = Antwort auf ein Duell
more-statistics = Mehr Zahlen und andere Bretter
