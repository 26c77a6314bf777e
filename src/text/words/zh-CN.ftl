### Simplified Chinese (简体中文)
### Made by a model, and not yet checked by native speakers.
###
### Glossary
###   tile: 方块
###   board: 棋盘
###   position: 局面
###   move: 步, 走法
###   merge: 合并
###   score: 得分
###   best: 最高分 (score), 最佳 (move)
###   help: 辅助
###   hint: 提示
###   undo: 撤销
###   review: 复盘
###   replay: 回放
###   solver: AI (full solver: 完整版 AI)
###   coach: 教练
###   puzzle: 谜题
###   drill: 特训
###   daily game: 每日一局
###   streak: 连续天数
###   challenge: 挑战

up = 向上
down = 向下
left = 向左
right = 向右
empty-cell = 空
list-separator = 、
sentence-separator = {""}
points = { $points } 分
percent = { $percent }%
stopwatch = { $digits }

score = 得分
best = 最高分
gain = +{ $points }
hint = 提示
undo = 撤销
redo = 重做
new-game = 新游戏
mute = 静音
menu = 菜单
board = 棋盘
board-keys = 用方向键移动方块。Shift 加方向键朗读一格，R 键朗读全部。
move-the-tiles = 移动方块
invitation = 滑动或按方向键，合并相同方块，合出 2048。
you-made = 合出 { $tile } 了！
win-took = 用时 { $time }，共 { $moves } 步
win-on-last-move = 就在最后一步，本局结束。
keep-going = 继续玩
play-again = 再来一局
game-over = 游戏结束
no-help = 未用辅助
record-score = { $points } 分，你的最高分
cheer-best = 新纪录！
last-game-in-history = 上一局已存入历史记录。
go-back = 回到上一局
move-limit-reached = 本局已达到 { $moves } 步的上限。
dismiss = 关闭

beat = 超过 { $points } 分
send-it-back = 回敬挑战

said-move = { $direction }。
said-merges = 合并出 { $tiles }。得分 { $points }。
said-new-tile = 新方块 { $tile }，第 { $row } 行第 { $col } 列。
said-cell = { $tile }，第 { $row } 行第 { $col } 列。
said-row = 第 { $row } 行：{ $tiles }。
said-blocked = 无法{ $direction }移动。
said-game-over = 游戏结束，得分 { $points }。
said-win = 你赢了：合出了 { $tile }！
said-undone = 已撤销。已走 { $moves } 步。
said-new-game = 新游戏。
said-resumed = 已恢复游戏。

retry = 重试

review = 复盘

goal-make = 合出 { $tile }。

daily-of = { $day } 每日一局
see-result = 查看成绩
share-picture = 分享图片
language-failed = 所选语言下载失败。
features-loading = 正在加载…
features-failed = 菜单和提示未能加载。你可以继续游戏。

journal-failing = 存储被禁用或已满，游戏过程无法随时保存。
archive-failing = 存储被禁用、已满或出错，对局无法存入历史记录。
notes-not-saved = 存储被禁用、已满或出错，谜题、课程和收藏只在本次访问中保留。
game-missing = 本设备上没有这一局。
save-damaged = 有个存档已损坏，无法读取，已原样保留。
save-newer = 有个存档来自更新的版本，无法读取，已原样保留。
save-salvaged = 有一局存档已损坏。已恢复 { $moves } 步，其余部分另行保留。
save-forked = 另一个标签页也在玩这一局。两个版本都在历史记录中。
export = 导出
installed-apart = 此应用的对局是单独保存的。要迁移对局，请先在浏览器中导出，再到这里导入文件。
import = 导入
new-version = 游戏有新版本了。
reload = 刷新
game-not-allowed = 这里只能玩本网站指定的对局。
not-first-try = 非首次尝试
with-top-tile = 最大方块 { $tile }
standing-practice = 练习
standing-autoplay = 练习（自动玩）
