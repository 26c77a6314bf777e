said-coach = O treinador segurou essa jogada.
said-autoplay-on = Jogo automático ligado. Aperte qualquer tecla para parar.
said-autoplay-off = Jogo automático parado.

why = Por quê?
keep-hinting = Sempre
keep-hinting-spoken = Sempre mostrar dicas
repeat-to-play = Repita a jogada para fazê-la mesmo assim.
