daily-with-streak = { $days ->
    [0] Daily: today's game
    [one] Daily: a streak of { $days } day
   *[other] Daily: a streak of { $days } days
}
todays-game = { $days ->
    [0] Today's game
   *[other] Today's game · { $days }-day streak
}
