lessons = Leçons
lesson-done = Terminée
idea-corner = Votre plus grosse tuile ne fusionnera pas avant longtemps : sa place est là où elle gêne le moins. Choisissez un coin et glissez vers lui chaque fois que vous le pouvez.
idea-row = Une ligne pleine et sans paire ne peut pas glisser. Une fois celle de votre plus grosse tuile remplie, vous avez trois coups sûrs au lieu de deux.
idea-chain = Quand chaque tuile touche la valeur juste au-dessus, une petite fusion déclenche toutes les autres. Commencez par la plus petite.
idea-order = Une tuile ne peut rattraper sa voisine que si leurs valeurs sont proches. Rangez les grosses par ordre décroissant, et laissez une issue aux petites égarées.
idea-room = Ce sont les cases vides qui vous gardent en vie. Sur une grille encombrée, cherchez le coup qui fusionne le plus, ou qui prépare plusieurs fusions à la fois.
idea-trouble = Quand ça tourne mal, ralentissez. Regardez où la prochaine tuile peut tomber, faites d’abord de la place, et rangez ensuite.
goal-corner = Placez le { $tile } dans un coin.
goal-full-row = Remplissez la ligne du { $tile }.
goal-side-by-side = Amenez un { $smaller } à côté du { $tile }.
goal-free = Libérez la petite tuile coincée.
goal-room = { $cells ->
    [one] Obtenez { $cells } case vide.
   *[other] Obtenez { $cells } cases vides.
}
task-number = { $number } sur { $total }
lesson-limit = { $moves ->
    [one] Vous avez { $moves } coup.
   *[other] Vous avez { $moves } coups.
}
lesson-limit-with-corner = { $moves ->
    [one] Vous avez { $moves } coup. Gardez le { $tile } dans son coin.
   *[other] Vous avez { $moves } coups. Gardez le { $tile } dans son coin.
}
lesson-on-track = { $moves ->
    [one] Bien. Encore { $moves } coup.
   *[other] Bien. Encore { $moves } coups.
}
lesson-left-corner = Ce coup a sorti le { $tile } de son coin.
lesson-out-of-reach = Après ce coup, impossible d’y arriver à temps.
task-done = Bravo !
lesson-finished = Bravo ! La leçon est terminée.
show-me = Montrez-moi
take-back = Annuler le coup
next = Suivant
puzzles = Problèmes
find-better-move = Trouver un meilleur coup
puzzles-about = { $count ->
    [0] De nouvelles positions, et vos erreurs quand il est temps de les revoir.
    [one] { $count } de vos erreurs vous attend.
   *[other] { $count } de vos erreurs vous attendent.
}
puzzle-prompt = Trouvez le meilleur coup.
puzzle-new = Une nouvelle position. Si vous la ratez, elle reviendra demain.
puzzle-from-play = { $count ->
    [0] Cette position vient du bilan.
    [one] Vous avez déjà raté cette position.
   *[other] Vous avez déjà raté cette position. Il y en a { $count } à revoir aujourd’hui.
}
puzzle-right = Bien vu !
puzzle-wrong = Pas celui-là.
puzzle-fall = Pour un joueur occasionnel, les chances d’atteindre { $goal } tombent de { $before } % à { $after } %.
puzzle-also-good = « { $played } » est à peu près aussi bon que « { $best } ».
puzzle-tally = Réussis : { $count } sur { $total }

drills = Exercices de finale
drills-about = Pour les experts : chaque coup est comparé au jeu parfait.
drill-two-rows = Deux lignes
drill-nine-cells = Neuf cases
drill-two-by-four = 2×4
new-position = Nouvelle position
drill-goal = Objectif
drill-show = Afficher les chances
drill-after = Après mon coup
drill-before = Avant mon coup
drill-make = Formez un autre { $tile }.
drill-last-move = Votre dernier coup : { $direction }, { $grade }.
drill-shifted = Ce coup a déplacé une grosse tuile.
drill-lost = Plus aucun moyen d’atteindre { $tile }.
drill-score = Score
drill-run = Parfaits d’affilée
drill-longest-run = Meilleure série
drill-scoring = Votre score est la part des chances idéales que vos coups ont préservée. Vos erreurs deviennent des problèmes à résoudre.
said-drill-score = Score : { $share } %.
chances-now = Chances pour chaque coup
chances-before = Chances à votre dernier coup

learn = Apprendre
help-rules = Glissez du doigt ou à la souris, ou appuyez sur une flèche, pour déplacer toutes les tuiles. Deux tuiles identiques fusionnent en une seule, dont vous marquez la valeur. Une nouvelle tuile apparaît alors. Atteignez 2048 pour gagner, et continuez tant qu’il reste un coup.
controls = Touches et manette
keys-move = Flèches, WASD, HJKL
keys-move-meaning = Déplacer
keys-undo-meaning = Annuler, rétablir
keys-look = Maj + flèches
keys-look-meaning = Lire une case, sans jouer
keys-read-meaning = Lire toute la grille
help-layout = Les lettres sont celles d’un clavier QWERTY et gardent leur place sur les autres : en AZERTY, WASD devient ZQSD.
help-pad = À la manette, jouez avec la croix ou le stick. Start ouvre le menu, et les boutons de tranche passent d’un bouton à l’autre.
help-credit = D’après le jeu de Gabriele Cirulli. Tout reste sur cet appareil.
drill-unlucky = Tous les coups étaient parfaits. Les nouvelles tuiles sont mal tombées.
drill-corner-block = Bloc d’angle
