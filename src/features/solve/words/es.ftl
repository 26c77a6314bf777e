tile-to-place = Ficha a colocar
empty-brush = Vacía
use-my-game = Usar mi partida
paste-position = O pega una posición: un enlace o filas de números
share-position = Compartir posición
share-exercise = Compartir como ejercicio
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

position-refused = No se puede leer esa posición.
start-refused = No se puede empezar una partida aquí.
new-tile = La ficha nueva
use-screenshot = Usar una captura
other-picture = Elegir otra
reading-picture = Leyendo tu imagen…
your-picture = El tablero de tu imagen.
which-tile = La fila { $row }, columna { $column } no se lee bien. ¿Qué ficha es?
picture-no-board = No se encontró un tablero de 2048 en esa imagen. Lo mejor es una captura, con hasta 8 filas y columnas.
picture-cut-off = El tablero de esa imagen está cortado. Toma una que lo muestre entero.
picture-too-large = Esa imagen es demasiado grande. El límite es de { $megabytes } MB y { $megapixels } megapíxeles.
picture-unreadable = Este navegador no puede abrir esa imagen. Está dañada o tiene un formato que no admite. PNG y JPEG siempre funcionan.
reader-not-downloaded = No se descargó el lector de imágenes. Revisa la conexión.
reader-failed = El lector de imágenes no pudo iniciarse.
picture-hidden = La privacidad de este navegador oculta las imágenes a la página. Permite los datos de canvas en este sitio y vuelve a elegir la imagen.
