days = { $days ->
    [one] { $days } день
    [few] { $days } дня
    [many] { $days } дней
   *[other] { $days } дня
}

daily-game = Игра дня
daily-about = Сегодня у всех одинаковые плитки. Считается первая попытка.
streak = Серия
next-game-in = Новая игра через
daily-other-day = Это плитки за { $day }, а не сегодняшние.
daily-today = К сегодняшней
daily-unhelped = Первая попытка, без помощи
daily-helped = Первая попытка, с помощью
day-played = { $day }, сыграно
previous-month = Предыдущий месяц
next-month = Следующий месяц
daily-play = Начать игру дня
daily-resume = Продолжить игру дня
share-result = Поделиться итогом
daily-shared =
    Игра дня 2048, { $day }
    { $squares }
result-shared-with-help = { $points ->
    [one] { $points } очко (с помощью), старшая плитка { $tile }
    [few] { $points } очка (с помощью), старшая плитка { $tile }
    [many] { $points } очков (с помощью), старшая плитка { $tile }
   *[other] { $points } очка (с помощью), старшая плитка { $tile }
}
daily-shared-streak = { $days ->
    [one] 🔥 { $days } день подряд
    [few] 🔥 { $days } дня подряд
    [many] 🔥 { $days } дней подряд
   *[other] 🔥 { $days } дня подряд
}
