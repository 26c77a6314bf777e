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

up = Arriba
down = Abajo
left = Izquierda
right = Derecha
empty-cell = vacía
list-separator = {", "}
sentence-separator = {" "}
points = { $points ->
    [one] { $points } punto
   *[other] { $points } puntos
}
percent = { $percent }%
stopwatch = { $digits }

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
record-score = { $points ->
    [one] { $points } punto, tu récord
   *[other] { $points } puntos, tu récord
}
cheer-best = ¡Nuevo récord!
last-game-in-history = Tu última partida está en el historial.
go-back = Volver
move-limit-reached = { $moves ->
    [one] Esta partida llegó al límite de { $moves } jugada.
   *[other] Esta partida llegó al límite de { $moves } jugadas.
}
dismiss = Cerrar

beat = Supera { $points }
send-it-back = Responder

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

retry = Reintentar

review = Revisión

goal-make = Forma un { $tile }.

daily-of = Partida del { $day }
see-result = Ver resultado
share-picture = Compartir imagen
language-failed = No se pudo descargar el idioma elegido.
features-loading = Cargando…
features-failed = No se pudieron cargar el menú ni las pistas. Puedes seguir jugando.

journal-failing = El almacenamiento está bloqueado o lleno, así que las jugadas no se guardan mientras juegas.
archive-failing = El almacenamiento está bloqueado, lleno o falla, así que las partidas no se guardan en el historial.
notes-not-saved = El almacenamiento está bloqueado, lleno o falla, así que los problemas, lecciones y favoritas solo duran esta visita.
game-missing = Esa partida no está en este dispositivo.
save-damaged = No se pudieron leer unos datos guardados dañados. Se conservan sin cambios.
save-newer = No se pudieron leer los datos guardados por una versión más reciente. Se conservan sin cambios.
save-salvaged = { $moves ->
    [one] Una partida guardada estaba dañada. Se recuperó { $moves } jugada y el resto se guardó aparte.
   *[other] Una partida guardada estaba dañada. Se recuperaron { $moves } jugadas y el resto se guardó aparte.
}
save-forked = También se jugó esta partida en otra pestaña. Ambas versiones están en el historial.
export = Exportar
installed-apart = Esta app guarda sus propias partidas. Para traer las tuyas, expórtalas en el navegador e importa el archivo aquí.
import = Importar
new-version = Hay una nueva versión del juego.
reload = Recargar
game-not-allowed = Este sitio solo permite aquí sus propias partidas.
not-first-try = No es el primer intento
with-top-tile = Ficha máx. { $tile }
standing-practice = Práctica
standing-autoplay = Práctica, con juego automático
