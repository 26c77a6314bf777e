coach-plain = « { $played } » met la partie en danger. « { $best } » est bien meilleur.
repeat-to-play = Coup retenu. Répétez-le pour le jouer.
