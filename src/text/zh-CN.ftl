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

## Names

up = 向上
down = 向下
left = 向左
right = 向右
grade-best = 最佳
grade-good = 不错
grade-inaccuracy = 欠佳
grade-mistake = 失误
grade-blunder = 严重失误
grade-forced = 唯一走法
grade-as-good = 一样好
grade-blocked = 无法移动
empty-cell = 空
list-separator = 、
sentence-separator = {""}
points = { $points } 分
moves = { $moves } 步
days = { $days } 天
number = { $number }
percent = { $percent }%
seconds = { $seconds }秒
minutes = { $minutes }分钟
hours-and-minutes = { $hours }小时{ $minutes }分
exact-percent = { $share }%
tile = { $tile }
stopwatch = { $digits }
shape-classic = { $rows }×{ $cols }
shape-rare = { $rows }×{ $cols }，少出 4

## The page before the game has started, or when it cannot

page-title = 2048：合并方块，学会取胜
page-description = 免费畅玩 2048，无广告，免注册。有每日一局、好友挑战，还有复盘帮你找出输在哪里。离线也能玩。
page-rules = 滑动方块，合并相同数字，合出 2048。提示、课程和 AI 助你过关。所有数据只保存在你的设备上。
page-loading = 正在加载游戏…
page-no-script-title = 2048 需要 JavaScript
page-no-script = 请允许此页面运行 JavaScript，然后刷新。
page-no-wasm-title = 2048 需要 WebAssembly
page-no-wasm = 此浏览器不支持 WebAssembly，或已将其关闭。
page-too-old-title = 浏览器版本太旧，无法运行游戏
page-too-old = 需要 iOS 16、Safari 16、Chrome 108、Firefox 114 或更高版本。
page-not-loaded-title = 游戏加载失败
page-not-loaded = 下载失败，或浏览器版本太旧。请检查网络后重试。
page-try-again = 重试
page-crashed-title = 出了点问题
page-crashed = 游戏已保存到最后一步。如果刷新没用，请重新开始，这一局会留在历史记录中。
page-reload = 刷新
page-start-afresh = 重新开始

## The first screen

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
autoplay-sets-no-best = 用过自动玩的不计最高分。
record-score = { $points } 分，你的最高分
cheer-best = 新纪录！
cheer-first-tile = 首次合出 { $tile }！
split-first = 合出 { $tile }，用时 { $time }。
split-ahead = 合出 { $tile }，用时 { $time }：比最快纪录快 { $gap }。
split-behind = 合出 { $tile }，用时 { $time }：比最快纪录慢 { $gap }。
last-game-in-history = 上一局已存入历史记录。
go-back = 回到上一局
move-limit-reached = 本局已达到 { $moves } 步的上限。
dismiss = 关闭

## Challenges

challenge = 挑战
beat = 超过 { $points } 分
rival-now = 此时对手得分：{ $points }
challenge-won = 你赢了对手！
challenge-tied = 不分胜负！
challenge-lost = 对手获胜
challenge-scores = { $points } 比 { $rival }。
help-neither = 双方都没用辅助。
help-only-you = 只有你用了辅助。
help-only-rival = 只有对手用了辅助。
help-both = 双方都用了辅助。
help-not-you-rival-unknown = 你没用辅助，对手情况未知。
help-you-rival-unknown = 你用了辅助，对手情况未知。
send-it-back = 回敬挑战
challenge-left = 这是新的一局，没有对手。
rematch = 再战
challenge-is-daily = 这次挑战也是你今天每日一局的首次尝试。
challenge-shared = 我在 2048 里拿了 { $points } 分。同样的方块，你能超过我吗？
challenge-answered = 同样的方块，你在 2048 得了 { $rival } 分，我得了 { $points } 分。
watch = 观看
shared-game = 分享的一局：{ $points } 分
shared-game-about = 合出了 { $tile }，共走 { $moves } 步。
watch-from-start = 从头观看
play-from-start = 从头开始玩

## What a screen reader says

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
said-hint = 提示：{ $direction }。
said-coach = 教练拦下了这一步。
said-autoplay-on = 自动玩已开启。按任意键停止。
said-autoplay-off = 自动玩已停止。
said-move-number = 第 { $number } 步。
said-graded-move = 第 { $number } 步，{ $grade }。
said-review-done = 复盘完成。准确度 { $accuracy }，满分 100。

## Hints, the coach and autoplay

thinking = 思考中…
how-moves-compare = 各走法对比
graded-move = { $direction }：{ $rating }
why = 为什么？
why-close = 这里怎么走都不差，{ $best }略胜一筹。
why-deep = 棋盘上暂时看不出来，但几步之后，{ $best }的效果最好。
keep-hinting = 持续提示
keep-hinting-spoken = 持续提示每一步
coach-plain = { $played }会让这局陷入危险，{ $best }要好得多。
repeat-to-play = 仍想这样走，就再操作一次。
autoplay = 自动玩
stop = 停止
speed = 速度
pace-slow = 慢
pace-brisk = 中
pace-fast = 快
pace-max = 最快
loading-solver = 正在加载 AI
loading-full-solver = 正在加载完整版 AI
rough-advice = 未加载完整版 AI，建议较粗略。
get-full-solver = 下载（6 MB）
full-solver-failed = 完整版 AI 下载失败，提示和复盘会比较粗略。
full-solver-too-big = 设备内存不足以运行完整版 AI，提示和复盘会比较粗略。
solver-not-downloaded = AI 未能下载，无法运行。请检查网络。
solver-crashed = AI 无法运行。请重试或刷新。
solver-silent = AI 没有响应了。
solver-other-version = AI 版本不一致。请刷新以更新。
retry = 重试

## Why a move got its grade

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
reason-rated-lower = { $played }的评分比{ $best }低约 { $percent }%。
reason-fewer-points-expected = 如果由 AI 接着玩，{ $played }比{ $best }少得约 { $points } 分。
reason-fewer-points-exactly = { $points ->
    [1] 按完美走法，{ $played }平均比{ $best }少 1 分左右。
   *[other] 按完美走法，{ $played }平均比{ $best }少 { $points } 分。
}

## Replays

back = 返回
opening-game = 正在打开游戏…
review = 复盘
review-is-help = 本局尚未结束，复盘算作辅助。
step-back = 上一步
step-forward = 下一步
play = 播放
pause = 暂停
moves-played = 第 { $moves } 步，共 { $total } 步
move-slider = 步数
first-tile-at = 第 { $number } 步首次合出 { $tile }
play-from-here = 从这里开始玩
analyse-position = 分析局面

## The review

moves-reviewed = 已复盘步数
cancel = 取消
review-stopped = { $moves ->
    [0] 在第一步之前已停止。
   *[other] 已在第 { $moves } 步停止。
}
start-again = 重新开始
review-empty = 这一局还没走过任何一步。
accuracy = 准确度
accuracy-so-far = 目前
accuracy-meaning = 准确度表示你的走法与 AI 有多接近，AI 为 100。
accuracy-typical = 能合出 { $tile } 的模拟玩家，准确度约为 { $accuracy }。
habit-heading = 一个值得养成的习惯
next-step-heading = 接下来试试
habit-check-danger = 棋盘快满时，先停下想想：新方块可能落在哪里？之后还能不能动？
habit-keep-corner = 把最大的方块留在角落。每次滑动前，确认它不会跟着动。
habit-fill-row = 先填满大方块所在的那一排，再沿着它滑动，别让其他方块钻到后面。
habit-merge-big-tiles = 两个相同的大方块对齐时，趁新方块还没插进来，赶紧合并。
habit-keep-order = 让每个大方块挨着小一级的方块，别让小方块夹在中间。
habit-make-room = 空间不够时，选合并最多的方向。
habit-cost = { $games ->
    [1] 本局你因此吃亏 { $times } 次。
   *[other] 最近复盘的 { $games } 局中，你因此吃亏 { $times } 次。
}
habit-no-pattern = 你的失误暂时看不出规律。再复盘几局看看吧。
take-lesson = 课程：{ $lesson }
habit-none = 没有明显拖后腿的习惯，继续保持！
turning-points = 本局转折点
no-turning-point = 没有哪一步决定了胜负，机会是一点点流失的。
best-moment = 高光时刻
best-moment-chance = 你的高光时刻：{ $played }让合出 { $goal } 的概率保持在 { $chance }%，其他走法最多只有 { $other }%。
best-moment-plain = 你的高光时刻：{ $played }远胜其他走法。
chance-heading = 合出下一个大方块的概率
chance-key = 按一位模拟玩家估算：其走法与你本局相似，通常能合出 { $usual }。
chance-fell = 合出 { $goal } 的概率从 { $before }% 降到了 { $after }%。
chance-change = { $before }% → { $after }%
watch-both = 对比两种走法
played-line = 你的走法
better-line = 换成更好的走法
tag-played = 实际
tag-better = 更好
review-details = 每步评级与运气
move-number = 第 { $number } 步
played-move = 实际：{ $direction }
better-move = 更好：{ $direction }
board-after = { $direction }之后的棋盘
try-again = 再试一次
no-clear-answer = 这里没有明确的答案，所以不会成为谜题。
outlook = 形势
outlook-key = 假设由 AI 接着玩，越高越安全。下方数字是新合出的最大方块。
chart-described = 整局走势，从 0（败局）到 100。
chart-low = 第 { $number } 步附近，低至 { $percent }。
previous-mistake = 上一个失误
next-mistake = 下一个失误
step-for-grades = 在图表上拖动，或逐步查看，即可看到每一步的评级。
luck-heading = 实力与运气
luck-unkind = 所有不利因素中，{ $percent }% 来自你的走法，{ $other }% 来自新方块的落点。
luck-very-kind = 新方块落点很好，带来的好处超过了走法的损失。
luck-kind = 新方块落点不错，弥补了走法损失的 { $percent }%。
lost-by-moves = 走法损失
lost-by-luck = 运气损失
helped-by-luck = 运气加成
review-approximate = 评级仅供参考：在这种棋盘上，AI 只能凭经验估算。
review-rough = 缺少完整版 AI，本次复盘较粗略，仅供参考。

## Lessons, puzzles and progress

lessons = 课程
lesson-done = 已完成
lesson-corner = 守住角落
lesson-row = 填满一排
lesson-chain = 连锁合并
lesson-order = 方块顺序
lesson-room = 腾出空间
lesson-trouble = 摆脱困境
idea-corner = 最大的方块很久都无法合并，所以要放在最不碍事的地方。选一个角落，尽量朝那边滑。
idea-row = 填满且没有对子的一排不会滑动。最大方块所在的那一排填满后，安全的方向就从两个变成三个。
idea-chain = 每个方块都挨着大一级的方块时，一次小合并就能带动全部。从小的那头开始。
idea-order = 相邻方块大小接近，才容易合到一起。让大方块从大到小排好，并给落单的小方块留条出路。
idea-room = 有空格才有活路。棋盘拥挤时，找合并最多的一步，或能同时为多次合并铺路的一步。
idea-trouble = 局面不妙时，慢下来。看看新方块可能落在哪里，先腾出空间，再慢慢整理。
goal-corner = 把 { $tile } 移到角落。
goal-make = 合出 { $tile }。
goal-full-row = 填满 { $tile } 所在的那一排。
goal-side-by-side = 让一个 { $smaller } 挨着 { $tile }。
goal-free = 救出被困的小方块。
goal-room = 让空格达到 { $cells } 个。
task-number = 第 { $number } 题，共 { $total } 题
lesson-limit = 限 { $moves } 步。
lesson-limit-with-corner = 限 { $moves } 步。把 { $tile } 留在角落。
lesson-on-track = 不错，还剩 { $moves } 步。
lesson-left-corner = 这一步把 { $tile } 带出了角落。
lesson-out-of-reach = 这样走，剩下的步数就不够了。
task-done = 做得好！
lesson-finished = 做得好！这一课学完了，去游戏里试试吧。
show-me = 看示范
take-back = 撤销这步
next = 下一题
next-lesson = 下一课
back-to-game = 回到游戏

puzzles = 谜题
find-better-move = 找出更好的走法
puzzles-about = { $count ->
    [0] 新局面，以及到期该重温的错题。
   *[other] 有 { $count } 道你的错题等着重温。
}
puzzle-prompt = 找出最佳走法。
puzzle-new = 这是新局面。答错的话，明天会再出现。
puzzle-from-play = { $count ->
    [0] 这个局面来自复盘。
    [1] 这题你之前走错过。
   *[other] 这题你之前走错过。今天有 { $count } 题要重温。
}
puzzle-right = 答对了！
puzzle-wrong = 不是这一步。
puzzle-fall = 普通玩家合出 { $goal } 的概率会从 { $before }% 降到 { $after }%。
puzzle-also-good = { $played }和{ $best }差不多一样好。
puzzle-tally = { $total } 题答对 { $count } 题

chart-measure = 显示
top-tile = 最大方块
slips = 每 1,000 步的失误数：{ $habit }
games-reaching = 合出 { $tile } 的对局
chart-needs-review = 玩完一局并复盘，就会显示在这里。
week-of = { $day } 当周
weekly-average = { $measure }：每周平均

## Exact drills

drills = 残局特训
drills-about = 适合高手：每一步都对照完美走法打分。
drill-two-rows = 两行
drill-nine-cells = 九格
drill-two-by-four = 2×4
building-table = 正在计算所有局面
new-position = 新局面
drill-goal = 目标
drill-show = 显示成功率
drill-after = 走完后
drill-before = 走之前
drill-make = 再合出一个 { $tile }。
drill-last-move = 上一步：{ $direction }，{ $grade }。
drill-shifted = 这一步移动了大方块。
drill-lost = 已经无法合出 { $tile } 了。
drill-score = 得分
drill-run = 连续最佳
drill-longest-run = 最长连续
drill-scoring = 得分表示与完美走法相比，你保住了多少成功率。你的失误会加入谜题。
said-drill-score = 得分：{ $share }%。
chances-now = 各走法的成功率
chances-before = 上一步的成功率
exact-chances = 合出 { $tile } 的精确概率
assumes-locked = 成功率以完美走法且大方块不动为前提。
assumes-perfect = 成功率以完美走法为前提。

## Solve my board

tile-to-place = 要放置的方块
empty-brush = 空格
no-move-left = 这个局面已无路可走。
use-my-game = 使用当前对局
paste-position = 或粘贴局面：链接或几行数字
share-position = 分享局面
share-exercise = 作为习题分享
ratings-approximate = 评分凭经验估算，仅供参考。
ratings-exact = 按完美走法，从这里平均还能得 { $points } 分。
ratings-expected = AI 预计从这里还能得约 { $points } 分。
solve-my-board = 帮我解局
solve-entering = 从左上角开始，从左到右逐行点选你的方块。
solve-typing = 也可以输入数字，每格之后按空格键。
solve-now = 显示最佳走法
solve-best = 最佳走法：{ $direction }
solve-played = 我{ $direction }滑了
solve-other = 或点选你实际走的方向：
solve-landing = 现在按你游戏里出现的位置，点选新方块。
solve-correct = 修改方块
solve-start-over = 重新开始
new-tiles = 新方块
new-tiles-tapped = 自己放
new-tiles-random = 随机

## Panels

learn = 学习
close = 关闭
back-to-menu = 返回菜单
board-size = 棋盘大小
daily-game = 每日一局
history = 历史记录
statistics-of = { $shape } 统计
share = 分享
import-and-export = 导入与导出
settings = 设置

confirm-title = 要使用辅助吗？
confirm-help = 本局将不再有“未用辅助”标记。
confirm-daily = 你的每日一局成绩会注明用了辅助。
use-help = 使用辅助

rows = 行数
columns = 列数
odds = 4 出现的频率
odds-classic = 经典：1/10
odds-rare = 少出：1/64
start-game = 开始 { $shape }
game-goes-to-history = 当前对局会存入历史记录，随时可以继续。

daily-about = 今天所有人的方块都一样。只有第一次的成绩算数。
streak = 连续天数
next-game-in = 距下一局
daily-of = { $day } 每日一局
daily-with-streak = { $days ->
    [0] 每日一局：今天的对局
   *[other] 每日一局：连续 { $days } 天
}
daily-other-day = 这是 { $day } 的方块，不是今天的。
daily-today = 玩今天的
daily-unhelped = 首次尝试，未用辅助
daily-helped = 首次尝试，用了辅助
day-played = { $day }，已玩
previous-month = 上个月
next-month = 下个月
daily-play = 开始今天的对局
daily-resume = 继续今天的对局
share-result = 分享成绩
see-result = 查看成绩
daily-shared =
    每日 2048，{ $day }
    { $squares }
result-shared = { $points } 分，最大方块 { $tile }
result-shared-with-help = { $points } 分（用了辅助），最大方块 { $tile }
daily-shared-streak = 🔥 连续 { $days } 天

history-empty = 你的对局都会列在这里，无论是否结束。
history-no-match = 没有这类对局。
filter-all = 全部
filter-starred = 已收藏
filter-unfinished = 未结束
sort-by = 排序
order-latest = 最新
star = 收藏
with-accuracy = 准确度 { $accuracy }
history-loading = 正在查找你的对局…
show-more = 显示更多
show-earlier-versions = 显示早期版本
show-games = 显示我的对局
earlier-versions-about = 这些是从备份恢复的、撤销之前的对局，不计入任何统计。
playing-now = 进行中
imported = 已导入
daily = 每日
with-top-tile = 最大方块 { $tile }
last-position = 最后的局面
resume = 继续
delete = 删除
games-deleted = { $games ->
    [1] 对局已删除。最高分不受影响。
   *[other] 已删除 { $games } 局。最高分不受影响。
}
undo-delete = 撤销
games-restored = { $games ->
    [1] 对局已恢复。
   *[other] 已恢复 { $games } 局。
}

games = 对局
best-without-help = 无辅助最高分
finished-games = 已结束
average = 平均
no-figure = –
tiles-reached = 合出的方块
fastest-times = 最快纪录

share-game = 整局游戏
share-game-about = 可回放每一步的链接。
share-this-position = 当前局面
share-this-position-about = 可从这个局面接着玩的链接。
share-challenge = 发起挑战
share-challenge-about = 好友用同样的方块，挑战你的成绩。
a-picture = 图片
a-picture-about = 当前棋盘的图片，附本局链接。
share-picture = 分享图片
picture-saved = 图片已保存，链接已复制。
embed = 嵌入你的网站
embed-about = 使用当前主题的嵌入代码。
more-ways = 更多
save-for-verse = 保存为 2048verse 格式
save-for-verse-about = 把本局存为回放文件。
nothing-is-uploaded = 对局就在链接里，不会上传任何内容。
copied = 已复制到剪贴板。
copy-by-hand = 这里无法使用剪贴板，请手动复制：

import-file = 导入文件
import-file-about = 备份或回放。也可以直接拖到页面上。
export-everything = 全部导出
export-everything-about = 对局、最高分和设置，存为一个文件。
paste-replay = 或粘贴回放或链接
open = 打开
import-limits = 导入只会添加内容：不会丢失对局，也不会降低最高分。备份大小不限。回放最多 16 MB、2,000,000 步。

language = 语言
language-automatic = 跟随浏览器
language-note = 译文由 AI 模型生成，尚未经母语者校对。
language-failed = 所选语言下载失败。
theme = 主题
theme-system = 跟随系统
theme-light = 浅色
theme-dark = 深色
theme-contrast = 高对比度
theme-classic = 经典
animation = 动画
motion-off = 关
motion-fast = 快
motion-normal = 正常
motion-slow = 慢
aids = 撤销与提示
aids-about = 也包括自动玩。关闭后全凭实力。
coach = 教练
coach-about = 拦下严重失误并提醒你，每 100 步最多两次。提醒算作辅助。
clock = 计时器
clock-about = 显示用时，每合出大方块都与你的最快纪录比较。
on-screen-arrows = 屏幕方向键
on-screen-arrows-about = 四个方向的按钮。
vibration = 振动
vibration-about = 每走一步轻振一下（需设备支持）。
letter-keys = 字母键
letter-keys-about = WASD、HJKL 和快捷键。

help-rules = 滑动、拖动或按方向键，所有方块会一起移动。两个相同的方块合并成一个，新的数字就是你得到的分数。随后会出现一个新方块。合出 2048 即获胜，还可以一直玩到无路可走。
controls = 按键与手柄
keys-move = 方向键、WASD、HJKL
keys-move-meaning = 移动
keys-undo-meaning = 撤销、重做
keys-look = Shift + 方向键
keys-look-meaning = 朗读一格，不移动
keys-read-meaning = 朗读整个棋盘
help-layout = 字母按 QWERTY 键盘标注，在其他布局上键位不变。
help-pad = 使用手柄时，用十字键或摇杆移动。Start 键打开菜单，肩键在按钮间切换。
help-credit = 改编自 Gabriele Cirulli 的游戏。所有数据只保存在本设备上。

## Storage, backups and files

journal-failing = 存储被禁用或已满，游戏过程无法随时保存。
archive-failing = 存储被禁用、已满或出错，对局无法存入历史记录。
notes-not-saved = 存储被禁用、已满或出错，谜题、课程和收藏只在本次访问中保留。
archive-refused = 存储被禁用、已满或出错，操作未能完成。
game-missing = 本设备上没有这一局。
screen-missing = 这个地址不是本游戏的页面。
save-damaged = 有个存档已损坏，无法读取，已原样保留。
save-newer = 有个存档来自更新的版本，无法读取，已原样保留。
save-salvaged = 有一局存档已损坏。已恢复 { $moves } 步，其余部分另行保留。
save-forked = 另一个标签页也在玩这一局。两个版本都在历史记录中。
export = 导出
export-partial = 无法读取历史记录，文件中只有本页面能读到的对局。
download-failed = 浏览器未能保存文件。
backup-due = 你有 { $games } 局游戏只保存在这个浏览器里，备份一下更安心。
installed-apart = 此应用的对局是单独保存的。要迁移对局，请先在浏览器中导出，再到这里导入文件。
import = 导入
importing = 正在导入…
exporting = 正在导出…
upgrading = 正在把对局迁移到新的历史记录…
backup-merged = 备份已读取：共 { $games } 局，新增 { $added } 局。
backup-named = 已导入“{ $name }”。
backup-settings-differ = 其中的设置与你的不同。
use-its-settings = 使用其设置
backup-stopped = “{ $name }”导入中断：共 { $games } 局，已导入 { $kept } 局。
replay-kept = “{ $name }”已存入历史记录。
link-passed-over = “{ $name }”会开始一局游戏，请单独打开。

## Refusals. One sentence says what was refused, and the next says why.

link-refused = 无法打开该链接。
text-refused = 无法打开该文本。
file-refused = 无法打开“{ $name }”。
position-refused = 无法读取该局面。
start-refused = 无法从这里开始游戏。
verse-refused = 无法导出这一局。
cause-size-syntax = 大小应写成“行数x列数”，如 4x4。
cause-size-range = 行数和列数必须在 2 到 8 之间。
cause-odds = 概率只能是 classic 或 rare。
cause-direction = 方向只能是 up、down、left 或 right。
cause-cell-count = { $rows }×{ $cols } 的棋盘有 { $cells } 格，而不是 { $found } 格。
cause-cell-syntax = 格子只能用 0-9 或 a-z 表示，不能是“{ $letter }”。
cause-tiles-too-large = 方块总和最多为 2^35。
cause-seed = 种子必须是 0 到 18446744073709551615 的整数。
cause-date = 每日一局用 1970 年起的日期表示，如 2026-12-25。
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
cause-unreadable = 浏览器无法读取它，或者它是文件夹。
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
