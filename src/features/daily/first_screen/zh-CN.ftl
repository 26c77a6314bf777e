daily-with-streak = { $days ->
    [0] 每日一局：今天的对局
   *[other] 每日一局：连续 { $days } 天
}
todays-game = { $days ->
    [0] 今日一局
   *[other] 今日一局 · 连续 { $days } 天
}
