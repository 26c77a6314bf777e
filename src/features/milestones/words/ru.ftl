cheer-first-tile = Ваша первая плитка { $tile }!
split-first = { $tile } за { $time }.
split-ahead = { $tile } за { $time }: на { $gap } быстрее вашего рекорда.
split-behind = { $tile } за { $time }: на { $gap } медленнее вашего рекорда.
