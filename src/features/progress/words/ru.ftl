held-moves = { $lesson }: { $percent }% ходов
held-key-moves = { $lesson }: { $percent }% важных ходов
held-and-before = { $share } (было { $percent }%)
habit-learnt = { $lesson }: { $games } игры подряд. Освоено!
stage-tries = Удачных попыток: { $made } из { $tries }
puzzles-waiting = Задач на сегодня: { $count }
