days = { $days ->
    [one] { $days } día
   *[other] { $days } días
}

daily-game = Partida diaria
daily-about = Hoy todos reciben las mismas fichas. El primer intento es el que cuenta.
streak = Racha
next-game-in = Próxima en
daily-other-day = Estas son las fichas del { $day }, no las de hoy.
daily-today = Jugar la de hoy
day-played = { $day }, jugado
previous-month = Mes anterior
next-month = Mes siguiente
daily-play = Jugar la partida de hoy
daily-resume = Reanudar la de hoy
share-result = Compartir resultado
daily-shared =
    2048 diario, { $day }
    { $squares }
daily-shared-streak = { $days ->
    [one] 🔥 { $days } día
   *[other] 🔥 { $days } días seguidos
}
cause-date = Una partida diaria se indica con una fecha de 1970 en adelante, como 2026-12-25.
play-from-start = Jugar desde el inicio
