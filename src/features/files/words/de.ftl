export-partial = Der Verlauf war nicht lesbar. Die Datei enthält daher nur die Spiele, auf die diese Seite Zugriff hatte.
backup-due = Du hast { $games } Spiele, die nur in diesem Browser liegen. Mit einem Backup sind sie sicher.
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

text-refused = Dieser Text lässt sich nicht öffnen.
file-refused = „{ $name }“ lässt sich nicht öffnen.
cause-unreadable = Der Browser konnte die Datei nicht lesen, oder es ist ein Ordner.
backup-has-deleted = Was du gelöscht hast, steht unter „Zuletzt gelöscht“.
