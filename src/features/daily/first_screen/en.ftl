daily-with-streak = { $days ->
    [0] Daily: today's game
    [one] Daily: a streak of { $days } day
   *[other] Daily: a streak of { $days } days
}
