cheer-first-tile = ¡Tu primer { $tile }!
split-first = { $tile } en { $time }.
split-ahead = { $tile } en { $time }: { $gap } menos que tu mejor tiempo.
split-behind = { $tile } en { $time }: { $gap } más que tu mejor tiempo.
