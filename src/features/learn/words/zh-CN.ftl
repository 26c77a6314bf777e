lessons = 课程
lesson-done = 已完成
idea-corner = 最大方块很久都无法合并，所以要放在最不碍事的地方。选一个角落，尽量朝那边滑。
idea-row = 填满且没有对子的一排不会滑动。最大方块所在的那一排填满后，安全的方向就从两个变成三个。
idea-chain = 每个方块都挨着大一级的方块时，一次小合并就能带动全部。从小的那头开始。
idea-order = 相邻方块大小接近，才容易合到一起。让大方块从大到小排好，并给落单的小方块留条出路。
idea-room = 有空格才有活路。棋盘拥挤时，找合并最多的一步，或能同时为多次合并铺路的一步。
idea-trouble = 局面不妙时，慢下来。看看新方块可能落在哪里，先腾出空间，再慢慢整理。
goal-corner = 把 { $tile } 移到角落。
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
lesson-finished = 做得好！这一课学完了。
show-me = 看示范
take-back = 撤销这步
next = 下一题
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

drills = 残局特训
drills-about = 适合高手：每一步都对照完美走法打分。
drill-two-rows = 两行
drill-nine-cells = 九格
drill-two-by-four = 2×4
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

learn = 学习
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
drill-unlucky = 每一步都是最佳，只是新方块运气不好。
drill-corner-block = 角落方阵
