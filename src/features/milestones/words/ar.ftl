cheer-first-tile = أول { $tile } لك!
split-first = { $tile } في { $time }.
split-ahead = { $tile } في { $time }: أسرع من أفضل أوقاتك بفارق { $gap }.
split-behind = { $tile } في { $time }: أبطأ من أفضل أوقاتك بفارق { $gap }.
