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
next-step-heading = À essayer ensuite
turning-points = Les tournants de la partie
best-moment = Coup d’éclat
best-moment-chance = Votre meilleur moment : « { $played } » a maintenu à { $chance } % vos chances d’atteindre { $goal }. Tout autre coup laissait { $other } % au mieux.
best-moment-plain = Votre meilleur moment : « { $played } » était bien meilleur que tout autre coup.
chance-key = Pour un joueur simulé qui joue comme vous ici et atteint d’ordinaire { $usual }.
chance-change = { $before } % → { $after } %
watch-both = Voir les deux coups
played-line = Ce que vous avez joué
better-line = Avec le meilleur coup
tag-played = Joué
tag-better = Mieux
review-details = Toutes les notes, et la part du hasard
move-number = Coup { $number }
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
shared-from-position = Elle part d’une position, et ses points comptent à partir de là.
story-made = Vous avez atteint { $tile }.
story-won = Vous avez gagné, et atteint { $tile }.
story-best = C’est votre record, et vous avez atteint { $tile }.
story-reached = Cette partie a atteint { $tile }.
cause-corner = Au coup { $number }, le { $tile } a quitté son coin, et la plus grosse tuile ne s’est plus fixée dans aucun.
cause-no-corner = Dès le coup { $number }, le { $tile } est resté hors des coins, à gêner les autres tuiles.
cause-row = Au coup { $number }, le { $tile } s’est retrouvé hors de la ligne du { $top }, et la grande rangée n’a jamais été réparée.
cause-buried = Au coup { $number }, un { $tile } a été enfoui parmi de grosses tuiles, et il y est resté.
cause-apart = Dès le coup { $number }, deux tuiles { $tile } sont restées séparées, sans pouvoir fusionner.
cause-crowded = Dès le coup { $number }, la grille est restée encombrée, jusqu’au blocage.
cause-blunder = Un seul coup coûteux y a mis fin : le coup { $number }.
cause-luck = La fin tient à la malchance : les nouvelles tuiles ont fait plus de mal que les coups, surtout au coup { $number }.
cause-forced = L’erreur à l’origine était le coup { $number }.
find-better = Trouverez-vous mieux au coup { $number } ?
escape = Sans conséquence
corner-held = Vous avez gardé le coin à chaque coup, { $moves } en tout.
habit-slips = { $times ->
    [0] { $lesson } : aucun écart coûteux dans cette partie.
    [one] { $lesson } : { $times } écart dans cette partie.
   *[other] { $lesson } : { $times } écarts dans cette partie.
}
chance-of = Vos chances d’atteindre { $goal }
try-to-beat = Tenter de la battre
