cheer-first-tile = Votre premier { $tile } !
split-first = { $tile } en { $time }.
split-ahead = { $tile } en { $time } : { $gap } d’avance sur votre meilleur temps.
split-behind = { $tile } en { $time } : { $gap } de retard sur votre meilleur temps.
