days = { $days ->
    [0] { $days } dias
    [one] { $days } dia
   *[other] { $days } dias
}

daily-game = Partida do dia
daily-about = Hoje todos recebem as mesmas peças. A primeira tentativa é a que vale.
streak = Sequência
next-game-in = Próxima em
daily-other-day = Estas são as peças de { $day }, não as de hoje.
daily-today = Jogar a de hoje
day-played = { $day }, jogado
previous-month = Mês anterior
next-month = Próximo mês
daily-play = Jogar a partida de hoje
daily-resume = Retomar a de hoje
share-result = Enviar resultado
daily-shared =
    2048 do dia, { $day }
    { $squares }
daily-shared-streak = { $days ->
    [one] 🔥 { $days } dia
   *[other] 🔥 { $days } dias seguidos
}
cause-date = A partida do dia é indicada por uma data de 1970 em diante, como 2026-12-25.
play-from-start = Jogar desde o início
