held-moves = { $lesson }: { $percent }% de las jugadas
held-key-moves = { $lesson }: { $percent }% de las jugadas clave
held-and-before = { $share } (antes: { $percent }%)
habit-learnt = { $lesson }: { $games } partidas seguidas. ¡Ya es tuyo!
stage-tries = { $tries ->
    [one] Logrado en { $made } de { $tries } intento
   *[other] Logrado en { $made } de { $tries } intentos
}
puzzles-waiting = { $count ->
    [one] { $count } problema pendiente
   *[other] { $count } problemas pendientes
}
