cheer-first-tile = Your first { $tile }!
split-first = { $tile } in { $time }.
split-ahead = { $tile } in { $time }: { $gap } ahead of your fastest.
split-behind = { $tile } in { $time }: { $gap } behind your fastest.
