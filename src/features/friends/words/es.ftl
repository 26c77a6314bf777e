challenge-shared = { $points ->
    [one] Hice { $points } punto en 2048. ¿Puedes ganarme con las mismas fichas?
   *[other] Hice { $points } puntos en 2048. ¿Puedes ganarme con las mismas fichas?
}
challenge-answered = Hice { $points } contra tus { $rival } en 2048, con las mismas fichas.

share-game = Toda la partida
share-game-about = Un enlace a la repetición de todas las jugadas.
share-this-position = Esta posición
share-this-position-about = Un enlace para seguir desde este tablero.
share-challenge = Un reto
share-challenge-about = Un amigo recibe las mismas fichas e intenta superarte.
a-picture = Una imagen
a-picture-about = Este tablero, con un enlace a la partida.
embed = Ponlo en tu sitio
embed-about = Código para insertar el juego, con este tema.
save-for-verse = Guardar para 2048verse
save-for-verse-about = Esta partida, como archivo de repetición.
nothing-is-uploaded = La partida va en el propio enlace. No se sube nada.

verse-refused = No se puede exportar esta partida.
you = Tú
your-rival = Tu rival
the-challenge = El reto
the-reply = La respuesta
challenge-stands = Gana el reto
reply-wins = Gana la respuesta
both-had-help = Ambos tuvieron ayuda.
challenge-had-help = El reto tuvo ayuda.
reply-had-help = La respuesta tuvo ayuda.
result-about = Ambos tuvieron las mismas fichas. Un reto cuenta tal como estaba al enviarse.
own-challenge = Este reto es tu propia partida.
challenge-left = Esta es una partida nueva, sin rival.
rematch = Revancha
challenge-is-daily = Este reto es también tu primer intento en la partida diaria de hoy.
