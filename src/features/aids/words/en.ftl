said-autoplay-on = Autoplay is on. Any key stops it.
said-autoplay-off = Autoplay stopped.

why = Why?
keep-hinting = Always hint
keep-hinting-spoken = Always hint, on every move
