daily-with-streak = { $days ->
    [0] デイリー：今日のゲーム
   *[other] デイリー：{ $days }日連続
}
todays-game = { $days ->
    [0] 今日のゲーム
   *[other] 今日のゲーム・{ $days }日連続
}
