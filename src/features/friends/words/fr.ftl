challenge-shared = { $points ->
    [one] J’ai fait { $points } point à 2048. Ferez-vous mieux avec les mêmes tuiles ?
   *[other] J’ai fait { $points } points à 2048. Ferez-vous mieux avec les mêmes tuiles ?
}
challenge-answered = À 2048, j’ai fait { $points } contre vos { $rival }, avec les mêmes tuiles.

share-game = Toute la partie
share-game-about = Un lien vers le replay de tous les coups.
share-this-position = Cette position
share-this-position-about = Un lien pour jouer à partir de cette grille.
share-challenge = Un défi
share-challenge-about = Un ami reçoit les mêmes tuiles et tente de vous battre.
a-picture = Une image
a-picture-about = Cette grille, avec un lien vers la partie.
embed = Intégrer à votre site
embed-about = Le code d’intégration, avec ce thème.
save-for-verse = Enregistrer pour 2048verse
save-for-verse-about = Cette partie, en fichier de replay.
nothing-is-uploaded = La partie tient dans le lien. Rien n’est mis en ligne.

verse-refused = Impossible d’exporter cette partie.
you = Vous
your-rival = Votre rival
the-challenge = Le défi
the-reply = La réponse
challenge-stands = Le défi l’emporte
reply-wins = La réponse l’emporte
both-had-help = Les deux ont eu de l’aide.
challenge-had-help = Le défi a été joué avec aide.
reply-had-help = La réponse a été jouée avec aide.
result-about = Les deux ont eu les mêmes tuiles. Un défi compte tel qu’il était à l’envoi.
own-challenge = Ce défi est votre propre partie.
challenge-left = C’est une nouvelle partie, sans adversaire.
rematch = Revanche
challenge-is-daily = Ce défi est aussi votre premier essai à la partie du jour.
