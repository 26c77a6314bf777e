### Spanish (neutral, tú)
### Made by a model, and not yet checked by native speakers.
###
### Glossary
###   tile: ficha
###   board: tablero
###   cell: casilla
###   move: jugada
###   merge: unir
###   score: puntos
###   best: récord
###   help: ayuda
###   hint: pista
###   undo: deshacer
###   review: revisión
###   replay: repetición
###   solver: motor
###   coach: entrenador
###   puzzle: problema
###   drill: ejercicio
###   daily game: partida diaria
###   streak: racha
###   challenge: reto

## Names

up = Arriba
down = Abajo
left = Izquierda
right = Derecha
grade-best = la mejor
grade-good = buena
grade-inaccuracy = imprecisión
grade-mistake = error
grade-blunder = error grave
grade-forced = forzada
grade-as-good = igual
grade-blocked = bloqueada
empty-cell = vacía
list-separator = {", "}
sentence-separator = {" "}
points = { $points ->
    [one] { $points } punto
   *[other] { $points } puntos
}
moves = { $moves ->
    [one] { $moves } jugada
   *[other] { $moves } jugadas
}
days = { $days ->
    [one] { $days } día
   *[other] { $days } días
}
number = { $number }
percent = { $percent }%
seconds = { $seconds }{"\u00A0"}s
minutes = { $minutes }{"\u00A0"}min
hours-and-minutes = { $hours }{"\u00A0"}h { $minutes }{"\u00A0"}min
exact-percent = { $share }%
tile = { $tile }
stopwatch = { $digits }
shape-classic = { $rows }×{ $cols }
shape-rare = { $rows }×{ $cols }, pocos 4

## The page before the game has started, or when it cannot

page-title = 2048: une las fichas y aprende a ganar
page-description = Juega 2048 gratis, sin anuncios ni cuenta. Una partida diaria, retos para tus amigos y una revisión que te muestra dónde perdiste. Funciona sin conexión.
page-rules = Desliza las fichas para unir números iguales y llegar a 2048. Hay pistas, lecciones y un motor para ayudarte. Todo se queda en tu dispositivo.
page-loading = Cargando el juego…
page-no-script-title = 2048 necesita JavaScript
page-no-script = Permite JavaScript en esta página y recárgala.
page-no-wasm-title = 2048 necesita WebAssembly
page-no-wasm = Este navegador no tiene WebAssembly o lo tiene desactivado.
page-too-old-title = Este navegador es demasiado antiguo para el juego
page-too-old = Se necesita iOS 16, Safari 16, Chrome 108, Firefox 114 o posterior.
page-not-loaded-title = No se pudo cargar el juego
page-not-loaded = La descarga falló o el navegador es demasiado antiguo. Revisa la conexión y vuelve a intentarlo.
page-try-again = Reintentar
page-crashed-title = Algo salió mal
page-crashed = Tu partida se guardó tras la última jugada. Si recargar no ayuda, empieza de cero: la encontrarás en el historial.
page-reload = Recargar
page-start-afresh = Empezar de cero

## The first screen

score = Puntos
best = Récord
gain = +{ $points }
hint = Pista
undo = Deshacer
redo = Rehacer
new-game = Nuevo juego
mute = Silenciar
menu = Menú
board = Tablero
board-keys = Las flechas mueven las fichas. Mayús con una flecha lee una casilla, y R las lee todas.
move-the-tiles = Mover las fichas
invitation = Desliza o usa las flechas. Une fichas iguales hasta llegar a 2048.
you-made = ¡Lograste { $tile }!
win-took = { $moves ->
    [one] En { $time } y { $moves } jugada
   *[other] En { $time } y { $moves } jugadas
}
win-on-last-move = En tu última jugada: fin de la partida.
keep-going = Continuar
play-again = Otra partida
game-over = Fin de la partida
no-help = Sin ayuda
autoplay-sets-no-best = El juego automático no da récord.
record-score = { $points ->
    [one] { $points } punto, tu récord
   *[other] { $points } puntos, tu récord
}
cheer-best = ¡Nuevo récord!
cheer-first-tile = ¡Tu primer { $tile }!
split-first = { $tile } en { $time }.
split-ahead = { $tile } en { $time }: { $gap } menos que tu mejor tiempo.
split-behind = { $tile } en { $time }: { $gap } más que tu mejor tiempo.
last-game-in-history = Tu última partida está en el historial.
go-back = Volver
move-limit-reached = { $moves ->
    [one] Esta partida llegó al límite de { $moves } jugada.
   *[other] Esta partida llegó al límite de { $moves } jugadas.
}
dismiss = Cerrar

## Challenges

challenge = Reto
beat = Supera { $points }
rival-now = Rival en esta jugada: { $points }
challenge-won = ¡Ganaste el reto!
challenge-tied = ¡Empate!
challenge-lost = Gana tu rival
challenge-scores = { $points } a { $rival }.
help-neither = Nadie tuvo ayuda.
help-only-you = Solo tú tuviste ayuda.
help-only-rival = Solo tu rival tuvo ayuda.
help-both = Ambos tuvieron ayuda.
help-not-you-rival-unknown = No tuviste ayuda; tu rival, no se sabe.
help-you-rival-unknown = Tuviste ayuda; tu rival, no se sabe.
send-it-back = Responder
challenge-left = Esta es una partida nueva, sin rival.
rematch = Revancha
challenge-is-daily = Este reto es también tu primer intento en la partida diaria de hoy.
challenge-shared = { $points ->
    [one] Hice { $points } punto en 2048. ¿Puedes ganarme con las mismas fichas?
   *[other] Hice { $points } puntos en 2048. ¿Puedes ganarme con las mismas fichas?
}
challenge-answered = Hice { $points } contra tus { $rival } en 2048, con las mismas fichas.
watch = Ver
shared-game = { $points ->
    [one] Una partida compartida de { $points } punto
   *[other] Una partida compartida de { $points } puntos
}
shared-game-about = { $moves ->
    [one] Llegó a { $tile } y duró { $moves } jugada.
   *[other] Llegó a { $tile } y duró { $moves } jugadas.
}
watch-from-start = Ver desde el inicio
play-from-start = Jugar desde el inicio

## What a screen reader says

said-move = { $direction }.
said-merges = Unión: { $tiles }. Puntos: { $points }.
said-new-tile = Nuevo { $tile } en fila { $row }, columna { $col }.
said-cell = { $tile }, fila { $row }, columna { $col }.
said-row = Fila { $row }: { $tiles }.
said-blocked = { $direction }: jugada bloqueada.
said-game-over = { $points ->
    [one] Fin de la partida, con { $points } punto.
   *[other] Fin de la partida, con { $points } puntos.
}
said-win = ¡Ganaste! Llegaste a { $tile }.
said-undone = { $moves ->
    [one] Jugada deshecha. Llevas { $moves } jugada.
   *[other] Jugada deshecha. Llevas { $moves } jugadas.
}
said-new-game = Nueva partida.
said-resumed = Partida reanudada.
said-hint = Pista: { $direction }.
said-coach = El entrenador detuvo esa jugada.
said-autoplay-on = Juego automático activado. Cualquier tecla lo detiene.
said-autoplay-off = Juego automático detenido.
said-move-number = Jugada { $number }.
said-graded-move = Jugada { $number }, { $grade }.
said-review-done = Revisión lista. Precisión: { $accuracy } de 100.

## Hints, the coach and autoplay

thinking = Pensando…
how-moves-compare = Comparación de jugadas
graded-move = { $direction }: { $rating }
why = ¿Por qué?
why-close = Aquí no hay jugada mala. «{ $best }» gana por poco.
why-deep = Aún no se nota en el tablero, pero «{ $best }» resulta mejor unas jugadas después.
keep-hinting = Siempre
keep-hinting-spoken = Siempre mostrar pistas
coach-plain = «{ $played }» pone en riesgo la partida. «{ $best }» es mucho mejor.
repeat-to-play = Repite la jugada para hacerla de todos modos.
autoplay = Juego automático
stop = Parar
speed = Velocidad
pace-slow = Lenta
pace-brisk = Media
pace-fast = Rápida
pace-max = Máx.
loading-solver = Cargando el motor
loading-full-solver = Cargando el motor completo
rough-advice = Consejo aproximado, sin el motor completo.
get-full-solver = Descargar (6 MB)
full-solver-failed = No se pudo descargar el motor completo, así que las pistas y revisiones son aproximadas.
full-solver-too-big = Este dispositivo tiene poca memoria para el motor completo, así que las pistas y revisiones son aproximadas.
solver-not-downloaded = El motor no pudo iniciarse porque no se descargó. Revisa la conexión.
solver-crashed = El motor no pudo iniciarse. Reintenta o recarga la página.
solver-silent = El motor dejó de responder.
solver-other-version = El motor es de otra versión. Recarga para actualizar.
retry = Reintentar

## Why a move got its grade

reason-only-move = «{ $played }» es la única jugada.
reason-best-move = «{ $played }» es la mejor jugada.
reason-as-good = «{ $played }» vale tanto como «{ $best }», la mejor jugada.
reason-risk = «{ $played }» puede acabar con la partida en tres jugadas o menos: { $risk }% de riesgo, aun jugando a lo seguro. Con «{ $best }» es del { $other }%.
reason-corner = «{ $played }» saca el { $tile } de su esquina. «{ $best }» lo mantiene ahí.
reason-corner-taken = «{ $played }» saca el { $tile } de su esquina y deja que un { $intruder } se cuele detrás. «{ $best }» conserva la esquina.
reason-gap = «{ $played }» mueve el { $tile } de su lugar en el borde. «{ $best }» mantiene ocupada esa casilla.
reason-gap-taken = «{ $played }» mueve el { $tile } de su lugar en el borde y deja que un { $intruder } se cuele detrás. «{ $best }» mantiene ocupada esa casilla.
reason-missed-merge = «{ $played }» deja sin unir dos fichas de { $tile }. «{ $best }» sí las une.
reason-crowded = { $cells ->
    [one] «{ $played }» deja solo { $cells } casilla vacía para la ficha nueva. «{ $best }» deja { $other }.
   *[other] «{ $played }» deja solo { $cells } casillas vacías para la ficha nueva. «{ $best }» deja { $other }.
}
reason-stuck = «{ $played }» puede dejarte sin jugadas que mantengan el { $tile } en su esquina. Pasa el { $risk }% de las veces, frente al { $other }% tras «{ $best }».
reason-open-row = «{ $played }» deja un hueco en la línea de tu { $tile }. Con «{ $best }», esa línea queda llena.
reason-open-row-forced = { $moves ->
    [one] «{ $played }» deja un hueco en la línea de tu { $tile }, y { $moves } jugada después tuviste que sacarlo de su esquina. Con «{ $best }», esa línea queda llena.
   *[other] «{ $played }» deja un hueco en la línea de tu { $tile }, y { $moves } jugadas después tuviste que sacarlo de su esquina. Con «{ $best }», esa línea queda llena.
}
reason-chain = «{ $played }» desaprovecha una cadena. Con «{ $best }», las fichas quedan listas para unirse, desde un par de fichas de { $smaller } hasta formar un { $tile }.
reason-pair-apart = «{ $played }» deja separadas tus dos fichas de { $tile }. «{ $best }» las deja juntas, listas para unirse.
reason-order = «{ $played }» rompe el orden: el { $smaller } queda separado del { $tile }. «{ $best }» los deja juntos.
reason-trapped = «{ $played }» deja una ficha pequeña, el { $tile }, atrapada entre otras más grandes. «{ $best }» lo evita.
reason-corner-missed = «{ $played }» pierde la ocasión de llevar el { $tile } a una esquina. «{ $best }» sí lo hace.
reason-middle = «{ $played }» deja el { $tile } en el centro, donde estorba. «{ $best }» lo deja en un borde.
reason-fewer-pairs = { $count ->
    [0] «{ $played }» no deja ninguna pareja para unir. «{ $best }» deja { $other }.
    [one] «{ $played }» deja solo { $count } pareja para unir. «{ $best }» deja { $other }.
   *[other] «{ $played }» deja solo { $count } parejas para unir. «{ $best }» deja { $other }.
}
reason-lower-chance = Con «{ $played }» es más difícil llegar a { $goal } que con «{ $best }».
reason-exact = «{ $played }» deja una probabilidad del { $share }%, y «{ $best }», del { $rest }%.
reason-less-safe = Con «{ $played }» es menos probable sobrevivir a las próximas jugadas que con «{ $best }».
reason-rated-lower = «{ $played }» se valora cerca de un { $percent }% por debajo de «{ $best }».
reason-fewer-points-expected = { $points ->
    [one] «{ $played }» vale cerca de { $points } punto menos que «{ $best }», si sigue jugando el motor.
   *[other] «{ $played }» vale cerca de { $points } puntos menos que «{ $best }», si sigue jugando el motor.
}
reason-fewer-points-exactly = { $points ->
    [one] «{ $played }» da en promedio cerca de un punto menos que «{ $best }», con juego perfecto.
   *[other] «{ $played }» da en promedio { $points } puntos menos que «{ $best }», con juego perfecto.
}

## Replays

back = Atrás
opening-game = Abriendo la partida…
review = Revisión
review-is-help = Esta partida no ha terminado, así que revisarla cuenta como ayuda.
step-back = Retroceder
step-forward = Avanzar
play = Reproducir
pause = Pausa
moves-played = Jugada { $moves } de { $total }
move-slider = Jugada
first-tile-at = Primer { $tile }, en la jugada { $number }
play-from-here = Jugar desde aquí
analyse-position = Analizar posición

## The review

moves-reviewed = Jugadas revisadas
cancel = Cancelar
review-stopped = { $moves ->
    [0] Se detuvo antes de la primera jugada.
   *[other] Se detuvo en la jugada { $moves }.
}
start-again = Reiniciar
review-empty = Esta partida aún no tiene jugadas.
accuracy = Precisión
accuracy-so-far = Hasta ahora
accuracy-meaning = La precisión mide cuánto se acercan tus jugadas a las del motor, que obtiene 100.
accuracy-typical = Los jugadores simulados que llegan a { $tile } obtienen cerca de { $accuracy }.
habit-heading = Un hábito por mejorar
next-step-heading = Qué probar ahora
habit-check-danger = Con el tablero casi lleno, detente y piensa dónde puede caer la próxima ficha y si aún podrías mover.
habit-keep-corner = Mantén tu ficha más grande en su esquina. Antes de cada jugada, comprueba que no se vaya a mover.
habit-fill-row = Llena la fila de tus fichas grandes antes de deslizar a lo largo de ella, para que nada se cuele detrás.
habit-merge-big-tiles = Cuando dos fichas grandes se alineen, únelas antes de que aparezca una ficha nueva en medio.
habit-keep-order = Mantén cada ficha grande junto a la del valor anterior, sin fichas pequeñas en medio.
habit-make-room = Cuando falte espacio, elige la jugada que permita unir más fichas.
habit-cost = { $games ->
    [one] Esto te perjudicó { $times } { $times ->
        [one] vez
       *[other] veces
    } en esta partida.
   *[other] Esto te perjudicó { $times } { $times ->
        [one] vez
       *[other] veces
    } en tus últimas { $games } partidas revisadas.
}
habit-no-pattern = Tus errores aún no siguen un patrón. Revisa algunas partidas más para encontrarlo.
take-lesson = Lección: { $lesson }
habit-none = Ningún hábito te costó gran cosa. Sigue así.
turning-points = Momentos decisivos
no-turning-point = Ninguna jugada decidió la partida por sí sola. Tus opciones se fueron agotando poco a poco.
best-moment = Gran jugada
best-moment-chance = Tu mejor momento: «{ $played }» mantuvo en el { $chance }% tu probabilidad de llegar a { $goal }. Las demás jugadas dejaban un { $other }% como mucho.
best-moment-plain = Tu mejor momento: «{ $played }» era mucho mejor que cualquier otra jugada.
chance-heading = Tu probabilidad de lograr la próxima ficha grande
chance-key = Para un jugador simulado que juega como tú aquí y suele llegar a { $usual }.
chance-fell = Tu probabilidad de llegar a { $goal } bajó del { $before }% al { $after }%.
chance-change = { $before }% → { $after }%
watch-both = Ver ambas jugadas
played-line = Lo que jugaste
better-line = Con la mejor jugada
tag-played = Jugaste
tag-better = Mejor
review-details = Todas las notas y tu suerte
move-number = Jugada { $number }
played-move = Jugaste: { $direction }
better-move = Mejor: { $direction }
board-after = El tablero tras «{ $direction }»
try-again = Reintentar
no-clear-answer = Aquí no hay una respuesta clara, así que no sirve como problema.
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
review-approximate = Estas notas son aproximadas: en este tablero el motor solo usa una regla general.
review-rough = Esta revisión es solo aproximada, porque falta el motor completo.

## Lessons, puzzles and progress

lessons = Lecciones
lesson-done = Hecha
lesson-corner = La esquina
lesson-row = La fila llena
lesson-chain = La cadena
lesson-order = Fichas en orden
lesson-room = Hacer espacio
lesson-trouble = Salir de apuros
idea-corner = Tu ficha más grande tardará mucho en unirse, así que debe estar donde menos estorbe. Elige una esquina y desliza hacia ella siempre que puedas.
idea-row = Una fila llena y sin parejas no se desliza. Al llenar la fila de tu ficha más grande, tienes tres jugadas seguras en vez de dos.
idea-chain = Cuando cada ficha está junto a la del valor siguiente, una pequeña unión desata todas las demás. Empieza por la más pequeña.
idea-order = Una ficha solo puede alcanzar a su vecina si sus valores son cercanos. Ordena las grandes de mayor a menor y deja una salida a las pequeñas sueltas.
idea-room = Las casillas vacías te mantienen con vida. Si el tablero se llena, busca la jugada que permita unir más fichas o que prepare varias uniones a la vez.
idea-trouble = Cuando algo salga mal, ve con calma. Mira dónde puede caer la próxima ficha, haz espacio primero y ordena después.
goal-corner = Lleva el { $tile } a una esquina.
goal-make = Forma un { $tile }.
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
lesson-finished = ¡Bien hecho! Terminaste la lección. Ahora pruébalo en una partida.
show-me = Muéstrame
take-back = Deshacer
next = Siguiente
next-lesson = Siguiente lección
back-to-game = Volver a mi partida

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

chart-measure = Mostrar
top-tile = Ficha máx.
slips = Fallos cada 1000 jugadas: { $habit }
games-reaching = Partidas que llegaron a { $tile }
chart-needs-review = Termina una partida, revísala y aparecerá aquí.
week-of = Semana del { $day }
weekly-average = { $measure }: media por semana

## Exact drills

drills = Ejercicios de finales
drills-about = Para expertos: cada jugada se compara con el juego perfecto.
drill-two-rows = Dos filas
drill-nine-cells = Nueve casillas
drill-two-by-four = 2×4
building-table = Calculando todas las posiciones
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
exact-chances = Probabilidad exacta de lograr { $tile }
assumes-locked = Las probabilidades suponen un juego perfecto y que las fichas grandes no se mueven.
assumes-perfect = Las probabilidades suponen un juego perfecto.

## Solve my board

tile-to-place = Ficha a colocar
empty-brush = Vacía
no-move-left = No quedan jugadas en esta posición.
use-my-game = Usar mi partida
paste-position = O pega una posición: un enlace o filas de números
share-position = Compartir posición
share-exercise = Compartir como ejercicio
ratings-approximate = Estas valoraciones son aproximadas: se basan en una regla general.
ratings-exact = { $points ->
    [one] Desde aquí, el juego perfecto suma en promedio { $points } punto más.
   *[other] Desde aquí, el juego perfecto suma en promedio { $points } puntos más.
}
ratings-expected = { $points ->
    [one] Desde aquí, el motor prevé cerca de { $points } punto más.
   *[other] Desde aquí, el motor prevé cerca de { $points } puntos más.
}
solve-my-board = Resolver tablero
solve-entering = Toca tus fichas en orden de lectura, desde arriba a la izquierda.
solve-typing = O escribe cada número, con un espacio tras cada casilla.
solve-now = Ver la mejor jugada
solve-best = Mejor jugada: { $direction }
solve-played = Jugué «{ $direction }»
solve-other = O toca la jugada que hiciste:
solve-landing = Ahora toca la ficha nueva, donde apareció en tu partida.
solve-correct = Corregir ficha
solve-start-over = Reiniciar
new-tiles = Fichas nuevas
new-tiles-tapped = Las pongo yo
new-tiles-random = Al azar

## Panels

learn = Aprender
close = Cerrar
back-to-menu = Volver al menú
board-size = Tamaño del tablero
daily-game = Partida diaria
history = Historial
statistics-of = Estadísticas de { $shape }
share = Compartir
import-and-export = Importar y exportar
settings = Ajustes

confirm-title = ¿Usar ayuda?
confirm-help = Esta partida perderá su marca «Sin ayuda».
confirm-daily = Tu resultado de la partida diaria dirá que tuviste ayuda.
use-help = Usar ayuda

rows = Filas
columns = Columnas
odds = Frecuencia del 4
odds-classic = Clásica: 1 de 10
odds-rare = Baja: 1 de 64
start-game = Jugar { $shape }
game-goes-to-history = Tu partida actual pasa al historial, donde podrás reanudarla.

daily-about = Hoy todos reciben las mismas fichas. El primer intento es el que cuenta.
streak = Racha
next-game-in = Próxima en
daily-of = Partida del { $day }
daily-with-streak = { $days ->
    [0] Diaria: la partida de hoy
    [one] Diaria: racha de { $days } día
   *[other] Diaria: racha de { $days } días
}
daily-other-day = Estas son las fichas del { $day }, no las de hoy.
daily-today = Jugar la de hoy
daily-unhelped = Primer intento, sin ayuda
daily-helped = Primer intento, con ayuda
day-played = { $day }, jugado
previous-month = Mes anterior
next-month = Mes siguiente
daily-play = Jugar la partida de hoy
daily-resume = Reanudar la de hoy
share-result = Compartir resultado
see-result = Ver resultado
daily-shared =
    2048 diario, { $day }
    { $squares }
result-shared = { $points ->
    [one] { $points } punto, ficha máxima { $tile }
   *[other] { $points } puntos, ficha máxima { $tile }
}
result-shared-with-help = { $points ->
    [one] { $points } punto con ayuda, ficha máxima { $tile }
   *[other] { $points } puntos con ayuda, ficha máxima { $tile }
}
daily-shared-streak = { $days ->
    [one] 🔥 { $days } día
   *[other] 🔥 { $days } días seguidos
}

history-empty = Aquí verás tus partidas, terminadas o no.
history-no-match = No tienes partidas de este tipo.
filter-all = Todas
filter-starred = Favoritas
filter-unfinished = Sin terminar
sort-by = Ordenar por
order-latest = Recientes
star = Favorita
with-accuracy = Precisión { $accuracy }
history-loading = Buscando tus partidas…
show-more = Ver más
show-earlier-versions = Ver versiones anteriores
show-games = Ver mis partidas
earlier-versions-about = Las copias de seguridad recuperaron estas partidas tal como estaban antes de deshacer jugadas. No cuentan en las estadísticas.
playing-now = En juego
imported = Importada
daily = Diaria
with-top-tile = Ficha máx. { $tile }
last-position = Su última posición
resume = Reanudar
delete = Eliminar
games-deleted = { $games ->
    [one] Partida eliminada. Tus récords no cambian.
   *[other] { $games } partidas eliminadas. Tus récords no cambian.
}
undo-delete = Deshacer
games-restored = { $games ->
    [one] Partida recuperada.
   *[other] { $games } partidas recuperadas.
}

games = Partidas
best-without-help = Récord sin ayuda
finished-games = Terminadas
average = Promedio
no-figure = –
tiles-reached = Fichas logradas
fastest-times = Mejores tiempos

share-game = Toda la partida
share-game-about = Un enlace a la repetición de todas las jugadas.
share-this-position = Esta posición
share-this-position-about = Un enlace para seguir desde este tablero.
share-challenge = Un reto
share-challenge-about = Un amigo recibe las mismas fichas e intenta superarte.
a-picture = Una imagen
a-picture-about = Este tablero, con un enlace a la partida.
share-picture = Compartir imagen
picture-saved = Imagen guardada y enlace copiado.
embed = Ponlo en tu sitio
embed-about = Código para insertar el juego, con este tema.
more-ways = Más
save-for-verse = Guardar para 2048verse
save-for-verse-about = Esta partida, como archivo de repetición.
nothing-is-uploaded = La partida va en el propio enlace. No se sube nada.
copied = Copiado al portapapeles.
copy-by-hand = No hay acceso al portapapeles. Copia esto a mano:

import-file = Importar archivo
import-file-about = Una copia de seguridad o una repetición. También puedes arrastrarla a la página.
export-everything = Exportar todo
export-everything-about = Partidas, récords y ajustes en un solo archivo.
paste-replay = O pega una repetición o un enlace
open = Abrir
import-limits = Importar solo añade: no se pierde ninguna partida ni baja ningún récord. Una copia de seguridad puede tener cualquier tamaño. Una repetición, hasta 16 MB y 2 000 000 de jugadas.

language = Idioma
language-automatic = El del navegador
language-note = Las traducciones las hizo un modelo de IA y aún no las han revisado hablantes nativos.
language-failed = No se pudo descargar el idioma elegido.
theme = Tema
theme-system = Sistema
theme-light = Claro
theme-dark = Oscuro
theme-contrast = Contraste
theme-classic = Clásico
animation = Animación
motion-off = No
motion-fast = Rápida
motion-normal = Normal
motion-slow = Lenta
aids = Deshacer y pistas
aids-about = También el juego automático. Desactívalos para jugar sin ayudas.
coach = Entrenador
coach-about = Detiene un error grave con un aviso, como mucho dos veces cada 100 jugadas. Un aviso cuenta como ayuda.
clock = Reloj
clock-about = Muestra tu tiempo y lo compara con tu mejor marca en cada ficha grande.
on-screen-arrows = Flechas en pantalla
on-screen-arrows-about = Botones para las cuatro direcciones.
vibration = Vibración
vibration-about = Un toque leve en cada jugada, si el dispositivo lo permite.
letter-keys = Teclas de letras
letter-keys-about = WASD, HJKL y los atajos.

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

## Storage, backups and files

journal-failing = El almacenamiento está bloqueado o lleno, así que las jugadas no se guardan mientras juegas.
archive-failing = El almacenamiento está bloqueado, lleno o falla, así que las partidas no se guardan en el historial.
notes-not-saved = El almacenamiento está bloqueado, lleno o falla, así que los problemas, lecciones y favoritas solo duran esta visita.
archive-refused = No se pudo hacer: el almacenamiento está bloqueado, lleno o falla.
game-missing = Esa partida no está en este dispositivo.
screen-missing = Esa dirección no es una pantalla de este juego.
save-damaged = No se pudieron leer unos datos guardados dañados. Se conservan sin cambios.
save-newer = No se pudieron leer los datos guardados por una versión más reciente. Se conservan sin cambios.
save-salvaged = { $moves ->
    [one] Una partida guardada estaba dañada. Se recuperó { $moves } jugada y el resto se guardó aparte.
   *[other] Una partida guardada estaba dañada. Se recuperaron { $moves } jugadas y el resto se guardó aparte.
}
save-forked = También se jugó esta partida en otra pestaña. Ambas versiones están en el historial.
export = Exportar
export-partial = No se pudo leer el historial, así que el archivo solo tiene las partidas a las que esta página pudo acceder.
download-failed = El navegador no permitió guardar el archivo.
backup-due = { $games ->
    [one] Tienes { $games } partida guardada solo en este navegador. Protégela con una copia de seguridad.
   *[other] Tienes { $games } partidas guardadas solo en este navegador. Protégelas con una copia de seguridad.
}
installed-apart = Esta app guarda sus propias partidas. Para traer las tuyas, expórtalas en el navegador e importa el archivo aquí.
import = Importar
importing = Importando…
exporting = Exportando…
upgrading = Pasando tus partidas al nuevo historial…
backup-merged = { $games ->
    [one] Copia leída: { $games } partida. Nuevas aquí: { $added }.
   *[other] Copia leída: { $games } partidas. Nuevas aquí: { $added }.
}
backup-named = Se importó «{ $name }».
backup-settings-differ = Sus ajustes son distintos de los tuyos.
use-its-settings = Usarlos
backup-stopped = { $games ->
    [one] La importación de «{ $name }» se detuvo tras { $kept } de { $games } partida.
   *[other] La importación de «{ $name }» se detuvo tras { $kept } de { $games } partidas.
}
replay-kept = «{ $name }» está en el historial.
link-passed-over = «{ $name }» inicia una partida, así que ábrelo por separado.

## Refusals. One sentence says what was refused, and the next says why.

link-refused = No se puede abrir ese enlace.
text-refused = No se puede abrir ese texto.
file-refused = No se puede abrir «{ $name }».
position-refused = No se puede leer esa posición.
start-refused = No se puede empezar una partida aquí.
verse-refused = No se puede exportar esta partida.
cause-size-syntax = El tamaño es filas x columnas, como 4x4.
cause-size-range = El tamaño debe ser de 2 a 8 filas y columnas.
cause-odds = La frecuencia del 4 debe ser «classic» o «rare».
cause-direction = La dirección debe ser «up», «down», «left» o «right».
cause-cell-count = Un tablero de { $rows }×{ $cols } tiene { $cells } casillas, no { $found }.
cause-cell-syntax = Una casilla se escribe con 0-9 o a-z, no con «{ $letter }».
cause-tiles-too-large = Las fichas pueden sumar como máximo 2^35.
cause-seed = Una semilla es un número entero de 0 a 18446744073709551615.
cause-date = Una partida diaria se indica con una fecha de 1970 en adelante, como 2026-12-25.
cause-goal = La meta es una ficha de 4 o más, como 512.
cause-no-tiles = El tablero necesita al menos una ficha.
cause-autoplay = El juego automático solo admite «max».
cause-empty = No contiene nada.
cause-foreign = No es una repetición, un enlace ni una copia de seguridad de 2048.
cause-other-format = Es una repetición de 2048next, un formato que este juego no lee.
cause-newer = Se creó con una versión más reciente del juego.
cause-cut-off = { $moves ->
    [0] Se corta antes de la primera jugada.
   *[other] Se corta en la jugada { $number }.
}
cause-damaged = Está dañado o incompleto: su suma de verificación no coincide.
cause-stray = { $number ->
    [0] Al inicio sobra un «{ $letter }».
   *[other] En la jugada { $number } sobra un «{ $letter }».
}
cause-idle-move = La jugada { $number } no es válida porque no mueve ninguna ficha.
cause-illegal-tile = { $number ->
    [0] Una ficha inicial no es un 2 o un 4 en una casilla vacía.
   *[other] La jugada { $number } no es válida porque su ficha nueva no es un 2 o un 4 en una casilla vacía.
}
cause-too-many-moves = Supera el límite de 2 000 000 de jugadas.
cause-too-large = Supera el límite de 16 MB.
cause-not-for-verse = Una repetición de 2048verse empieza con dos fichas pequeñas en un tablero de 8×8 como máximo.
cause-unreadable = El navegador no pudo leerlo, o es una carpeta.
cause-backup-cut-off = { $games ->
    [one] La copia de seguridad se corta tras { $games } partida.
   *[other] La copia de seguridad se corta tras { $games } partidas.
}
cause-backup-place = { $games ->
    [one] El fallo aparece tras { $games } partida.
   *[other] El fallo aparece tras { $games } partidas.
}
cause-not-a-tile = «{ $word }» no es una ficha. Las fichas son 2, 4, 8, etc., y una casilla vacía es 0 o un punto.
cause-ragged = Las filas no miden lo mismo: la fila { $row } tiene { $found } y la primera tiene { $cells }.
cause-no-shape = { $found ->
    [one] Tiene { $found } casilla, que no forma un tablero. Escribe cada fila en su propia línea.
   *[other] Tiene { $found } casillas, que no forman un tablero cuadrado. Escribe cada fila en su propia línea.
}
cause-two-readings = «{ $word }» se puede leer de dos formas. Escribe los números de las fichas separados por espacios, y 0 para las casillas vacías.
cause-too-long = El texto es demasiado largo para ser una sola posición.
