said-autoplay-on = Jogo automático ligado. Aperte qualquer tecla para parar.
said-autoplay-off = Jogo automático parado.

why = Por quê?
keep-hinting = Sempre
keep-hinting-spoken = Sempre mostrar dicas
