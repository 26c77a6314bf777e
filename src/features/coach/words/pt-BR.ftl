coach-plain = “{ $played }” põe a partida em risco. “{ $best }” é bem melhor.
repeat-to-play = Jogada segurada. Repita para fazê-la.
