export-partial = History could not be read, so the file has only the games that this page could reach.
backup-due = You have { $games } games, kept only in this browser. A backup keeps them safe.
backup-merged = { $games ->
    [one] Backup read: { $games } game, { $added } of them new here.
   *[other] Backup read: { $games } games, { $added } of them new here.
}
backup-named = “{ $name }” was imported.
backup-settings-differ = Its settings differ from yours.
use-its-settings = Use them
backup-stopped = The import of “{ $name }” stopped after { $kept } of { $games } games.
replay-kept = “{ $name }” is in History.
link-passed-over = “{ $name }” starts a game, so open it on its own.

text-refused = That text cannot be opened.
file-refused = “{ $name }” cannot be opened.
cause-unreadable = The browser could not read it, or it is a folder.
backup-has-deleted = Those that you deleted are under Recently deleted.
