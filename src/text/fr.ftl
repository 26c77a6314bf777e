### French (vous)
### Made by a model, and not yet checked by native speakers.
###
### Glossary
###   tile: tuile
###   board: grille
###   cell: case
###   move: coup
###   merge: fusionner
###   score: score
###   best: record
###   help: aide
###   hint: indice
###   undo: annuler
###   review: bilan
###   replay: replay
###   solver: solveur
###   coach: coach
###   puzzle: problème
###   drill: exercice
###   daily game: partie du jour
###   streak: série
###   challenge: défi

## Names

up = Haut
down = Bas
left = Gauche
right = Droite
grade-best = meilleur
grade-good = bon
grade-inaccuracy = imprécision
grade-mistake = erreur
grade-blunder = gaffe
grade-forced = forcé
grade-as-good = aussi bon
grade-blocked = bloqué
empty-cell = vide
list-separator = {", "}
sentence-separator = {" "}
points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}
moves = { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
}
days = { $days ->
    [one] { $days } jour
   *[other] { $days } jours
}
number = { $number }
percent = { $percent } %
seconds = { $seconds }{"\u00A0"}s
minutes = { $minutes }{"\u00A0"}min
hours-and-minutes = { $hours }{"\u00A0"}h { $minutes }{"\u00A0"}min
exact-percent = { $share } %
tile = { $tile }
stopwatch = { $digits }
shape-classic = { $rows }×{ $cols }
shape-rare = { $rows }×{ $cols }, 4 rares

## The page before the game has started, or when it cannot

page-title = 2048 : fusionnez les tuiles et apprenez à gagner
page-description = Jouez à 2048 gratuitement, sans pub ni compte. Une partie du jour, des défis entre amis et un bilan qui montre où vous avez perdu. Fonctionne hors ligne.
page-rules = Faites glisser les tuiles pour fusionner les nombres identiques et atteindre 2048. Des indices, des leçons et un solveur vous y aident. Tout reste sur votre appareil.
page-loading = Chargement du jeu…
page-no-script-title = 2048 a besoin de JavaScript
page-no-script = Autorisez JavaScript sur cette page, puis rechargez-la.
page-no-wasm-title = 2048 a besoin de WebAssembly
page-no-wasm = WebAssembly est absent ou désactivé dans ce navigateur.
page-too-old-title = Ce navigateur est trop ancien pour le jeu
page-too-old = Il faut au moins iOS 16, Safari 16, Chrome 108 ou Firefox 114.
page-not-loaded-title = Impossible de charger le jeu
page-not-loaded = Le téléchargement a échoué ou ce navigateur est trop ancien. Vérifiez la connexion et réessayez.
page-try-again = Réessayer
page-crashed-title = Un problème est survenu
page-crashed = Votre partie a été enregistrée après le dernier coup. Si recharger ne suffit pas, repartez de zéro : elle sera dans l’historique.
page-reload = Recharger
page-start-afresh = Repartir de zéro

## The first screen

score = Score
best = Record
gain = +{ $points }
hint = Indice
undo = Annuler
redo = Rétablir
new-game = Nouveau jeu
mute = Couper le son
menu = Menu
board = Grille
board-keys = Les flèches déplacent les tuiles. Maj avec une flèche lit une case, et R les lit toutes.
move-the-tiles = Déplacer les tuiles
invitation = Glissez ou utilisez les flèches. Fusionnez les tuiles identiques jusqu’à 2048.
you-made = { $tile } atteint !
win-took = { $moves ->
    [one] En { $time } et { $moves } coup
   *[other] En { $time } et { $moves } coups
}
win-on-last-move = Au dernier coup : la partie est finie.
keep-going = Continuer
play-again = Rejouer
game-over = Partie terminée
no-help = Sans aide
autoplay-sets-no-best = Pas de record en jeu automatique.
record-score = { $points ->
    [one] { $points } point, votre record
   *[other] { $points } points, votre record
}
cheer-best = Nouveau record !
cheer-first-tile = Votre premier { $tile } !
split-first = { $tile } en { $time }.
split-ahead = { $tile } en { $time } : { $gap } d’avance sur votre meilleur temps.
split-behind = { $tile } en { $time } : { $gap } de retard sur votre meilleur temps.
last-game-in-history = Votre dernière partie est dans l’historique.
go-back = Y revenir
move-limit-reached = { $moves ->
    [one] Cette partie a atteint la limite de { $moves } coup.
   *[other] Cette partie a atteint la limite de { $moves } coups.
}
dismiss = Fermer

## Challenges

challenge = Défi
beat = À battre : { $points }
rival-now = Rival à ce coup : { $points }
challenge-won = Défi remporté !
challenge-tied = Égalité !
challenge-lost = Votre rival gagne
challenge-scores = { $points } à { $rival }.
help-neither = Personne n’a eu d’aide.
help-only-you = Vous seul avez eu de l’aide.
help-only-rival = Seul votre rival a eu de l’aide.
help-both = Vous avez tous deux eu de l’aide.
help-not-you-rival-unknown = Pas d’aide pour vous ; pour votre rival, on l’ignore.
help-you-rival-unknown = Vous avez eu de l’aide ; pour votre rival, on l’ignore.
send-it-back = Riposter
challenge-left = C’est une nouvelle partie, sans adversaire.
rematch = Revanche
challenge-is-daily = Ce défi est aussi votre premier essai à la partie du jour.
challenge-shared = { $points ->
    [one] J’ai fait { $points } point à 2048. Ferez-vous mieux avec les mêmes tuiles ?
   *[other] J’ai fait { $points } points à 2048. Ferez-vous mieux avec les mêmes tuiles ?
}
challenge-answered = À 2048, j’ai fait { $points } contre vos { $rival }, avec les mêmes tuiles.
watch = Voir
shared-game = { $points ->
    [one] Une partie partagée de { $points } point
   *[other] Une partie partagée de { $points } points
}
shared-game-about = { $moves ->
    [one] Elle a atteint { $tile } et duré { $moves } coup.
   *[other] Elle a atteint { $tile } et duré { $moves } coups.
}
watch-from-start = Voir depuis le début
play-from-start = Jouer depuis le début

## What a screen reader says

said-move = { $direction }.
said-merges = Fusion : { $tiles }. Score : { $points }.
said-new-tile = Nouveau { $tile }, ligne { $row }, colonne { $col }.
said-cell = { $tile }, ligne { $row }, colonne { $col }.
said-row = Ligne { $row } : { $tiles }.
said-blocked = { $direction } : coup bloqué.
said-game-over = { $points ->
    [one] Partie terminée, avec { $points } point.
   *[other] Partie terminée, avec { $points } points.
}
said-win = Gagné : vous avez atteint { $tile } !
said-undone = { $moves ->
    [one] Annulé. { $moves } coup joué.
   *[other] Annulé. { $moves } coups joués.
}
said-new-game = Nouvelle partie.
said-resumed = Reprise de la partie.
said-hint = Indice : { $direction }.
said-coach = Le coach a intercepté ce coup.
said-autoplay-on = Jeu automatique activé. N’importe quelle touche l’arrête.
said-autoplay-off = Jeu automatique arrêté.
said-move-number = Coup { $number }.
said-graded-move = Coup { $number }, { $grade }.
said-review-done = Bilan terminé. Précision : { $accuracy } sur 100.

## Hints, the coach and autoplay

thinking = Réflexion…
how-moves-compare = Comparaison des coups
graded-move = { $direction } : { $rating }
why = Pourquoi ?
why-close = Aucun coup n’est mauvais ici. « { $best } » l’emporte de peu.
why-deep = Cela ne se voit pas encore, mais « { $best } » s’avère meilleur quelques coups plus loin.
keep-hinting = Toujours
keep-hinting-spoken = Toujours afficher les indices
coach-plain = « { $played } » met la partie en danger. « { $best } » est bien meilleur.
repeat-to-play = Répétez le coup pour le jouer quand même.
autoplay = Jeu auto
stop = Arrêter
speed = Vitesse
pace-slow = Lente
pace-brisk = Moyenne
pace-fast = Rapide
pace-max = Max
loading-solver = Chargement du solveur
loading-full-solver = Chargement du solveur complet
rough-advice = Conseil approximatif, sans le solveur complet.
get-full-solver = Obtenir (6 Mo)
full-solver-failed = Le solveur complet n’a pas pu être téléchargé : les indices et les bilans sont approximatifs.
full-solver-too-big = Cet appareil manque de mémoire pour le solveur complet : les indices et les bilans sont approximatifs.
solver-not-downloaded = Le solveur n’a pas démarré, car son téléchargement a échoué. Vérifiez la connexion.
solver-crashed = Le solveur n’a pas démarré. Réessayez ou rechargez la page.
solver-silent = Le solveur ne répond plus.
solver-other-version = Le solveur vient d’une autre version. Rechargez pour mettre à jour.
retry = Réessayer

## Why a move got its grade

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
reason-rated-lower = « { $played } » vaut environ { $percent } % de moins que « { $best } ».
reason-fewer-points-expected = { $points ->
    [one] « { $played } » rapporte environ { $points } point de moins que « { $best } », si le solveur joue la suite.
   *[other] « { $played } » rapporte environ { $points } points de moins que « { $best } », si le solveur joue la suite.
}
reason-fewer-points-exactly = { $points ->
    [one] « { $played } » rapporte en moyenne à peu près un point de moins que « { $best } », avec un jeu parfait.
   *[other] « { $played } » rapporte en moyenne { $points } points de moins que « { $best } », avec un jeu parfait.
}

## Replays

back = Retour
opening-game = Ouverture de la partie…
review = Bilan
review-is-help = Cette partie n’est pas finie : un bilan compte donc comme une aide.
step-back = Reculer
step-forward = Avancer
play = Lecture
pause = Pause
moves-played = Coup { $moves } sur { $total }
move-slider = Coup
first-tile-at = Premier { $tile }, au coup { $number }
play-from-here = Jouer d’ici
analyse-position = Analyser la position

## The review

moves-reviewed = Coups examinés
cancel = Annuler
review-stopped = { $moves ->
    [0] Arrêté avant le premier coup.
   *[other] Arrêté au coup { $moves }.
}
start-again = Recommencer
review-empty = Aucun coup n’a encore été joué.
accuracy = Précision
accuracy-so-far = Jusqu’ici
accuracy-meaning = La précision mesure à quel point vos coups sont proches de ceux du solveur, qui obtient 100.
accuracy-typical = Les joueurs simulés qui atteignent { $tile } obtiennent environ { $accuracy }.
habit-heading = Une habitude à travailler
next-step-heading = À essayer ensuite
habit-check-danger = Quand la grille est presque pleine, demandez-vous où la prochaine tuile peut tomber, et si vous pourrez encore jouer.
habit-keep-corner = Gardez votre plus grosse tuile dans son coin. Avant chaque coup, vérifiez qu’elle ne peut pas glisser.
habit-fill-row = Remplissez la ligne de vos grosses tuiles avant de glisser le long de celle-ci, pour que rien ne se faufile derrière elles.
habit-merge-big-tiles = Quand deux grosses tuiles sont alignées, fusionnez-les avant qu’une nouvelle tuile ne s’intercale.
habit-keep-order = Gardez chaque grosse tuile à côté de la valeur juste en dessous, sans petites tuiles entre elles.
habit-make-room = Quand la place manque, choisissez le coup qui fusionne le plus de tuiles.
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
chance-fell = Vos chances d’atteindre { $goal } sont tombées de { $before } % à { $after } %.
chance-change = { $before } % → { $after } %
watch-both = Voir les deux coups
played-line = Ce que vous avez joué
better-line = Avec le meilleur coup
tag-played = Joué
tag-better = Mieux
review-details = Toutes les notes, et la part du hasard
move-number = Coup { $number }
played-move = Joué : { $direction }
better-move = Mieux : { $direction }
board-after = La grille après « { $direction } »
try-again = Réessayer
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

## Lessons, puzzles and progress

lessons = Leçons
lesson-done = Terminée
lesson-corner = Le coin
lesson-row = La ligne pleine
lesson-chain = La chaîne
lesson-order = L’ordre des tuiles
lesson-room = Faire de la place
lesson-trouble = Se tirer d’affaire
idea-corner = Votre plus grosse tuile ne fusionnera pas avant longtemps : sa place est là où elle gêne le moins. Choisissez un coin et glissez vers lui chaque fois que vous le pouvez.
idea-row = Une ligne pleine et sans paire ne peut pas glisser. Une fois celle de votre plus grosse tuile remplie, vous avez trois coups sûrs au lieu de deux.
idea-chain = Quand chaque tuile touche la valeur juste au-dessus, une petite fusion déclenche toutes les autres. Commencez par la plus petite.
idea-order = Une tuile ne peut rattraper sa voisine que si leurs valeurs sont proches. Rangez les grosses par ordre décroissant, et laissez une issue aux petites égarées.
idea-room = Ce sont les cases vides qui vous gardent en vie. Sur une grille encombrée, cherchez le coup qui fusionne le plus, ou qui prépare plusieurs fusions à la fois.
idea-trouble = Quand ça tourne mal, ralentissez. Regardez où la prochaine tuile peut tomber, faites d’abord de la place, et rangez ensuite.
goal-corner = Placez le { $tile } dans un coin.
goal-make = Formez un { $tile }.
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
lesson-finished = Bravo ! La leçon est terminée. À vous d’essayer dans une partie.
show-me = Montrez-moi
take-back = Annuler le coup
next = Suivant
next-lesson = Leçon suivante
back-to-game = Retour à ma partie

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

chart-measure = Afficher
top-tile = Tuile max
slips = Faux pas pour 1 000 coups : { $habit }
games-reaching = Parties ayant atteint { $tile }
chart-needs-review = Terminez une partie et faites-en le bilan pour la voir ici.
week-of = Semaine du { $day }
weekly-average = { $measure } : moyenne par semaine

## Exact drills

drills = Exercices de finale
drills-about = Pour les experts : chaque coup est comparé au jeu parfait.
drill-two-rows = Deux lignes
drill-nine-cells = Neuf cases
drill-two-by-four = 2×4
building-table = Calcul de toutes les positions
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
exact-chances = Chances exactes d’atteindre { $tile }
assumes-locked = Ces chances supposent un jeu parfait, sans déplacer les grosses tuiles.
assumes-perfect = Ces chances supposent un jeu parfait.

## Solve my board

tile-to-place = Tuile à placer
empty-brush = Vide
no-move-left = Plus aucun coup dans cette position.
use-my-game = Utiliser ma partie
paste-position = Ou collez une position : un lien ou des lignes de nombres
share-position = Partager la position
share-exercise = Partager comme exercice
ratings-approximate = Ces notes sont approximatives : elles viennent d’une règle empirique.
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

## Panels

learn = Apprendre
close = Fermer
back-to-menu = Retour au menu
board-size = Taille de la grille
daily-game = Partie du jour
history = Historique
statistics-of = Statistiques en { $shape }
share = Partager
import-and-export = Import et export
settings = Réglages

confirm-title = Utiliser une aide ?
confirm-help = Cette partie perdra sa mention « Sans aide ».
confirm-daily = Votre résultat à la partie du jour indiquera que vous avez eu de l’aide.
use-help = Utiliser l’aide

rows = Lignes
columns = Colonnes
odds = Fréquence des 4
odds-classic = Classique : 1 sur 10
odds-rare = Rare : 1 sur 64
start-game = Jouer en { $shape }
game-goes-to-history = La partie en cours ira dans l’historique, où vous pourrez la reprendre.

daily-about = Aujourd’hui, tout le monde a les mêmes tuiles. Seul votre premier essai compte.
streak = Série
next-game-in = Prochaine dans
daily-of = Partie du { $day }
daily-with-streak = { $days ->
    [0] Partie du jour : à vous de jouer
    [one] Partie du jour : série de { $days } jour
   *[other] Partie du jour : série de { $days } jours
}
daily-other-day = Ce sont les tuiles du { $day }, pas celles d’aujourd’hui.
daily-today = Jouer celle du jour
daily-unhelped = Premier essai, sans aide
daily-helped = Premier essai, avec aide
day-played = { $day }, joué
previous-month = Mois précédent
next-month = Mois suivant
daily-play = Jouer la partie du jour
daily-resume = Reprendre celle du jour
share-result = Partager le résultat
see-result = Voir le résultat
daily-shared =
    2048 du jour, { $day }
    { $squares }
result-shared = { $points ->
    [one] { $points } point, tuile max { $tile }
   *[other] { $points } points, tuile max { $tile }
}
result-shared-with-help = { $points ->
    [one] { $points } point avec aide, tuile max { $tile }
   *[other] { $points } points avec aide, tuile max { $tile }
}
daily-shared-streak = { $days ->
    [one] 🔥 { $days } jour
   *[other] 🔥 { $days } jours d’affilée
}

history-empty = Vos parties s’afficheront ici, terminées ou non.
history-no-match = Vous n’avez aucune partie de ce type.
filter-all = Toutes
filter-starred = Favoris
filter-unfinished = En cours
sort-by = Trier par
order-latest = Date
star = Favori
with-accuracy = Précision { $accuracy }
history-loading = Recherche de vos parties…
show-more = Voir plus
show-earlier-versions = Voir les anciennes versions
show-games = Voir mes parties
earlier-versions-about = Des sauvegardes ont ramené ces parties telles qu’elles étaient avant une annulation. Elles ne comptent pas dans les statistiques.
playing-now = Partie actuelle
imported = Importée
daily = Du jour
with-top-tile = Tuile max { $tile }
last-position = Sa dernière position
resume = Reprendre
delete = Supprimer
games-deleted = { $games ->
    [one] Partie supprimée. Vos records ne changent pas.
   *[other] { $games } parties supprimées. Vos records ne changent pas.
}
undo-delete = Annuler
games-restored = { $games ->
    [one] Partie restaurée.
   *[other] { $games } parties restaurées.
}

games = Parties
best-without-help = Record sans aide
finished-games = Terminées
average = Moyenne
no-figure = –
tiles-reached = Tuiles atteintes
fastest-times = Meilleurs temps

share-game = Toute la partie
share-game-about = Un lien vers le replay de tous les coups.
share-this-position = Cette position
share-this-position-about = Un lien pour jouer à partir de cette grille.
share-challenge = Un défi
share-challenge-about = Un ami reçoit les mêmes tuiles et tente de vous battre.
a-picture = Une image
a-picture-about = Cette grille, avec un lien vers la partie.
share-picture = Partager une image
picture-saved = Image enregistrée et lien copié.
embed = Intégrer à votre site
embed-about = Le code d’intégration, avec ce thème.
more-ways = Plus
save-for-verse = Enregistrer pour 2048verse
save-for-verse-about = Cette partie, en fichier de replay.
nothing-is-uploaded = La partie tient dans le lien. Rien n’est mis en ligne.
copied = Copié dans le presse-papiers.
copy-by-hand = Le presse-papiers est inaccessible. Copiez ceci à la main :

import-file = Importer un fichier
import-file-about = Une sauvegarde ou un replay. Vous pouvez aussi déposer le fichier sur la page.
export-everything = Tout exporter
export-everything-about = Parties, records et réglages, en un seul fichier.
paste-replay = Ou collez un replay ou un lien
open = Ouvrir
import-limits = L’import ne fait qu’ajouter : aucune partie n’est effacée, aucun record ne baisse. Une sauvegarde peut être de toute taille. Un replay est limité à 16 Mo et 2 000 000 de coups.

language = Langue
language-automatic = Celle du navigateur
language-note = Les traductions sont faites par un modèle d’IA et n’ont pas encore été relues par des locuteurs natifs.
language-failed = Impossible de télécharger la langue choisie.
theme = Thème
theme-system = Système
theme-light = Clair
theme-dark = Sombre
theme-contrast = Contraste
theme-classic = Classique
animation = Animation
motion-off = Aucune
motion-fast = Rapide
motion-normal = Normale
motion-slow = Lente
aids = Annulation et indices
aids-about = Et le jeu automatique. Désactivez-les pour jouer sans filet.
coach = Coach
coach-about = Intercepte une gaffe et vous avertit, au plus deux fois en 100 coups. Un avertissement compte comme une aide.
clock = Chrono
clock-about = Affiche votre temps et, à chaque grosse tuile, le compare à votre record.
on-screen-arrows = Flèches à l’écran
on-screen-arrows-about = Des boutons pour les quatre directions.
vibration = Vibration
vibration-about = Une légère vibration à chaque coup, si l’appareil le permet.
letter-keys = Touches de lettres
letter-keys-about = WASD (ZQSD en AZERTY), HJKL et les raccourcis.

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

## Storage, backups and files

journal-failing = Le stockage est bloqué ou plein : vos coups ne sont pas enregistrés au fil du jeu.
archive-failing = Le stockage est bloqué, plein ou défaillant : les parties ne sont pas enregistrées dans l’historique.
notes-not-saved = Le stockage est bloqué, plein ou défaillant : problèmes, leçons et favoris ne sont gardés que pour cette visite.
archive-refused = Action impossible : le stockage est bloqué, plein ou défaillant.
game-missing = Cette partie n’est pas sur cet appareil.
screen-missing = Cette adresse ne correspond à aucun écran du jeu.
save-damaged = Un enregistrement endommagé n’a pas pu être lu. Il est conservé tel quel.
save-newer = Un enregistrement d’une version plus récente n’a pas pu être lu. Il est conservé tel quel.
save-salvaged = { $moves ->
    [one] Une partie enregistrée était endommagée. { $moves } coup a été récupéré, et le reste est mis de côté.
   *[other] Une partie enregistrée était endommagée. { $moves } coups ont été récupérés, et le reste est mis de côté.
}
save-forked = Cette partie a aussi été jouée dans un autre onglet. Les deux versions sont dans l’historique.
export = Exporter
export-partial = L’historique n’a pas pu être lu : le fichier ne contient que les parties accessibles à cette page.
download-failed = Le navigateur a refusé d’enregistrer le fichier.
backup-due = { $games ->
    [one] Vous avez { $games } partie, conservée uniquement dans ce navigateur. Une sauvegarde la met à l’abri.
   *[other] Vous avez { $games } parties, conservées uniquement dans ce navigateur. Une sauvegarde les met à l’abri.
}
installed-apart = Cette appli garde ses parties à part. Pour retrouver les vôtres, exportez-les depuis le navigateur et importez le fichier ici.
import = Importer
importing = Importation…
exporting = Exportation…
upgrading = Transfert de vos parties vers le nouvel historique…
backup-merged = { $games ->
    [one] Sauvegarde lue : { $games } partie. Nouvelles ici : { $added }.
   *[other] Sauvegarde lue : { $games } parties. Nouvelles ici : { $added }.
}
backup-named = « { $name } » a été importé.
backup-settings-differ = Ses réglages diffèrent des vôtres.
use-its-settings = Les utiliser
backup-stopped = L’import de « { $name } » s’est arrêté. Parties importées : { $kept } sur { $games }.
replay-kept = « { $name } » est dans l’historique.
link-passed-over = « { $name } » lance une partie : ouvrez-le séparément.

## Refusals. One sentence says what was refused, and the next says why.

link-refused = Impossible d’ouvrir ce lien.
text-refused = Impossible d’ouvrir ce texte.
file-refused = Impossible d’ouvrir « { $name } ».
position-refused = Impossible de lire cette position.
start-refused = Impossible de commencer une partie ici.
verse-refused = Impossible d’exporter cette partie.
cause-size-syntax = La taille s’écrit lignes x colonnes, comme 4x4.
cause-size-range = Il faut de 2 à 8 lignes et colonnes.
cause-odds = La fréquence des 4 doit être « classic » ou « rare ».
cause-direction = La direction doit être « up », « down », « left » ou « right ».
cause-cell-count = Une grille { $rows }×{ $cols } a { $cells } cases, et non { $found }.
cause-cell-syntax = Une case s’écrit 0-9 ou a-z, et non « { $letter } ».
cause-tiles-too-large = La somme des tuiles ne peut pas dépasser 2^35.
cause-seed = Une graine est un nombre entier de 0 à 18446744073709551615.
cause-date = Une partie du jour est désignée par une date à partir de 1970, comme 2026-12-25.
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
cause-unreadable = Le navigateur n’a pas pu le lire, ou c’est un dossier.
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
