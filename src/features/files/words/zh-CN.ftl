export-partial = 无法读取历史记录，文件中只有本页面能读到的对局。
backup-due = 你有 { $games } 局游戏只保存在这个浏览器里，备份一下更安心。
backup-merged = 备份已读取：共 { $games } 局，新增 { $added } 局。
backup-named = 已导入“{ $name }”。
backup-settings-differ = 其中的设置与你的不同。
use-its-settings = 使用其设置
backup-stopped = “{ $name }”导入中断：共 { $games } 局，已导入 { $kept } 局。
replay-kept = “{ $name }”已存入历史记录。
link-passed-over = “{ $name }”会开始一局游戏，请单独打开。

text-refused = 无法打开该文本。
file-refused = 无法打开“{ $name }”。
cause-unreadable = 浏览器无法读取它，或者它是文件夹。
backup-has-deleted = 你删除过的对局在“最近删除”中。
