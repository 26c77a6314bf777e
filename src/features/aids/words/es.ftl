said-autoplay-on = Juego automático activado. Cualquier tecla lo detiene.
said-autoplay-off = Juego automático detenido.

why = ¿Por qué?
keep-hinting = Siempre
keep-hinting-spoken = Siempre mostrar pistas
