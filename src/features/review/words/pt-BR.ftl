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
start-again = Recomeçar
review-empty = Esta partida ainda não tem jogadas.
accuracy-so-far = Até aqui
accuracy-meaning = A precisão mede o quanto suas jogadas se aproximam das do motor, que tira 100.
accuracy-typical = Jogadores simulados que chegam a { $tile } tiram cerca de { $accuracy }.
next-step-heading = O que tentar agora
turning-points = Momentos decisivos
best-moment = Ótima jogada
best-moment-chance = Seu melhor momento: “{ $played }” manteve em { $chance }% sua chance de chegar a { $goal }. As outras jogadas deixavam no máximo { $other }%.
best-moment-plain = Seu melhor momento: “{ $played }” era muito melhor que qualquer outra jogada.
chance-key = Para um jogador simulado que joga como você jogou aqui e costuma chegar a { $usual }.
chance-change = { $before }% → { $after }%
watch-both = Ver as duas jogadas
played-line = O que você jogou
better-line = Com a melhor jogada
tag-played = Você jogou
tag-better = Melhor
review-details = Todas as notas e sua sorte
move-number = Jogada { $number }
outlook = Panorama
outlook-key = Quanto mais alto, mais seguro, se o motor continuar a partida. Os números abaixo são as novas maiores peças.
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
cause-corner = Na jogada { $number } o { $tile } saiu do canto, e a maior peça não se firmou mais em nenhum.
cause-no-corner = Desde a jogada { $number } o { $tile } ficou fora dos cantos, atrapalhando as outras peças.
cause-row = Na jogada { $number } o { $tile } ficou fora da linha do { $top }, e a fileira grande não foi mais consertada.
cause-buried = Na jogada { $number } um { $tile } ficou enterrado entre peças grandes, e lá permaneceu.
cause-apart = Desde a jogada { $number } duas peças de { $tile } ficaram separadas, e não puderam se juntar.
cause-crowded = Desde a jogada { $number } o tabuleiro ficou lotado, até não restar jogada.
cause-blunder = O que acabou com a partida foi uma jogada cara: a { $number }.
cause-luck = Terminou por azar: as peças novas prejudicaram mais que as jogadas, sobretudo na { $number }.
cause-forced = O erro por trás disso foi a jogada { $number }.
find-better = Consegue achar algo melhor para a jogada { $number }?
escape = Escapou
corner-held = Você manteve o canto em todas as jogadas, { $moves } no total.
habit-slips = { $times ->
    [0] { $lesson }: nenhum deslize caro nesta partida.
    [one] { $lesson }: { $times } deslize nesta partida.
   *[other] { $lesson }: { $times } deslizes nesta partida.
}
chance-of = Sua chance de chegar a { $goal }
try-to-beat = Tentar superar
