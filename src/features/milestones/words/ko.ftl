cheer-first-tile = 첫 { $tile } 달성!
split-first = { $tile } 달성, { $time }.
split-ahead = { $tile } 달성, { $time }: 최단 기록보다 { $gap } 빨라요.
split-behind = { $tile } 달성, { $time }: 최단 기록보다 { $gap } 느려요.
