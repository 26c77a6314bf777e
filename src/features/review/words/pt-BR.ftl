shared-game = { $points ->
    [0] Uma partida compartilhada de { $points } pontos
    [one] Uma partida compartilhada de { $points } ponto
   *[other] Uma partida compartilhada de { $points } pontos
}
shared-game-about = { $moves ->
    [0] Chegou a { $tile } e durou { $moves } jogadas.
    [one] Chegou a { $tile } e durou { $moves } jogada.
   *[other] Chegou a { $tile } e durou { $moves } jogadas.
}
watch-from-start = Ver desde o início

said-move-number = Jogada { $number }.
said-graded-move = Jogada { $number }, { $grade }.
said-review-done = Revisão concluída. Precisão: { $accuracy } de 100.

opening-game = Abrindo a partida…
review-is-help = Esta partida não terminou, então a revisão conta como ajuda.
step-back = Voltar jogada
step-forward = Avançar jogada
play = Reproduzir
pause = Pausar
moves-played = Jogada { $moves } de { $total }
move-slider = Jogada
first-tile-at = Primeiro { $tile }, na jogada { $number }
analyse-position = Analisar posição

moves-reviewed = Jogadas revisadas
review-stopped = { $moves ->
    [0] Parou antes da primeira jogada.
   *[other] Parou na jogada { $moves }.
}
review-empty = Esta partida ainda não tem jogadas.
accuracy-so-far = Até aqui
accuracy-meaning = A precisão mede o quanto suas jogadas se aproximam das do motor, que tira 100.
next-step-heading = O que tentar agora
turning-points = Momentos decisivos
best-moment = Ótima jogada
best-moment-plain = Seu melhor momento: “{ $played }” era muito melhor que qualquer outra jogada.
chance-key = Para um jogador simulado que joga como você jogou aqui.
chance-change = { $before }% → { $after }%
watch-both = Ver as duas jogadas
played-line = O que você jogou
better-line = Com a melhor jogada
tag-played = Você jogou
tag-better = Melhor
move-number = Jogada { $number }
outlook = Panorama
outlook-key = Quanto mais alto, mais seguro, se o motor continuar a partida.
chart-described = Ao longo da partida, de 0 (perdida) a 100.
chart-low = Perto da jogada { $number }, cai até { $percent }.
previous-mistake = Erro anterior
next-mistake = Próximo erro
step-for-grades = Arraste pelo gráfico ou avance passo a passo para ver a nota de cada jogada.
luck-heading = Habilidade e sorte
luck-unkind = De tudo o que pesou contra você, { $percent }% veio das suas jogadas e { $other }%, de onde as peças novas caíram.
luck-very-kind = As peças novas caíram bem e deram mais do que suas jogadas custaram.
luck-kind = As peças novas caíram bem e devolveram { $percent }% do que suas jogadas custaram.
lost-by-moves = Perda por jogadas
lost-by-luck = Perda por azar
helped-by-luck = Ganho por sorte
shared-from-position = Ela começa em uma posição, e os pontos contam a partir dali.
story-made = Você chegou a { $tile }.
story-won = Você venceu e chegou a { $tile }.
story-best = Este é seu recorde, e você chegou a { $tile }.
story-reached = Esta partida chegou a { $tile }.
find-better = Consegue achar algo melhor para a jogada { $number }?
chance-of = Sua chance de chegar a { $goal }
try-to-beat = Tentar superar
steepest-fall = Na maior queda, perto da jogada { $number }, não havia jogada claramente melhor.
lasted-corner = { $rest ->
    [0] Sua maior peça ficou fora dos cantos nas últimas { $of } jogadas.
   *[other] Sua maior peça ficou fora dos cantos em { $moves } das últimas { $of } jogadas.
}
lasted-row = { $rest ->
    [0] Suas duas maiores peças ficaram fora da mesma linha nas últimas { $of } jogadas.
   *[other] Suas duas maiores peças ficaram fora da mesma linha em { $moves } das últimas { $of } jogadas.
}
lasted-apart = { $rest ->
    [0] Suas peças de { $tile } ficaram separadas nas últimas { $of } jogadas, sem poder se juntar.
   *[other] Suas peças de { $tile } ficaram separadas em { $moves } das últimas { $of } jogadas, sem poder se juntar.
}
lasted-buried = { $rest ->
    [0] Uma peça pequena ficou presa entre peças grandes nas últimas { $of } jogadas.
   *[other] Uma peça pequena ficou presa entre peças grandes em { $moves } das últimas { $of } jogadas.
}
lasted-crowded = { $rest ->
    [0] O tabuleiro ficou quase cheio nas últimas { $of } jogadas.
   *[other] O tabuleiro ficou quase cheio em { $moves } das últimas { $of } jogadas.
}
story-began = Isso começou quando você jogou “{ $played }” na jogada { $number }.
story-example = Um exemplo é a jogada { $number }: você jogou “{ $played }”, e podia ter evitado isso.
story-preceded = Isso veio logo depois de um erro: “{ $played }” na jogada { $number }.
story-missed-corner = Na jogada { $number } você jogou “{ $played }”, e podia tê-la deixado em um.
story-cornered = { $tenths ->
    [0] Sua maior peça quase nunca ficou em um canto.
   *[other] Sua maior peça ficou em um canto em só { $tenths } de cada 10 jogadas.
}
story-ended = { $moves ->
    [0] “{ $played }” na jogada { $number } custou caro, e a partida acabou ali.
    [one] “{ $played }” na jogada { $number } custou caro, e a partida acabou { $moves } jogada depois.
   *[other] “{ $played }” na jogada { $number } custou caro, e a partida acabou { $moves } jogadas depois.
}
story-luck = O fim foi azar. Depois da jogada { $number }, a partida tinha { $percent }% de chance de durar mais.
story-unclear = Não dá para dizer por que acabou na jogada { $number }: não houve erro nas últimas jogadas ({ $moves }).
accuracy = Precisão
story-better = “{ $best }” teria evitado isso.
story-left-corner = Na jogada { $number } ela estava em um, e “{ $played }” a tirou de lá.
