moves = { $moves ->
    [one] { $moves } jugada
   *[other] { $moves } jugadas
}

chart-measure = Mostrar
top-tile = Ficha máx.

history = Historial
statistics-of = Estadísticas de { $shape }
import-and-export = Importar y exportar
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
daily = Diaria
delete = Eliminar
undo-delete = Deshacer
games = Partidas
best-without-help = Récord sin ayuda
finished-games = Terminadas
average = Promedio
no-figure = –
tiles-reached = Fichas logradas
fastest-times = Mejores tiempos
import-file = Importar archivo
import-file-about = Una copia de seguridad o una repetición. También puedes arrastrarla a la página.
export-everything = Exportar todo
export-everything-about = Partidas, récords y ajustes en un solo archivo.
paste-replay = O pega una repetición o un enlace
import-limits = Importar solo añade: no se pierde ninguna partida ni baja ningún récord. Una copia de seguridad puede tener cualquier tamaño. Una repetición, hasta 16 MB y 2 000 000 de jugadas.
game-deleted = Movida a Eliminadas hace poco. Tus récords no cambian.
game-restored = La partida ha vuelto.
recently-deleted = Eliminadas hace poco
recently-deleted-about = Una partida eliminada espera aquí 30 días.
restore = Restaurar
history-unreadable = Ahora mismo no se pueden leer todas tus partidas.
reply-to-challenge = Respuesta a un reto
more-statistics = Más cifras y otros tableros
