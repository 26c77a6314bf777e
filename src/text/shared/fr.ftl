grade-best = meilleur
grade-good = bon
grade-inaccuracy = imprécision
grade-mistake = erreur
grade-blunder = gaffe
grade-forced = forcé
grade-as-good = aussi bon
grade-blocked = bloqué
number = { $number }
seconds = { $seconds }{"\u00A0"}s
minutes = { $minutes }{"\u00A0"}min
hours-and-minutes = { $hours }{"\u00A0"}h { $minutes }{"\u00A0"}min
exact-percent = { $share } %
shape-classic = { $rows }×{ $cols }
shape-rare = { $rows }×{ $cols }, 4 rares

watch = Voir

said-hint = Indice : { $direction }.

thinking = Réflexion…
how-moves-compare = Comparaison des coups
graded-move = { $direction } : { $rating }
why-close = Aucun coup n’est mauvais ici. « { $best } » l’emporte de peu.
why-deep = Cela ne se voit pas encore, mais « { $best } » s’avère meilleur quelques coups plus loin.
autoplay = Jeu auto
stop = Arrêter
speed = Vitesse
pace-slow = Lente
pace-brisk = Moyenne
pace-fast = Rapide
pace-max = Max
loading-solver = Chargement du solveur
loading-solver-from = Chargement du solveur pour les tuiles dès { $tile }
solver-not-downloaded = Le solveur n’a pas démarré, car son téléchargement a échoué. Vérifiez la connexion.
solver-size-not-downloaded = Le solveur des grilles { $rows }×{ $cols } n’a pas été téléchargé. Vérifiez la connexion.
solver-tiles-not-downloaded = Le solveur pour les tuiles dès { $tile } n’a pas été téléchargé. Vérifiez la connexion.
solver-too-big = Cet appareil manque de mémoire pour le solveur à ce stade de la partie.
solver-crashed = Le solveur n’a pas démarré. Réessayez ou rechargez la page.
solver-silent = Le solveur ne répond plus.

reason-only-move = « { $played } » est le seul coup possible.
reason-best-move = « { $played } » est le meilleur coup.
reason-as-good = « { $played } » est aussi bon que « { $best } », le meilleur coup.
reason-risk = « { $played } » peut mettre fin à la partie d’ici trois coups : { $risk } % de risque, même en jouant au plus sûr. Avec « { $best } », c’est { $other } %.
reason-corner = « { $played } » sort le { $tile } de son coin. « { $best } » l’y laisse.
reason-corner-taken = « { $played } » sort le { $tile } de son coin et laisse un { $intruder } se glisser derrière. « { $best } » préserve le coin.
reason-gap = « { $played } » déloge le { $tile } de sa place au bord. « { $best } » garde cette case occupée.
reason-gap-taken = « { $played } » déloge le { $tile } de sa place au bord et laisse un { $intruder } se glisser derrière. « { $best } » garde cette case occupée.
reason-missed-merge = « { $played } » rate la fusion de deux { $tile }, contrairement à « { $best } ».
reason-crowded = { $cells ->
    [one] « { $played } » ne laisse que { $cells } case vide pour la nouvelle tuile. « { $best } » en laisse { $other }.
   *[other] « { $played } » ne laisse que { $cells } cases vides pour la nouvelle tuile. « { $best } » en laisse { $other }.
}
reason-stuck = « { $played } » risque de ne vous laisser aucun coup qui garde le { $tile } dans son coin. Cela arrive dans { $risk } % des cas, contre { $other } % après « { $best } ».
reason-open-row = « { $played } » laisse un trou dans la rangée de votre { $tile }. Après « { $best } », elle est pleine.
reason-open-row-forced = { $moves ->
    [one] « { $played } » laisse un trou dans la rangée de votre { $tile }, et { $moves } coup plus tard vous avez dû le sortir de son coin. Après « { $best } », cette rangée est pleine.
   *[other] « { $played } » laisse un trou dans la rangée de votre { $tile }, et { $moves } coups plus tard vous avez dû le sortir de son coin. Après « { $best } », cette rangée est pleine.
}
reason-chain = « { $played } » rate une chaîne. Après « { $best } », les tuiles sont prêtes à fusionner, depuis une paire de { $smaller } jusqu’à former un { $tile }.
reason-pair-apart = « { $played } » laisse vos deux { $tile } séparés. Avec « { $best } », ils sont côte à côte, prêts à fusionner.
reason-order = « { $played } » casse l’ordre : le { $smaller } est séparé du { $tile }. Avec « { $best } », ils sont côte à côte.
reason-trapped = « { $played } » laisse une petite tuile, le { $tile }, coincée entre de plus grosses. « { $best } » l’évite.
reason-corner-missed = « { $played } » rate l’occasion de mettre le { $tile } dans un coin. « { $best } » l’y place.
reason-middle = « { $played } » laisse le { $tile } au milieu, où il gêne tout. Avec « { $best } », il est au bord.
reason-fewer-pairs = { $count ->
    [0] « { $played } » ne laisse aucune paire à fusionner. « { $best } » en laisse { $other }.
    [one] « { $played } » ne laisse que { $count } paire à fusionner. « { $best } » en laisse { $other }.
   *[other] « { $played } » ne laisse que { $count } paires à fusionner. « { $best } » en laisse { $other }.
}
reason-lower-chance = { $goal } est plus dur à atteindre après « { $played } » qu’après « { $best } ».
reason-exact = « { $played } » laisse { $share } % de chances, contre { $rest } % pour « { $best } ».
reason-less-safe = « { $played } » offre moins de chances que « { $best } » de survivre aux prochains coups.

back = Retour
play-from-here = Jouer d’ici

cancel = Annuler
habit-check-danger = Quand la grille est presque pleine, demandez-vous où la prochaine tuile peut tomber, et si vous pourrez encore jouer.
habit-keep-corner = Gardez votre plus grosse tuile dans son coin. Avant chaque coup, vérifiez qu’elle ne peut pas glisser.
habit-fill-row = Remplissez la ligne de vos grosses tuiles avant de glisser le long de celle-ci, pour que rien ne se faufile derrière elles.
habit-merge-big-tiles = Quand deux grosses tuiles sont alignées, fusionnez-les avant qu’une nouvelle tuile ne s’intercale.
habit-keep-order = Gardez chaque grosse tuile à côté de la valeur juste en dessous, sans petites tuiles entre elles.
habit-make-room = Quand la place manque, choisissez le coup qui fusionne le plus de tuiles.
chance-fell = Vos chances d’atteindre { $goal } sont tombées de { $before } % à { $after } %.
played-move = Joué : { $direction }
better-move = Mieux : { $direction }
board-after = La grille après « { $direction } »
try-again = Réessayer

lesson-corner = Le coin
lesson-row = La ligne pleine
lesson-chain = La chaîne
lesson-order = L’ordre des tuiles
lesson-room = Faire de la place
lesson-trouble = Se tirer d’affaire

building-table = Calcul de toutes les positions
exact-chances = Chances exactes d’atteindre { $tile }
assumes-locked = Ces chances supposent un jeu parfait, sans déplacer les grosses tuiles.
assumes-perfect = Ces chances supposent un jeu parfait.

no-move-left = Plus aucun coup dans cette position.

close = Fermer
back-to-menu = Retour au menu
board-size = Taille de la grille
share = Partager
confirm-title = Utiliser une aide ?
confirm-help = Cette partie perdra sa mention « Sans aide ».
confirm-daily = Votre résultat à la partie du jour indiquera que vous avez eu de l’aide.
use-help = Utiliser l’aide
rows = Lignes
columns = Colonnes
odds = Fréquence des 4
odds-classic = Classique : 1 sur 10
odds-rare = Rare : 1 sur 64
result-shared = { $points ->
    [one] { $points } point, tuile max { $tile }
   *[other] { $points } points, tuile max { $tile }
}
last-position = Sa dernière position
resume = Reprendre
picture-saved = Image enregistrée et lien copié.
more-ways = Plus
copied = Copié dans le presse-papiers.
copy-by-hand = Le presse-papiers est inaccessible. Copiez ceci à la main :
open = Ouvrir
coach = Coach
coach-about = Intercepte une gaffe et vous avertit, au plus deux fois en 100 coups. Un avertissement compte comme une aide.

archive-refused = Action impossible : le stockage est bloqué, plein ou défaillant.
screen-missing = Cette adresse ne correspond à aucun écran du jeu.
download-failed = Le navigateur a refusé d’enregistrer le fichier.
importing = Importation…
exporting = Exportation…
upgrading = Transfert de vos parties vers le nouvel historique…

cause-size-syntax = La taille s’écrit lignes x colonnes, comme 4x4.
cause-size-range = Il faut de 2 à 8 lignes et colonnes.
cause-odds = La fréquence des 4 doit être « classic » ou « rare ».
cause-direction = La direction doit être « up », « down », « left » ou « right ».
cause-cell-count = Une grille { $rows }×{ $cols } a { $cells } cases, et non { $found }.
cause-cell-syntax = Une case s’écrit 0-9 ou a-z, et non « { $letter } ».
cause-tiles-too-large = La somme des tuiles ne peut pas dépasser 2^35.
cause-seed = Une graine est un nombre entier de 0 à 18446744073709551615.
cause-goal = L’objectif est une tuile de 4 ou plus, comme 512.
cause-no-tiles = Il faut au moins une tuile sur la grille.
cause-autoplay = Le jeu automatique n’accepte que « max ».
cause-empty = Le contenu est vide.
cause-foreign = Ce n’est ni un replay, ni un lien, ni une sauvegarde de 2048.
cause-other-format = C’est un replay 2048next, un format que ce jeu ne lit pas.
cause-newer = Le contenu vient d’une version plus récente du jeu.
cause-cut-off = { $moves ->
    [0] Le contenu est coupé avant le premier coup.
   *[other] Le contenu est coupé au coup { $number }.
}
cause-damaged = Le contenu est endommagé ou coupé : sa somme de contrôle ne correspond pas.
cause-stray = { $number ->
    [0] Le début contient un « { $letter } » en trop.
   *[other] Le coup { $number } contient un « { $letter } » en trop.
}
cause-idle-move = Le coup { $number } n’est pas valide, car il ne déplace aucune tuile.
cause-illegal-tile = { $number ->
    [0] Une tuile de départ n’est pas un 2 ou un 4 sur une case vide.
   *[other] Le coup { $number } n’est pas valide, car sa nouvelle tuile n’est pas un 2 ou un 4 sur une case vide.
}
cause-too-many-moves = La limite de 2 000 000 de coups est dépassée.
cause-too-large = La limite de 16 Mo est dépassée.
cause-not-for-verse = Un replay 2048verse commence avec deux petites tuiles, sur une grille de 8×8 au plus.
cause-backup-cut-off = { $games ->
    [one] La sauvegarde est coupée après { $games } partie.
   *[other] La sauvegarde est coupée après { $games } parties.
}
cause-backup-place = { $games ->
    [one] L’erreur survient après { $games } partie.
   *[other] L’erreur survient après { $games } parties.
}
cause-not-a-tile = « { $word } » n’est pas une tuile. Une tuile vaut 2, 4, 8, etc., et une case vide s’écrit 0 ou avec un point.
cause-ragged = Les lignes n’ont pas toutes le même nombre de cases : la ligne { $row } en a { $found }, et la première { $cells }.
cause-no-shape = { $found ->
    [one] Il y a { $found } case, ce qui ne fait pas une grille. Allez à la ligne après chaque rangée.
   *[other] Il y a { $found } cases, ce qui ne fait pas une grille carrée. Allez à la ligne après chaque rangée.
}
cause-two-readings = « { $word } » peut se lire de deux façons. Écrivez les nombres des tuiles séparés par des espaces, avec 0 pour une case vide.
cause-too-long = Le texte est trop long pour une seule position.
daily-unhelped = Premier essai, sans aide
daily-helped = Premier essai, avec aide
challenge = Défi
with-help = Avec aide
link-is-long = Certaines messageries coupent un lien si long. Un fichier ouvre la même partie.
save-as-file = Enregistrer
frame-forgets = Safari peut oublier les parties jouées dans un autre site.
open-own-page = Ouvrir le jeu
tile = { $tile }
cause-open-fun-game = C’est un replay 2048 Open Fun Game (andstatus), un format que ce jeu ne lit pas.
take-lesson = Leçon : { $lesson }
take-puzzles = Trois problèmes : { $lesson }
play-a-game = Jouer une partie
take-drill = Travailler une finale
grade-doubtful = douteux
study-barred = Ce site ne le permet qu’une fois la partie terminée.
grades-approximate = Ces notes sont approximatives : ici, le solveur n’est pas assez fort pour en être sûr.
link-refused = Impossible d’ouvrir ce lien.
standing-replay = Replay
reason-deep = Cela ne se voit pas encore, mais « { $best } » s’avère meilleur que « { $played } » quelques coups plus loin.
level = { $tile } atteint dans { $made } de vos { $of } dernières parties.
take-stage = S’exercer de { $tile } à { $goal }
frame-may-block-files = Si aucun fichier n’est arrivé, ce site bloque les téléchargements de son cadre.
copy-as-text = Copier en texte
start-over = Recommencer
