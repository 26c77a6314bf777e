export-partial = No se pudo leer el historial, así que el archivo solo tiene las partidas a las que esta página pudo acceder.
backup-due = { $games ->
    [one] Tienes { $games } partida guardada solo en este navegador. Protégela con una copia de seguridad.
   *[other] Tienes { $games } partidas guardadas solo en este navegador. Protégelas con una copia de seguridad.
}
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

text-refused = No se puede abrir ese texto.
file-refused = No se puede abrir «{ $name }».
cause-unreadable = El navegador no pudo leerlo, o es una carpeta.
backup-has-deleted = Las que eliminaste están en Eliminadas hace poco.
