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
start-again = Recommencer
review-empty = Aucun coup n’a encore été joué.
accuracy-so-far = Jusqu’ici
accuracy-meaning = La précision mesure à quel point vos coups sont proches de ceux du solveur, qui obtient 100.
accuracy-typical = Les joueurs simulés qui atteignent { $tile } obtiennent environ { $accuracy }.
habit-heading = Une habitude à travailler
next-step-heading = À essayer ensuite
habit-cost = { $games ->
    [one] Cela vous a coûté cher { $times } fois dans cette partie.
   *[other] Cela vous a coûté cher { $times } fois d’après vos { $games } derniers bilans.
}
habit-no-pattern = Vos erreurs ne montrent pas encore de tendance. Faites le bilan de quelques parties de plus.
take-lesson = Leçon : { $lesson }
habit-none = Aucune habitude ne vous a vraiment nui. Continuez ainsi.
turning-points = Les tournants de la partie
no-turning-point = Aucun coup n’a décidé de la partie à lui seul. Vos chances ont fondu peu à peu.
best-moment = Coup d’éclat
best-moment-chance = Votre meilleur moment : « { $played } » a maintenu à { $chance } % vos chances d’atteindre { $goal }. Tout autre coup laissait { $other } % au mieux.
best-moment-plain = Votre meilleur moment : « { $played } » était bien meilleur que tout autre coup.
chance-heading = Vos chances d’obtenir la prochaine grosse tuile
chance-key = Pour un joueur simulé qui joue comme vous ici et atteint d’ordinaire { $usual }.
chance-change = { $before } % → { $after } %
watch-both = Voir les deux coups
played-line = Ce que vous avez joué
better-line = Avec le meilleur coup
tag-played = Joué
tag-better = Mieux
review-details = Toutes les notes, et la part du hasard
move-number = Coup { $number }
no-clear-answer = Il n’y a pas de réponse nette ici : cette position ne peut pas servir de problème.
outlook = Perspectives
outlook-key = Plus c’est haut, plus c’est sûr, si le solveur joue la suite. Les nombres en bas sont les nouvelles tuiles max.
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
review-approximate = Ces notes sont approximatives : sur cette grille, le solveur n’a qu’une règle empirique.
review-rough = Ce bilan n’est qu’approximatif, faute de solveur complet.
shared-from-position = Elle part d’une position, et ses points comptent à partir de là.
