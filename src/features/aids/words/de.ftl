said-autoplay-on = Autoplay läuft. Jede Taste stoppt es.
said-autoplay-off = Autoplay gestoppt.

why = Warum?
keep-hinting = Immer
keep-hinting-spoken = Immer Tipps zeigen
