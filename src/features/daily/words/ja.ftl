days = { $days }日

daily-game = デイリーゲーム
daily-about = 今日は全員に同じタイルが出ます。記録になるのは最初の1回です。
streak = 連続日数
next-game-in = 次のゲームまで
daily-other-day = 今日ではなく、{ $day }のタイルです。
daily-today = 今日の分を遊ぶ
day-played = { $day }、プレイ済み
previous-month = 前の月
next-month = 次の月
daily-play = 今日のゲームを遊ぶ
daily-resume = 今日のゲームを再開
share-result = 結果を共有
daily-shared =
    デイリー2048 { $day }
    { $squares }
daily-shared-streak = 🔥 { $days }日連続
cause-date = デイリーゲームは、2026-12-25のように1970年以降の日付で指定します。
play-from-start = 最初から遊ぶ
