held-moves = { $lesson }: 전체 수의 { $percent }%
held-key-moves = { $lesson }: 중요한 수의 { $percent }%
held-and-before = { $share } (이전: { $percent }%)
habit-learnt = { $lesson }: { $games }게임 연속 성공. 이제 몸에 익었어요!
stage-tries = { $tries }번 중 { $made }번 성공
puzzles-waiting = 복습할 퍼즐 { $count }개
