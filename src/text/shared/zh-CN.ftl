grade-best = 最佳
grade-good = 不错
grade-inaccuracy = 欠佳
grade-mistake = 失误
grade-blunder = 严重失误
grade-forced = 唯一走法
grade-as-good = 一样好
grade-blocked = 无法移动
number = { $number }
seconds = { $seconds }秒
minutes = { $minutes }分钟
hours-and-minutes = { $hours }小时{ $minutes }分
exact-percent = { $share }%
shape-classic = { $rows }×{ $cols }
shape-rare = { $rows }×{ $cols }，少出 4

watch = 观看

said-hint = 提示：{ $direction }。

thinking = 思考中…
how-moves-compare = 各走法对比
graded-move = { $direction }：{ $rating }
why-close = 这里怎么走都不差，{ $best }略胜一筹。
why-deep = 棋盘上暂时看不出来，但几步之后，{ $best }的效果最好。
autoplay = 自动玩
stop = 停止
speed = 速度
pace-slow = 慢
pace-brisk = 中
pace-fast = 快
pace-max = 最快
loading-solver = 正在加载 AI
loading-solver-from = 正在加载用于 { $tile } 及以上方块的 AI
solver-not-downloaded = AI 未能下载，无法运行。请检查网络。
solver-size-not-downloaded = 用于 { $rows }×{ $cols } 棋盘的 AI 未能下载。请检查网络。
solver-tiles-not-downloaded = 用于 { $tile } 及以上方块的 AI 未能下载。请检查网络。
solver-too-big = 设备内存不足，AI 无法在对局的这个阶段运行。
solver-crashed = AI 无法运行。请重试或刷新。
solver-silent = AI 没有响应了。

reason-only-move = { $played }是唯一的走法。
reason-best-move = { $played }是最佳走法。
reason-as-good = { $played }和最佳走法（{ $best }）一样好。
reason-risk = { $played }可能让游戏在三步内结束：即使之后走得最稳，也有 { $risk }% 的概率。{ $best }则是 { $other }%。
reason-corner = { $played }会把 { $tile } 带出角落。{ $best }能守住角落。
reason-corner-taken = { $played }会把 { $tile } 带出角落，还让一个 { $intruder } 钻了进去。{ $best }能守住角落。
reason-gap = { $played }会让 { $tile } 离开边上的位置。{ $best }不会空出那一格。
reason-gap-taken = { $played }会让 { $tile } 离开边上的位置，还让一个 { $intruder } 钻了进去。{ $best }不会空出那一格。
reason-missed-merge = { $played }错过了合并两个 { $tile } 的机会，{ $best }就能合并。
reason-crowded = { $played }只给新方块留下 { $cells } 个空格，{ $best }能留下 { $other } 个。
reason-stuck = { $played }之后，可能怎么走都无法把 { $tile } 留在角落。这种情况的概率是 { $risk }%，{ $best }之后则是 { $other }%。
reason-open-row = { $played }会让 { $tile } 所在的那一排出现空位。{ $best }之后，那一排是满的。
reason-open-row-forced = { $played }让 { $tile } 所在的那一排出现空位，{ $moves } 步后你只好把它移出角落。{ $best }之后，那一排是满的。
reason-chain = { $played }错过了连锁。{ $best }之后，方块正好排好，能从两个 { $smaller } 一路合并到 { $tile }。
reason-pair-apart = { $played }之后，两个 { $tile } 不相邻。{ $best }能让它们相邻，随时合并。
reason-order = { $played }会打乱顺序：{ $smaller } 和 { $tile } 被隔开了。{ $best }能让它们相邻。
reason-trapped = { $played }会让小方块 { $tile } 被大方块困住，{ $best }则不会。
reason-corner-missed = { $played }错过了把 { $tile } 放进角落的机会，{ $best }就能做到。
reason-middle = { $played }会把 { $tile } 留在中间，处处挡路。{ $best }能让它靠边。
reason-fewer-pairs = { $count ->
    [0] { $played }之后没有可合并的对子，{ $best }能留下 { $other } 对。
   *[other] { $played }之后只有 { $count } 对可合并，{ $best }能留下 { $other } 对。
}
reason-lower-chance = { $played }比{ $best }更难合出 { $goal }。
reason-exact = { $played }之后成功率为 { $share }%，{ $best }则是 { $rest }%。
reason-less-safe = { $played }比{ $best }更难撑过接下来几步。

back = 返回
play-from-here = 从这里开始玩

cancel = 取消
habit-check-danger = 棋盘快满时，先停下想想：新方块可能落在哪里？之后还能不能动？
habit-keep-corner = 把最大方块留在角落。每次滑动前，确认它不会跟着动。
habit-fill-row = 先填满大方块所在的那一排，再沿着它滑动，别让其他方块钻到后面。
habit-merge-big-tiles = 两个相同的大方块对齐时，趁新方块还没插进来，赶紧合并。
habit-keep-order = 让每个大方块挨着小一级的方块，别让小方块夹在中间。
habit-make-room = 空间不够时，选合并最多的方向。
chance-fell = 合出 { $goal } 的概率从 { $before }% 降到了 { $after }%。
played-move = 实际：{ $direction }
better-move = 更好：{ $direction }
board-after = { $direction }之后的棋盘
try-again = 再试一次

lesson-corner = 守住角落
lesson-row = 填满一排
lesson-chain = 连锁合并
lesson-order = 方块顺序
lesson-room = 腾出空间
lesson-trouble = 摆脱困境

building-table = 正在计算所有局面
exact-chances = 合出 { $tile } 的精确概率
assumes-locked = 成功率以完美走法且大方块不动为前提。
assumes-perfect = 成功率以完美走法为前提。

no-move-left = 这个局面已无路可走。

close = 关闭
back-to-menu = 返回菜单
board-size = 棋盘大小
share = 分享
confirm-title = 要使用辅助吗？
confirm-help = 本局将不再有“未用辅助”标记。
confirm-daily = 你的每日一局成绩会注明用了辅助。
use-help = 使用辅助
rows = 行数
columns = 列数
odds = 4 出现的频率
odds-classic = 经典：1/10
odds-rare = 少出：1/64
result-shared = { $points } 分，最大方块 { $tile }
last-position = 最后的局面
resume = 继续
picture-saved = 图片已保存，链接已复制。
more-ways = 更多
copied = 已复制到剪贴板。
copy-by-hand = 这里无法使用剪贴板，请手动复制：
open = 打开
coach = 教练
coach-about = 拦下严重失误并提醒你，每 100 步最多两次。提醒算作辅助。

archive-refused = 存储被禁用、已满或出错，操作未能完成。
screen-missing = 这个地址不是本游戏的页面。
download-failed = 浏览器未能保存文件。
importing = 正在导入…
exporting = 正在导出…
upgrading = 正在把对局迁移到新的历史记录…

cause-size-syntax = 大小应写成“行数x列数”，如 4x4。
cause-size-range = 行数和列数必须在 2 到 8 之间。
cause-odds = 概率只能是 classic 或 rare。
cause-direction = 方向只能是 up、down、left 或 right。
cause-cell-count = { $rows }×{ $cols } 的棋盘有 { $cells } 格，而不是 { $found } 格。
cause-cell-syntax = 格子只能用 0-9 或 a-z 表示，不能是“{ $letter }”。
cause-tiles-too-large = 方块总和最多为 2^35。
cause-seed = 种子必须是 0 到 18446744073709551615 的整数。
cause-goal = 目标必须是不小于 4 的方块，如 512。
cause-no-tiles = 棋盘上至少要有一个方块。
cause-autoplay = 自动玩只能设为 max。
cause-empty = 内容为空。
cause-foreign = 它不是 2048 的回放、链接或备份。
cause-other-format = 它是 2048next 的回放，本游戏不支持这种格式。
cause-newer = 它由较新版本的游戏生成。
cause-cut-off = { $moves ->
    [0] 内容在第一步之前就中断了。
   *[other] 内容在第 { $number } 步中断了。
}
cause-damaged = 校验和不匹配，内容已损坏或不完整。
cause-stray = { $number ->
    [0] 开头有多余的“{ $letter }”。
   *[other] 第 { $number } 步有多余的“{ $letter }”。
}
cause-idle-move = 第 { $number } 步无效，它没有移动任何方块。
cause-illegal-tile = { $number ->
    [0] 有个初始方块不是落在空格上的 2 或 4。
   *[other] 第 { $number } 步无效，新方块不是落在空格上的 2 或 4。
}
cause-too-many-moves = 超过了 2,000,000 步的上限。
cause-too-large = 超过了 16 MB 的上限。
cause-not-for-verse = 2048verse 回放必须从两个小方块开始，且棋盘不超过 8×8。
cause-backup-cut-off = 备份在 { $games } 局之后中断了。
cause-backup-place = 问题出现在 { $games } 局之后。
cause-not-a-tile = “{ $word }”不是方块。方块是 2、4、8 等数字，空格用 0 或“.”表示。
cause-ragged = 各行长度不一：第 { $row } 行有 { $found } 格，第一行有 { $cells } 格。
cause-no-shape = { $found ->
    [1] 只有 { $found } 格，无法组成棋盘。请在每行末尾换行。
   *[other] 共有 { $found } 格，无法组成正方形棋盘。请在每行末尾换行。
}
cause-two-readings = “{ $word }”有两种读法。请用空格隔开各方块的数字，没有方块的格子写 0。
cause-too-long = 内容太长，不是单个局面。
daily-unhelped = 首次尝试，未用辅助
daily-helped = 首次尝试，用了辅助
challenge = 挑战
with-help = 用了辅助
link-is-long = 有些聊天应用会截断这么长的链接。用文件也能打开同一局。
save-as-file = 保存文件
frame-forgets = Safari 可能不会保留在其他网站内玩的对局。
open-own-page = 打开游戏
tile = { $tile }
cause-open-fun-game = 它是 2048 Open Fun Game (andstatus) 的回放，本游戏不支持这种格式。
take-lesson = 课程：{ $lesson }
take-puzzles = 三道谜题：{ $lesson }
play-a-game = 玩一局
take-drill = 练习残局
grade-doubtful = 存疑
study-barred = 本网站只允许在游戏结束后使用此功能。
grades-approximate = 评级仅供参考：AI 在这里还不够强，无法下定论。
link-refused = 无法打开该链接。
standing-replay = 回放
reason-deep = 棋盘上暂时看不出来，但几步之后，{ $best }比{ $played }更好。
level = 最近 { $of } 局中，你有 { $made } 局合成了 { $tile }。
take-stage = 练习从 { $tile } 到 { $goal }
frame-may-block-files = 如果没有收到文件，是本网站禁止了框架内的下载。
copy-as-text = 复制为文本
start-over = 重新开始
