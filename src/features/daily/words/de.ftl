days = { $days ->
    [one] { $days } Tag
   *[other] { $days } Tage
}

daily-game = Tagesspiel
daily-about = Heute bekommen alle dieselben Kacheln. Dein erster Versuch zählt.
streak = Serie
next-game-in = Nächstes Spiel in
daily-other-day = Das sind die Kacheln vom { $day }, nicht die von heute.
daily-today = Heutiges spielen
day-played = { $day }, gespielt
previous-month = Voriger Monat
next-month = Nächster Monat
daily-play = Tagesspiel starten
daily-resume = Tagesspiel fortsetzen
share-result = Ergebnis teilen
daily-shared =
    2048-Tagesspiel, { $day }
    { $squares }
daily-shared-streak = { $days ->
    [one] 🔥 { $days } Tag in Serie
   *[other] 🔥 { $days } Tage in Serie
}
cause-date = Ein Tagesspiel braucht ein Datum ab 1970, etwa 2026-12-25.
play-from-start = Von vorn spielen
