daily-with-streak = { $days ->
    [0] Partida do dia: jogue a de hoje
    [one] Partida do dia: sequência de { $days } dia
   *[other] Partida do dia: sequência de { $days } dias
}
todays-game = { $days ->
    [0] Partida de hoje
   *[other] Partida de hoje · série: { $days }
}
