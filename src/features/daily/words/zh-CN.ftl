days = { $days } 天

daily-game = 每日一局
daily-about = 今天所有人的方块都一样。只有第一次的成绩算数。
streak = 连续天数
next-game-in = 距下一局
daily-other-day = 这是 { $day } 的方块，不是今天的。
daily-today = 玩今天的
day-played = { $day }，已玩
previous-month = 上个月
next-month = 下个月
daily-play = 开始今天的对局
daily-resume = 继续今天的对局
share-result = 分享成绩
daily-shared =
    每日 2048，{ $day }
    { $squares }
daily-shared-streak = 🔥 连续 { $days } 天
cause-date = 每日一局用 1970 年起的日期表示，如 2026-12-25。
play-from-start = 从头开始玩
