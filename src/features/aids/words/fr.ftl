said-autoplay-on = Jeu automatique activé. N’importe quelle touche l’arrête.
said-autoplay-off = Jeu automatique arrêté.

why = Pourquoi ?
keep-hinting = Toujours
keep-hinting-spoken = Toujours afficher les indices
