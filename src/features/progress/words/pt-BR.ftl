held-moves = { $lesson }: { $percent }% das jogadas
held-key-moves = { $lesson }: { $percent }% das jogadas-chave
held-and-before = { $share } (antes: { $percent }%)
habit-learnt = { $lesson }: { $games } partidas seguidas. Aprendido!
stage-tries = { $tries ->
    [one] Conseguiu em { $made } de { $tries } tentativa
   *[other] Conseguiu em { $made } de { $tries } tentativas
}
puzzles-waiting = { $count ->
    [one] { $count } problema pendente
   *[other] { $count } problemas pendentes
}
