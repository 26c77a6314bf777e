cheer-first-tile = Seu primeiro { $tile }!
split-first = { $tile } em { $time }.
split-ahead = { $tile } em { $time }: { $gap } a menos que seu melhor tempo.
split-behind = { $tile } em { $time }: { $gap } a mais que seu melhor tempo.
