held-moves = { $lesson }：手の{ $percent }%
held-key-moves = { $lesson }：要所の{ $percent }%
held-and-before = { $share }（以前は{ $percent }%）
habit-learnt = { $lesson }：{ $games }ゲーム続きました。身につきましたね！
stage-tries = { $tries }回中{ $made }回成功
puzzles-waiting = 復習のパズルが{ $count }問あります
