daily-with-streak = { $days ->
    [0] Diaria: la partida de hoy
    [one] Diaria: racha de { $days } día
   *[other] Diaria: racha de { $days } días
}
todays-game = { $days ->
    [0] Partida de hoy
   *[other] Partida de hoy · racha: { $days }
}
