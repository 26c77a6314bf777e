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

up = Haut
down = Bas
left = Gauche
right = Droite
empty-cell = vide
list-separator = {", "}
sentence-separator = {" "}
points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}
percent = { $percent } %
stopwatch = { $digits }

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
record-score = { $points ->
    [one] { $points } point, votre record
   *[other] { $points } points, votre record
}
cheer-best = Nouveau record !
last-game-in-history = Votre dernière partie est dans l’historique.
go-back = Y revenir
move-limit-reached = { $moves ->
    [one] Cette partie a atteint la limite de { $moves } coup.
   *[other] Cette partie a atteint la limite de { $moves } coups.
}
dismiss = Fermer

beat = À battre : { $points }
send-it-back = Riposter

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

retry = Réessayer

review = Bilan

goal-make = Formez un { $tile }.

daily-of = Partie du { $day }
see-result = Voir le résultat
share-picture = Partager une image
language-failed = Impossible de télécharger la langue choisie.
features-loading = Chargement…
features-failed = Le menu et les indices n’ont pas pu être chargés. La partie peut continuer.

journal-failing = Le stockage est bloqué ou plein : vos coups ne sont pas enregistrés au fil du jeu.
archive-failing = Le stockage est bloqué, plein ou défaillant : les parties ne sont pas enregistrées dans l’historique.
notes-not-saved = Le stockage est bloqué, plein ou défaillant : problèmes, leçons et favoris ne sont gardés que pour cette visite.
game-missing = Cette partie n’est pas sur cet appareil.
save-damaged = Un enregistrement endommagé n’a pas pu être lu. Il est conservé tel quel.
save-newer = Un enregistrement d’une version plus récente n’a pas pu être lu. Il est conservé tel quel.
save-salvaged = { $moves ->
    [one] Une partie enregistrée était endommagée. { $moves } coup a été récupéré, et le reste est mis de côté.
   *[other] Une partie enregistrée était endommagée. { $moves } coups ont été récupérés, et le reste est mis de côté.
}
save-forked = Cette partie a aussi été jouée dans un autre onglet. Les deux versions sont dans l’historique.
export = Exporter
installed-apart = Cette appli garde ses parties à part. Pour retrouver les vôtres, exportez-les depuis le navigateur et importez le fichier ici.
import = Importer
new-version = Une nouvelle version du jeu est disponible.
reload = Recharger
game-not-allowed = Ce site n’autorise ici que ses propres parties.
not-first-try = Pas le premier essai
with-top-tile = Tuile max { $tile }
standing-practice = Entraînement
standing-autoplay = Entraînement, en jeu auto
