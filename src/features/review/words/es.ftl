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
review-empty = Esta partida aún no tiene jugadas.
accuracy-so-far = Hasta ahora
accuracy-meaning = La precisión mide cuánto se acercan tus jugadas a las del motor, que obtiene 100.
next-step-heading = Qué probar ahora
turning-points = Momentos decisivos
best-moment = Gran jugada
best-moment-plain = Tu mejor momento: «{ $played }» era mucho mejor que cualquier otra jugada.
chance-key = Para un jugador simulado que juega como tú aquí.
chance-change = { $before }% → { $after }%
watch-both = Ver ambas jugadas
played-line = Lo que jugaste
better-line = Con la mejor jugada
tag-played = Jugaste
tag-better = Mejor
move-number = Jugada { $number }
outlook = Panorama
outlook-key = Cuanto más alto, más seguro, si sigue jugando el motor.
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
find-better = ¿Encuentras algo mejor para la jugada { $number }?
chance-of = Tu probabilidad de llegar a { $goal }
try-to-beat = Intenta superarla
steepest-fall = En la mayor caída, hacia la jugada { $number }, no había una jugada claramente mejor.
lasted-corner = { $rest ->
    [0] Tu ficha mayor estuvo fuera de las esquinas durante las últimas { $of } jugadas.
   *[other] Tu ficha mayor estuvo fuera de las esquinas en { $moves } de las últimas { $of } jugadas.
}
lasted-row = { $rest ->
    [0] Tus dos fichas mayores no estuvieron en la misma línea durante las últimas { $of } jugadas.
   *[other] Tus dos fichas mayores no estuvieron en la misma línea en { $moves } de las últimas { $of } jugadas.
}
lasted-apart = { $rest ->
    [0] Tus fichas de { $tile } estuvieron separadas durante las últimas { $of } jugadas, sin poder unirse.
   *[other] Tus fichas de { $tile } estuvieron separadas en { $moves } de las últimas { $of } jugadas, sin poder unirse.
}
lasted-buried = { $rest ->
    [0] Una ficha pequeña estuvo atrapada entre otras grandes durante las últimas { $of } jugadas.
   *[other] Una ficha pequeña estuvo atrapada entre otras grandes en { $moves } de las últimas { $of } jugadas.
}
lasted-crowded = { $rest ->
    [0] El tablero estuvo casi lleno durante las últimas { $of } jugadas.
   *[other] El tablero estuvo casi lleno en { $moves } de las últimas { $of } jugadas.
}
story-began = Empezó cuando jugaste «{ $played }» en la jugada { $number }.
story-example = Un ejemplo es la jugada { $number }: jugaste «{ $played }», y podías evitarlo.
story-preceded = Ocurrió justo después de un error: «{ $played }» en la jugada { $number }.
story-missed-corner = En la jugada { $number } jugaste «{ $played }», y podías haberla dejado en una.
story-cornered = { $tenths ->
    [0] Tu ficha mayor casi nunca estuvo en una esquina.
   *[other] Tu ficha mayor estuvo en una esquina solo en { $tenths } de cada 10 jugadas.
}
story-ended = { $moves ->
    [0] «{ $played }» en la jugada { $number } salió caro, y ahí acabó la partida.
    [one] «{ $played }» en la jugada { $number } salió caro, y la partida acabó { $moves } jugada después.
   *[other] «{ $played }» en la jugada { $number } salió caro, y la partida acabó { $moves } jugadas después.
}
story-luck = El final fue mala suerte. Tras la jugada { $number }, la partida tenía un { $percent }% de probabilidad de durar más.
story-unclear = { $moves ->
    [one] No está claro por qué acabó en la jugada { $number }: esa jugada no fue un error.
   *[other] No está claro por qué acabó en la jugada { $number }: ninguna de las últimas { $moves } fue un error.
}
accuracy = Precisión
story-better = «{ $best }» lo habría evitado.
story-left-corner = En la jugada { $number } estaba en una, y «{ $played }» la sacó.
