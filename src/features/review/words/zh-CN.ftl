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
habit-heading = 一个值得养成的习惯
next-step-heading = 接下来试试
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
chance-change = { $before }% → { $after }%
watch-both = 对比两种走法
played-line = 你的走法
better-line = 换成更好的走法
tag-played = 实际
tag-better = 更好
review-details = 每步评级与运气
move-number = 第 { $number } 步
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
shared-from-position = 它从一个局面开始，得分从那里算起。
