grade-best = la mejor
grade-good = buena
grade-inaccuracy = imprecisión
grade-mistake = error
grade-blunder = error grave
grade-forced = forzada
grade-as-good = igual
grade-blocked = bloqueada
number = { $number }
seconds = { $seconds }{"\u00A0"}s
minutes = { $minutes }{"\u00A0"}min
hours-and-minutes = { $hours }{"\u00A0"}h { $minutes }{"\u00A0"}min
exact-percent = { $share }%
shape-classic = { $rows }×{ $cols }
shape-rare = { $rows }×{ $cols }, pocos 4

watch = Ver

said-hint = Pista: { $direction }.

thinking = Pensando…
how-moves-compare = Comparación de jugadas
graded-move = { $direction }: { $rating }
why-close = Aquí no hay jugada mala. «{ $best }» gana por poco.
why-deep = Aún no se nota en el tablero, pero «{ $best }» resulta mejor unas jugadas después.
autoplay = Juego automático
stop = Parar
speed = Velocidad
pace-slow = Lenta
pace-brisk = Media
pace-fast = Rápida
pace-max = Máx.
loading-solver = Cargando el motor
loading-solver-from = Cargando el motor para fichas desde { $tile }
solver-not-downloaded = El motor no pudo iniciarse porque no se descargó. Revisa la conexión.
solver-size-not-downloaded = No se descargó el motor para tableros de { $rows }×{ $cols }. Revisa la conexión.
solver-tiles-not-downloaded = No se descargó el motor para fichas desde { $tile }. Revisa la conexión.
solver-too-big = Este dispositivo tiene poca memoria para el motor en esta fase de la partida.
solver-crashed = El motor no pudo iniciarse. Reintenta o recarga la página.
solver-silent = El motor dejó de responder.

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

back = Atrás
play-from-here = Jugar desde aquí

cancel = Cancelar
habit-check-danger = Con el tablero casi lleno, detente y piensa dónde puede caer la próxima ficha y si aún podrías mover.
habit-keep-corner = Mantén tu ficha más grande en su esquina. Antes de cada jugada, comprueba que no se vaya a mover.
habit-fill-row = Llena la fila de tus fichas grandes antes de deslizar a lo largo de ella, para que nada se cuele detrás.
habit-merge-big-tiles = Cuando dos fichas grandes se alineen, únelas antes de que aparezca una ficha nueva en medio.
habit-keep-order = Mantén cada ficha grande junto a la del valor anterior, sin fichas pequeñas en medio.
habit-make-room = Cuando falte espacio, elige la jugada que permita unir más fichas.
chance-fell = Tu probabilidad de llegar a { $goal } bajó del { $before }% al { $after }%.
played-move = Jugaste: { $direction }
better-move = Mejor: { $direction }
board-after = El tablero tras «{ $direction }»
try-again = Reintentar

lesson-corner = La esquina
lesson-row = La fila llena
lesson-chain = La cadena
lesson-order = Fichas en orden
lesson-room = Hacer espacio
lesson-trouble = Salir de apuros

building-table = Calculando todas las posiciones
exact-chances = Probabilidad exacta de lograr { $tile }
assumes-locked = Las probabilidades suponen un juego perfecto y que las fichas grandes no se mueven.
assumes-perfect = Las probabilidades suponen un juego perfecto.

no-move-left = No quedan jugadas en esta posición.

close = Cerrar
back-to-menu = Volver al menú
board-size = Tamaño del tablero
share = Compartir
confirm-title = ¿Usar ayuda?
confirm-help = Esta partida perderá su marca «Sin ayuda».
confirm-daily = Tu resultado de la partida diaria dirá que tuviste ayuda.
use-help = Usar ayuda
rows = Filas
columns = Columnas
odds = Frecuencia del 4
odds-classic = Clásica: 1 de 10
odds-rare = Baja: 1 de 64
result-shared = { $points ->
    [one] { $points } punto, ficha máxima { $tile }
   *[other] { $points } puntos, ficha máxima { $tile }
}
last-position = Su última posición
resume = Reanudar
picture-saved = Imagen guardada y enlace copiado.
more-ways = Más
copied = Copiado al portapapeles.
copy-by-hand = No hay acceso al portapapeles. Copia esto a mano:
open = Abrir
coach = Entrenador
coach-about = Detiene un error grave con un aviso, como mucho dos veces cada 100 jugadas. Un aviso cuenta como ayuda.

archive-refused = No se pudo hacer: el almacenamiento está bloqueado, lleno o falla.
screen-missing = Esa dirección no es una pantalla de este juego.
download-failed = El navegador no permitió guardar el archivo.
importing = Importando…
exporting = Exportando…
upgrading = Pasando tus partidas al nuevo historial…

cause-size-syntax = El tamaño es filas x columnas, como 4x4.
cause-size-range = El tamaño debe ser de 2 a 8 filas y columnas.
cause-odds = La frecuencia del 4 debe ser «classic» o «rare».
cause-direction = La dirección debe ser «up», «down», «left» o «right».
cause-cell-count = Un tablero de { $rows }×{ $cols } tiene { $cells } casillas, no { $found }.
cause-cell-syntax = Una casilla se escribe con 0-9 o a-z, no con «{ $letter }».
cause-tiles-too-large = Las fichas pueden sumar como máximo 2^35.
cause-seed = Una semilla es un número entero de 0 a 18446744073709551615.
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
daily-unhelped = Primer intento, sin ayuda
daily-helped = Primer intento, con ayuda
challenge = Reto
with-help = Con ayuda
link-is-long = Algunos chats cortan un enlace tan largo. Un archivo abre la misma partida.
save-as-file = Guardar archivo
frame-forgets = Safari puede olvidar las partidas jugadas dentro de otro sitio.
open-own-page = Abrir el juego
tile = { $tile }
cause-open-fun-game = Es una repetición de 2048 Open Fun Game (andstatus), un formato que este juego no lee.
take-lesson = Lección: { $lesson }
take-puzzles = Tres problemas: { $lesson }
play-a-game = Jugar una partida
take-drill = Practicar un final
grade-doubtful = dudosa
study-barred = Este sitio solo lo permite cuando termina la partida.
grades-approximate = Estas notas son aproximadas: aquí el motor no es lo bastante fuerte para estar seguro.
link-refused = No se puede abrir ese enlace.
standing-replay = Repetición
reason-deep = Aún no se nota en el tablero, pero «{ $best }» resulta mejor que «{ $played }» unas jugadas después.
level = Llegaste a { $tile } en { $made } de tus últimas { $of } partidas.
take-stage = Practicar de { $tile } a { $goal }
frame-may-block-files = Si no llegó ningún archivo, este sitio bloquea las descargas de su marco.
copy-as-text = Copiar como texto
start-over = Reiniciar
