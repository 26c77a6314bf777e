moves = { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
}

chart-measure = Afficher
top-tile = Tuile max

history = Historique
statistics-of = Statistiques en { $shape }
import-and-export = Import et export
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
daily = Du jour
delete = Supprimer
undo-delete = Annuler
games = Parties
best-without-help = Record sans aide
finished-games = Terminées
average = Moyenne
no-figure = –
tiles-reached = Tuiles atteintes
fastest-times = Meilleurs temps
import-file = Importer un fichier
import-file-about = Une sauvegarde ou un replay. Vous pouvez aussi déposer le fichier sur la page.
export-everything = Tout exporter
export-everything-about = Parties, records et réglages, en un seul fichier.
paste-replay = Ou collez un replay ou un lien
import-limits = L’import ne fait qu’ajouter : aucune partie n’est effacée, aucun record ne baisse. Une sauvegarde peut être de toute taille. Un replay est limité à 16 Mo et 2 000 000 de coups.
game-deleted = Déplacée dans Supprimées récemment. Vos records sont intacts.
game-restored = La partie est de retour.
recently-deleted = Supprimées récemment
recently-deleted-about = Une partie supprimée reste ici 30 jours.
restore = Restaurer
history-unreadable = Impossible de lire toutes vos parties pour le moment.
reply-to-challenge = Réponse à un défi
more-statistics = Plus de chiffres, autres grilles
