lessons = Lecciones
lesson-done = Hecha
idea-corner = Tu ficha más grande tardará mucho en unirse, así que debe estar donde menos estorbe. Elige una esquina y desliza hacia ella siempre que puedas.
idea-row = Una fila llena y sin parejas no se desliza. Al llenar la fila de tu ficha más grande, tienes tres jugadas seguras en vez de dos.
idea-chain = Cuando cada ficha está junto a la del valor siguiente, una pequeña unión desata todas las demás. Empieza por la más pequeña.
idea-order = Una ficha solo puede alcanzar a su vecina si sus valores son cercanos. Ordena las grandes de mayor a menor y deja una salida a las pequeñas sueltas.
idea-room = Las casillas vacías te mantienen con vida. Si el tablero se llena, busca la jugada que permita unir más fichas o que prepare varias uniones a la vez.
idea-trouble = Cuando algo salga mal, ve con calma. Mira dónde puede caer la próxima ficha, haz espacio primero y ordena después.
goal-corner = Lleva el { $tile } a una esquina.
goal-full-row = Llena la fila del { $tile }.
goal-side-by-side = Pon un { $smaller } junto al { $tile }.
goal-free = Libera la ficha pequeña atrapada.
goal-room = { $cells ->
    [one] Consigue { $cells } casilla vacía.
   *[other] Consigue { $cells } casillas vacías.
}
task-number = { $number } de { $total }
lesson-limit = { $moves ->
    [one] Tienes { $moves } jugada.
   *[other] Tienes { $moves } jugadas.
}
lesson-limit-with-corner = { $moves ->
    [one] Tienes { $moves } jugada. Mantén el { $tile } en su esquina.
   *[other] Tienes { $moves } jugadas. Mantén el { $tile } en su esquina.
}
lesson-on-track = { $moves ->
    [one] Bien. Queda { $moves } jugada.
   *[other] Bien. Quedan { $moves } jugadas.
}
lesson-left-corner = Eso sacó el { $tile } de su esquina.
lesson-out-of-reach = Tras esa jugada, ya no llegas a tiempo.
task-done = ¡Bien hecho!
lesson-finished = ¡Muy bien! Has terminado la lección.
show-me = Muéstrame
take-back = Deshacer
next = Siguiente
puzzles = Problemas
find-better-move = Busca la mejor jugada
puzzles-about = { $count ->
    [0] Posiciones nuevas, y tus propios errores cuando toque repasarlos.
    [one] Te espera { $count } de tus errores.
   *[other] Te esperan { $count } de tus errores.
}
puzzle-prompt = Encuentra la mejor jugada.
puzzle-new = Una posición nueva. Si fallas, vuelve a salir mañana.
puzzle-from-play = { $count ->
    [0] Esta posición viene de la revisión.
    [one] Ya fallaste aquí antes.
   *[other] Ya fallaste aquí antes. Hoy tienes { $count } por repasar.
}
puzzle-right = ¡Correcto!
puzzle-wrong = Esa no es.
puzzle-fall = Para un jugador ocasional, la probabilidad de llegar a { $goal } baja del { $before }% al { $after }%.
puzzle-also-good = «{ $played }» vale casi lo mismo que «{ $best }».
puzzle-tally = Aciertos: { $count } de { $total }

drills = Ejercicios de finales
drills-about = Para expertos: cada jugada se compara con el juego perfecto.
drill-two-rows = Dos filas
drill-nine-cells = Nueve casillas
drill-two-by-four = 2×4
new-position = Nueva posición
drill-goal = Meta
drill-show = Ver probabilidades
drill-after = Tras jugar
drill-before = Antes de jugar
drill-make = Forma otro { $tile }.
drill-last-move = Tu última jugada: { $direction }, { $grade }.
drill-shifted = Eso movió una ficha grande.
drill-lost = Ya no hay forma de llegar a { $tile }.
drill-score = Puntuación
drill-run = Aciertos seguidos
drill-longest-run = Mejor racha
drill-scoring = Tu puntuación es la parte de la probabilidad ideal que conservan tus jugadas. Tus errores se convierten en problemas para resolver.
said-drill-score = Puntuación: { $share }%.
chances-now = Probabilidad con cada jugada
chances-before = Probabilidades en tu última jugada

learn = Aprender
help-rules = Desliza, arrastra o presiona una flecha para mover todas las fichas. Dos fichas iguales se unen en una, y sumas su valor. Luego aparece una ficha nueva. Llega a 2048 para ganar y sigue hasta quedarte sin jugadas.
controls = Teclas y mando
keys-move = Flechas, WASD, HJKL
keys-move-meaning = Mover
keys-undo-meaning = Deshacer, rehacer
keys-look = Mayús + flechas
keys-look-meaning = Leer una casilla, sin mover
keys-read-meaning = Leer todo el tablero
help-layout = Las letras son las de un teclado QWERTY y mantienen su posición en cualquier otro.
help-pad = Con un mando, mueve con la cruceta o la palanca. Start abre el menú, y los botones superiores pasan de un botón a otro.
help-credit = Basado en el juego de Gabriele Cirulli. Todo se queda en este dispositivo.
drill-unlucky = Todas las jugadas fueron perfectas. Tuviste mala suerte con las fichas nuevas.
drill-corner-block = Bloque de esquina
