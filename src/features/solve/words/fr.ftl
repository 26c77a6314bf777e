tile-to-place = Tuile à placer
empty-brush = Vide
use-my-game = Utiliser ma partie
paste-position = Ou collez une position : un lien ou des lignes de nombres
share-position = Partager la position
share-exercise = Partager comme exercice
ratings-exact = { $points ->
    [one] À partir d’ici, un jeu parfait rapporte en moyenne { $points } point de plus.
   *[other] À partir d’ici, un jeu parfait rapporte en moyenne { $points } points de plus.
}
ratings-expected = { $points ->
    [one] À partir d’ici, le solveur prévoit environ { $points } point de plus.
   *[other] À partir d’ici, le solveur prévoit environ { $points } points de plus.
}
solve-my-board = Résoudre ma grille
solve-entering = Touchez vos tuiles dans l’ordre de lecture, en partant d’en haut à gauche.
solve-typing = Ou tapez chaque nombre, avec un espace après chaque case.
solve-now = Voir le meilleur coup
solve-best = Meilleur coup : { $direction }
solve-played = J’ai joué « { $direction } »
solve-other = Ou touchez le coup que vous avez joué :
solve-landing = Touchez maintenant la nouvelle tuile, là où elle est apparue dans votre partie.
solve-correct = Corriger une tuile
solve-start-over = Recommencer
new-tiles = Nouvelles tuiles
new-tiles-tapped = Je les place
new-tiles-random = Au hasard

position-refused = Impossible de lire cette position.
start-refused = Impossible de commencer une partie ici.
new-tile = La nouvelle tuile
use-screenshot = Utiliser une capture
other-picture = En choisir une autre
reading-picture = Lecture de votre image…
your-picture = La grille de votre image.
which-tile = Ligne { $row }, colonne { $column } : difficile à lire. Quelle est cette tuile ?
picture-no-board = Aucune grille de 2048 n’a été trouvée dans cette image. Le mieux est une capture d’écran, jusqu’à 8 lignes et colonnes.
picture-cut-off = La grille de cette image est coupée. Prenez-en une qui la montre en entier.
picture-too-large = Cette image est trop grande. La limite est de { $megabytes } Mo et { $megapixels } mégapixels.
picture-unreadable = Ce navigateur ne peut pas ouvrir cette image. Elle est abîmée, ou d’un format qu’il ne connaît pas. PNG et JPEG conviennent toujours.
reader-not-downloaded = Le lecteur d’images n’a pas été téléchargé. Vérifiez la connexion.
reader-failed = Le lecteur d’images n’a pas démarré.
picture-hidden = Les réglages de confidentialité de ce navigateur cachent les images à la page. Autorisez les données de canevas pour ce site, puis rechoisissez l’image.
