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
day-played = { $day }, сыграно
previous-month = Предыдущий месяц
next-month = Следующий месяц
daily-play = Начать игру дня
daily-resume = Продолжить игру дня
share-result = Поделиться итогом
daily-shared =
    Игра дня 2048, { $day }
    { $squares }
daily-shared-streak = { $days ->
    [one] 🔥 { $days } день подряд
    [few] 🔥 { $days } дня подряд
    [many] 🔥 { $days } дней подряд
   *[other] 🔥 { $days } дня подряд
}
cause-date = Игра дня задаётся датой не раньше 1970 года, например 2026-12-25.
play-from-start = Играть с начала
