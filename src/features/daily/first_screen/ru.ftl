daily-with-streak = { $days ->
    [0] Игра дня: на сегодня
    [one] Игра дня: { $days } день подряд
    [few] Игра дня: { $days } дня подряд
    [many] Игра дня: { $days } дней подряд
   *[other] Игра дня: { $days } дня подряд
}
todays-game = { $days ->
    [0] Игра дня
   *[other] Игра дня · серия: { $days }
}
