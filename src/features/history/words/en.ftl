moves = { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
}

chart-measure = Show
top-tile = Biggest tile

history = History
statistics-of = Statistics for { $shape }
import-and-export = Import and export
history-empty = Your games will be listed here, finished or not.
history-no-match = You have no games of this kind.
filter-all = All
filter-starred = Starred
filter-unfinished = Unfinished
sort-by = Sort by
order-latest = Latest
star = Star
with-accuracy = Accuracy { $accuracy }
history-loading = Looking up your games…
show-more = Show more
show-earlier-versions = Show earlier versions
show-games = Show my games
earlier-versions-about = Backups brought back these games as they were before an undo. They count in no statistic.
playing-now = Playing now
daily = Daily
delete = Delete
undo-delete = Undo
games = Games
best-without-help = Best with no help
finished-games = Finished
average = Average
no-figure = –
tiles-reached = Tiles reached
fastest-times = Fastest times
import-file = Import a file
import-file-about = A backup or a replay. You can also drop it on the page.
export-everything = Export everything
export-everything-about = Games, bests and settings, in one file.
paste-replay = Or paste a replay or a link
import-limits = Importing only adds: no game is lost and no best is lowered. A backup can be of any size. A replay can have up to 16 MB and 2,000,000 moves.
game-deleted = Moved to Recently deleted. Your bests are unchanged.
game-restored = The game is back.
recently-deleted = Recently deleted
recently-deleted-about = A deleted game waits here for 30 days.
restore = Restore
history-unreadable = Your games cannot all be read just now.
reply-to-challenge = A reply to a challenge
more-statistics = More figures, and other boards
