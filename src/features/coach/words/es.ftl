coach-plain = «{ $played }» pone en riesgo la partida. «{ $best }» es mucho mejor.
repeat-to-play = Jugada detenida. Repítela para hacerla.
