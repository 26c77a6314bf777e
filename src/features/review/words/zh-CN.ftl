shared-game = 分享的一局：{ $points } 分
shared-game-about = 合出了 { $tile }，共走 { $moves } 步。
watch-from-start = 从头观看

said-move-number = 第 { $number } 步。
said-graded-move = 第 { $number } 步，{ $grade }。
said-review-done = 复盘完成。准确度 { $accuracy }，满分 100。

opening-game = 正在打开游戏…
review-is-help = 本局尚未结束，复盘算作辅助。
step-back = 上一步
step-forward = 下一步
play = 播放
pause = 暂停
moves-played = 第 { $moves } 步，共 { $total } 步
move-slider = 步数
first-tile-at = 第 { $number } 步首次合出 { $tile }
analyse-position = 分析局面

moves-reviewed = 已复盘步数
review-stopped = { $moves ->
    [0] 在第一步之前已停止。
   *[other] 已在第 { $moves } 步停止。
}
start-again = 重新开始
review-empty = 这一局还没走过任何一步。
accuracy-so-far = 目前
accuracy-meaning = 准确度表示你的走法与 AI 有多接近，AI 为 100。
accuracy-typical = 能合出 { $tile } 的模拟玩家，准确度约为 { $accuracy }。
next-step-heading = 接下来试试
turning-points = 本局转折点
best-moment = 高光时刻
best-moment-chance = 你的高光时刻：{ $played }让合出 { $goal } 的概率保持在 { $chance }%，其他走法最多只有 { $other }%。
best-moment-plain = 你的高光时刻：{ $played }远胜其他走法。
chance-key = 按一位模拟玩家估算：其走法与你本局相似，通常能合出 { $usual }。
chance-change = { $before }% → { $after }%
watch-both = 对比两种走法
played-line = 你的走法
better-line = 换成更好的走法
tag-played = 实际
tag-better = 更好
review-details = 每步评级与运气
move-number = 第 { $number } 步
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
shared-from-position = 它从一个局面开始，得分从那里算起。
story-made = 你合成了 { $tile }。
story-won = 你赢了，合成了 { $tile }。
story-best = 这是你的最高分，你合成了 { $tile }。
story-reached = 这局合成了 { $tile }。
cause-corner = 第 { $number } 步，{ $tile } 离开了角落，此后最大的方块再没有在角落站稳。
cause-no-corner = 从第 { $number } 步起，{ $tile } 不在角落，挡住了其他方块。
cause-row = 第 { $number } 步，{ $tile } 不再与 { $top } 同行同列，大数字那一行再没有恢复。
cause-buried = 第 { $number } 步，一个 { $tile } 被埋在大方块之间，一直没能出来。
cause-apart = 从第 { $number } 步起，两个 { $tile } 一直分开，无法合并。
cause-crowded = 从第 { $number } 步起，棋盘一直很挤，直到无路可走。
cause-blunder = 让这局结束的是代价很大的一步：第 { $number } 步。
cause-luck = 结束是因为运气不好：新方块的害处比走法更大，第 { $number } 步尤其如此。
cause-forced = 起因是第 { $number } 步的失误。
find-better = 第 { $number } 步，你能找到更好的走法吗？
escape = 侥幸过关
corner-held = 全部 { $moves } 步你都守住了角落。
habit-slips = { $times ->
    [0] { $lesson }：这局没有代价大的失误。
   *[other] { $lesson }：这局失误了 { $times } 次。
}
chance-of = 你合成 { $goal } 的概率
try-to-beat = 挑战这一局
