shared-game = { $points ->
    [one] Une partie partagée de { $points } point
   *[other] Une partie partagée de { $points } points
}
shared-game-about = { $moves ->
    [one] Elle a atteint { $tile } et duré { $moves } coup.
   *[other] Elle a atteint { $tile } et duré { $moves } coups.
}
watch-from-start = Voir depuis le début

said-move-number = Coup { $number }.
said-graded-move = Coup { $number }, { $grade }.
said-review-done = Bilan terminé. Précision : { $accuracy } sur 100.

opening-game = Ouverture de la partie…
review-is-help = Cette partie n’est pas finie : un bilan compte donc comme une aide.
step-back = Reculer
step-forward = Avancer
play = Lecture
pause = Pause
moves-played = Coup { $moves } sur { $total }
move-slider = Coup
first-tile-at = Premier { $tile }, au coup { $number }
analyse-position = Analyser la position

moves-reviewed = Coups examinés
review-stopped = { $moves ->
    [0] Arrêté avant le premier coup.
   *[other] Arrêté au coup { $moves }.
}
review-empty = Aucun coup n’a encore été joué.
accuracy-so-far = Jusqu’ici
accuracy-meaning = La précision mesure à quel point vos coups sont proches de ceux du solveur, qui obtient 100.
next-step-heading = À essayer ensuite
turning-points = Les tournants de la partie
best-moment = Coup d’éclat
best-moment-plain = Votre meilleur moment : « { $played } » était bien meilleur que tout autre coup.
chance-key = Pour un joueur simulé qui joue comme vous ici.
chance-change = { $before } % → { $after } %
watch-both = Voir les deux coups
played-line = Ce que vous avez joué
better-line = Avec le meilleur coup
tag-played = Joué
tag-better = Mieux
move-number = Coup { $number }
outlook = Perspectives
outlook-key = Plus c’est haut, plus c’est sûr, si le solveur joue la suite.
chart-described = Au fil de la partie, de 0 (perdue) à 100.
chart-low = Vers le coup { $number }, descend à { $percent }.
previous-mistake = Erreur précédente
next-mistake = Erreur suivante
step-for-grades = Glissez sur le graphique ou avancez pas à pas pour voir la note de chaque coup.
luck-heading = Talent et hasard
luck-unkind = Ce qui a joué contre vous vient à { $percent } % de vos coups et à { $other } % de l’emplacement des nouvelles tuiles.
luck-very-kind = Les nouvelles tuiles sont bien tombées et vous ont rapporté plus que vos coups n’ont coûté.
luck-kind = Les nouvelles tuiles sont bien tombées et vous ont rendu { $percent } % de ce que vos coups ont coûté.
lost-by-moves = Perdu en jouant
lost-by-luck = Perdu par malchance
helped-by-luck = Gagné par chance
shared-from-position = Elle part d’une position, et ses points comptent à partir de là.
story-made = Vous avez atteint { $tile }.
story-won = Vous avez gagné, et atteint { $tile }.
story-best = C’est votre record, et vous avez atteint { $tile }.
story-reached = Cette partie a atteint { $tile }.
find-better = Trouverez-vous mieux au coup { $number } ?
chance-of = Vos chances d’atteindre { $goal }
try-to-beat = Tenter de la battre
steepest-fall = À la plus forte chute, vers le coup { $number }, aucun coup n’était nettement meilleur.
lasted-corner = { $rest ->
    [0] Votre plus grosse tuile est restée hors des coins pendant les { $of } derniers coups.
   *[other] Votre plus grosse tuile est restée hors des coins pendant { $moves } des { $of } derniers coups.
}
lasted-row = { $rest ->
    [0] Vos deux plus grosses tuiles n’étaient pas alignées pendant les { $of } derniers coups.
   *[other] Vos deux plus grosses tuiles n’étaient pas alignées pendant { $moves } des { $of } derniers coups.
}
lasted-apart = { $rest ->
    [0] Vos tuiles { $tile } sont restées séparées pendant les { $of } derniers coups, sans pouvoir fusionner.
   *[other] Vos tuiles { $tile } sont restées séparées pendant { $moves } des { $of } derniers coups, sans pouvoir fusionner.
}
lasted-buried = { $rest ->
    [0] Une petite tuile est restée coincée entre de grosses pendant les { $of } derniers coups.
   *[other] Une petite tuile est restée coincée entre de grosses pendant { $moves } des { $of } derniers coups.
}
lasted-crowded = { $rest ->
    [0] La grille est restée presque pleine pendant les { $of } derniers coups.
   *[other] La grille est restée presque pleine pendant { $moves } des { $of } derniers coups.
}
story-began = Cela a commencé avec « { $played } » au coup { $number }.
story-example = Le coup { $number } en est un exemple : vous avez joué « { $played } », et pouviez l’éviter.
story-preceded = C’est arrivé juste après une erreur : « { $played } » au coup { $number }.
story-missed-corner = Au coup { $number }, vous avez joué « { $played } », alors qu’elle pouvait être dans un coin.
story-cornered = { $tenths ->
    [0] Votre plus grosse tuile n’a presque jamais été dans un coin.
    [one] Votre plus grosse tuile n’a été dans un coin que { $tenths } coup sur 10.
   *[other] Votre plus grosse tuile n’a été dans un coin que { $tenths } coups sur 10.
}
story-ended = { $moves ->
    [0] « { $played } » au coup { $number } a coûté cher, et la partie s’est arrêtée là.
    [one] « { $played } » au coup { $number } a coûté cher, et la partie a pris fin { $moves } coup plus tard.
   *[other] « { $played } » au coup { $number } a coûté cher, et la partie a pris fin { $moves } coups plus tard.
}
story-luck = La fin tient à la malchance. Après le coup { $number }, la partie avait { $percent }{"\u00A0"}% de chances de durer plus longtemps.
story-unclear = { $moves ->
    [one] Impossible de dire pourquoi tout s’est arrêté au coup { $number } : ce coup n’était pas une erreur.
   *[other] Impossible de dire pourquoi tout s’est arrêté au coup { $number } : aucun des { $moves } derniers coups n’était une erreur.
}
accuracy = Précision
story-better = « { $best } » l’aurait évité.
story-left-corner = Au coup { $number }, elle était dans un coin, et «{"\u00A0"}{ $played }{"\u00A0"}» l’en a sortie.
