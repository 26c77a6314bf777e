export-partial = L’historique n’a pas pu être lu : le fichier ne contient que les parties accessibles à cette page.
backup-due = { $games ->
    [one] Vous avez { $games } partie, conservée uniquement dans ce navigateur. Une sauvegarde la met à l’abri.
   *[other] Vous avez { $games } parties, conservées uniquement dans ce navigateur. Une sauvegarde les met à l’abri.
}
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

text-refused = Impossible d’ouvrir ce texte.
file-refused = Impossible d’ouvrir « { $name } ».
cause-unreadable = Le navigateur n’a pas pu le lire, ou c’est un dossier.
backup-has-deleted = Celles que vous avez supprimées sont dans Supprimées récemment.
