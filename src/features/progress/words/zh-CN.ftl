held-moves = { $lesson }：{ $percent }% 的步数
held-key-moves = { $lesson }：{ $percent }% 的关键步
held-and-before = { $share }（之前：{ $percent }%）
habit-learnt = { $lesson }：连续 { $games } 局做到，已经掌握了！
stage-tries = { $tries } 次尝试，成功 { $made } 次
puzzles-waiting = 有 { $count } 道题待复习
