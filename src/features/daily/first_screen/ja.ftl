daily-with-streak = { $days ->
    [0] デイリー：今日のゲーム
   *[other] デイリー：{ $days }日連続
}
