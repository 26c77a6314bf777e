shared-game = { $points ->
    [one] Una partida compartida de { $points } punto
   *[other] Una partida compartida de { $points } puntos
}
shared-game-about = { $moves ->
    [one] Llegó a { $tile } y duró { $moves } jugada.
   *[other] Llegó a { $tile } y duró { $moves } jugadas.
}
watch-from-start = Ver desde el inicio

said-move-number = Jugada { $number }.
said-graded-move = Jugada { $number }, { $grade }.
said-review-done = Revisión lista. Precisión: { $accuracy } de 100.

opening-game = Abriendo la partida…
review-is-help = Esta partida no ha terminado, así que revisarla cuenta como ayuda.
step-back = Retroceder
step-forward = Avanzar
play = Reproducir
pause = Pausa
moves-played = Jugada { $moves } de { $total }
move-slider = Jugada
first-tile-at = Primer { $tile }, en la jugada { $number }
analyse-position = Analizar posición

moves-reviewed = Jugadas revisadas
review-stopped = { $moves ->
    [0] Se detuvo antes de la primera jugada.
   *[other] Se detuvo en la jugada { $moves }.
}
start-again = Reiniciar
review-empty = Esta partida aún no tiene jugadas.
accuracy-so-far = Hasta ahora
accuracy-meaning = La precisión mide cuánto se acercan tus jugadas a las del motor, que obtiene 100.
accuracy-typical = Los jugadores simulados que llegan a { $tile } obtienen cerca de { $accuracy }.
next-step-heading = Qué probar ahora
turning-points = Momentos decisivos
best-moment = Gran jugada
best-moment-chance = Tu mejor momento: «{ $played }» mantuvo en el { $chance }% tu probabilidad de llegar a { $goal }. Las demás jugadas dejaban un { $other }% como mucho.
best-moment-plain = Tu mejor momento: «{ $played }» era mucho mejor que cualquier otra jugada.
chance-key = Para un jugador simulado que juega como tú aquí y suele llegar a { $usual }.
chance-change = { $before }% → { $after }%
watch-both = Ver ambas jugadas
played-line = Lo que jugaste
better-line = Con la mejor jugada
tag-played = Jugaste
tag-better = Mejor
review-details = Todas las notas y tu suerte
move-number = Jugada { $number }
outlook = Panorama
outlook-key = Cuanto más alto, más seguro, si sigue jugando el motor. Los números de abajo son las nuevas fichas máximas.
chart-described = A lo largo de la partida, de 0 (perdida) a 100.
chart-low = Cerca de la jugada { $number }, baja hasta { $percent }.
previous-mistake = Error anterior
next-mistake = Error siguiente
step-for-grades = Arrastra por el gráfico o avanza paso a paso para ver la nota de cada jugada.
luck-heading = Habilidad y suerte
luck-unkind = De todo lo que te perjudicó, el { $percent }% vino de tus jugadas y el { $other }% de dónde cayeron las fichas nuevas.
luck-very-kind = Las fichas nuevas cayeron bien y te dieron más de lo que costaron tus jugadas.
luck-kind = Las fichas nuevas cayeron bien y te devolvieron el { $percent }% de lo que costaron tus jugadas.
lost-by-moves = Perdido por jugadas
lost-by-luck = Perdido por azar
helped-by-luck = Ganado por suerte
shared-from-position = Empieza en una posición, y sus puntos cuentan desde ahí.
story-made = Llegaste a { $tile }.
story-won = Ganaste y llegaste a { $tile }.
story-best = Es tu récord, y llegaste a { $tile }.
story-reached = Esta partida llegó a { $tile }.
cause-corner = En la jugada { $number } el { $tile } salió de su esquina, y la ficha mayor ya no se asentó en ninguna.
cause-no-corner = Desde la jugada { $number } el { $tile } estuvo fuera de las esquinas, estorbando a las demás fichas.
cause-row = En la jugada { $number } el { $tile } quedó fuera de la línea del { $top }, y la fila grande ya no se arregló.
cause-buried = En la jugada { $number } un { $tile } quedó enterrado entre fichas grandes, y ahí se quedó.
cause-apart = Desde la jugada { $number } dos fichas de { $tile } siguieron separadas, y no pudieron unirse.
cause-crowded = Desde la jugada { $number } el tablero siguió lleno, hasta que no quedó ninguna jugada.
cause-blunder = Lo que acabó con la partida fue una jugada cara: la { $number }.
cause-luck = Acabó por mala suerte: las fichas nuevas hicieron más daño que las jugadas, sobre todo en la { $number }.
cause-forced = El error que lo provocó fue la jugada { $number }.
find-better = ¿Encuentras algo mejor para la jugada { $number }?
escape = Sin consecuencias
corner-held = Mantuviste la esquina en todas las jugadas, { $moves } en total.
habit-slips = { $times ->
    [0] { $lesson }: ningún desliz costoso en esta partida.
    [one] { $lesson }: { $times } desliz en esta partida.
   *[other] { $lesson }: { $times } deslices en esta partida.
}
chance-of = Tu probabilidad de llegar a { $goal }
try-to-beat = Intenta superarla
