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
review-empty = 这一局还没走过任何一步。
accuracy-so-far = 目前
accuracy-meaning = 准确度表示你的走法与 AI 有多接近，AI 为 100。
next-step-heading = 接下来试试
turning-points = 本局转折点
best-moment = 高光时刻
best-moment-plain = 你的高光时刻：{ $played }远胜其他走法。
chance-key = 按一位走法与你本局相似的模拟玩家估算。
chance-change = { $before }% → { $after }%
watch-both = 对比两种走法
played-line = 你的走法
better-line = 换成更好的走法
tag-played = 实际
tag-better = 更好
move-number = 第 { $number } 步
outlook = 形势
outlook-key = 假设由 AI 接着玩，越高越安全。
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
find-better = 第 { $number } 步，你能找到更好的走法吗？
chance-of = 你合成 { $goal } 的概率
try-to-beat = 挑战这一局
steepest-fall = 跌得最多的是第 { $number } 步附近，当时并没有明显更好的走法。
lasted-corner = { $rest ->
    [0] 最后 { $of } 步里，最大方块不在角落。
   *[other] 最后 { $of } 步中有 { $moves } 步，最大方块不在角落。
}
lasted-row = { $rest ->
    [0] 最后 { $of } 步里，最大的两个方块不在同一行或同一列。
   *[other] 最后 { $of } 步中有 { $moves } 步，最大的两个方块不在同一行或同一列。
}
lasted-apart = { $rest ->
    [0] 最后 { $of } 步里，{ $tile } 彼此分开，无法合并。
   *[other] 最后 { $of } 步中有 { $moves } 步，{ $tile } 彼此分开，无法合并。
}
lasted-buried = { $rest ->
    [0] 最后 { $of } 步里，有小方块被大方块困住。
   *[other] 最后 { $of } 步中有 { $moves } 步，有小方块被大方块困住。
}
lasted-crowded = { $rest ->
    [0] 最后 { $of } 步里，棋盘几乎是满的。
   *[other] 最后 { $of } 步中有 { $moves } 步，棋盘几乎是满的。
}
story-began = 起因是第 { $number } 步的{ $played }。
story-example = 例如第 { $number } 步：你走了{ $played }，而这本可以避免。
story-preceded = 在那之前不久有一次失误：第 { $number } 步的{ $played }。
story-missed-corner = 第 { $number } 步你走了{ $played }，而它本可以在角落。
story-cornered = { $tenths ->
    [0] 最大方块几乎从未待在角落。
   *[other] 每 10 步里，最大方块只有 { $tenths } 步在角落。
}
story-ended = { $moves ->
    [0] 第 { $number } 步的{ $played }代价很大，这局就此结束。
   *[other] 第 { $number } 步的{ $played }代价很大，{ $moves } 步之后这局就结束了。
}
story-luck = 结束是因为运气不好。第 { $number } 步之后，这局有 { $percent }% 的机会走得更久。
story-unclear = 看不出这局为何在第 { $number } 步结束：最后 { $moves } 步都没有失误。
accuracy = 准确度
story-better = 走{ $best }就能避免。
story-left-corner = 第 { $number } 步时它在角落，而{ $played }把它带了出来。
