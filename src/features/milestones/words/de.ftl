cheer-first-tile = Deine erste { $tile }!
split-first = { $tile } in { $time }.
split-ahead = { $tile } in { $time }: { $gap } schneller als deine Bestzeit.
split-behind = { $tile } in { $time }: { $gap } langsamer als deine Bestzeit.
