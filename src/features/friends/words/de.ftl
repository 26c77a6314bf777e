challenge-shared = Meine Punktzahl bei 2048: { $points }. Schlägst du mich mit denselben Kacheln?
challenge-answered = Ich habe in 2048 mit denselben Kacheln { $points } gegen deine { $rival } geholt.

share-game = Das ganze Spiel
share-game-about = Ein Link zum Replay mit allen Zügen.
share-this-position = Diese Stellung
share-this-position-about = Ein Link, um ab hier weiterzuspielen.
share-challenge = Ein Duell
share-challenge-about = Deine Freunde bekommen dieselben Kacheln und müssen dich schlagen.
a-picture = Ein Bild
a-picture-about = Dieses Brett, mit Link zum Spiel.
embed = Auf deiner Website
embed-about = Code zum Einbetten, in diesem Design.
save-for-verse = Für 2048verse speichern
save-for-verse-about = Dieses Spiel als Replay-Datei.
nothing-is-uploaded = Das Spiel steckt im Link selbst. Nichts wird hochgeladen.

verse-refused = Dieses Spiel lässt sich nicht speichern.
