days = { $days ->
    [one] { $days } day
   *[other] { $days } days
}

daily-game = Daily game
daily-about = Everyone gets the same tiles today. Your first try is the one that counts.
streak = Streak
next-game-in = Next game in
daily-other-day = These are the tiles of { $day }, not today's.
daily-today = Play today's
day-played = { $day }, played
previous-month = Previous month
next-month = Next month
daily-play = Play today's game
daily-resume = Resume today's game
share-result = Share result
daily-shared =
    Daily 2048, { $day }
    { $squares }
daily-shared-streak = { $days ->
    [one] 🔥 { $days } day in a row
   *[other] 🔥 { $days } days in a row
}
cause-date = A daily game is named by a date from 1970 on, such as 2026-12-25.
play-from-start = Play from the start
