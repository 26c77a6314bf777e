daily-with-streak = { $days ->
    [0] 데일리: 오늘의 게임
   *[other] 데일리: { $days }일 연속
}
todays-game = { $days ->
    [0] 오늘의 게임
   *[other] 오늘의 게임 · { $days }일 연속
}
