shared-game = { $points ->
    [one] С вами поделились игрой: { $points } очко
    [few] С вами поделились игрой: { $points } очка
    [many] С вами поделились игрой: { $points } очков
   *[other] С вами поделились игрой: { $points } очка
}
shared-game-about = { $moves ->
    [one] Сделан { $moves } ход и собрана плитка { $tile }.
    [few] Сделано { $moves } хода и собрана плитка { $tile }.
    [many] Сделано { $moves } ходов и собрана плитка { $tile }.
   *[other] Сделано { $moves } хода и собрана плитка { $tile }.
}
watch-from-start = Смотреть с начала

said-move-number = Ход { $number }.
said-graded-move = Ход { $number }, { $grade }.
said-review-done = Разбор готов. Точность: { $accuracy } из 100.

opening-game = Открываем игру…
review-is-help = Игра не окончена, поэтому разбор считается помощью.
step-back = Ход назад
step-forward = Ход вперёд
play = Смотреть
pause = Пауза
moves-played = Ход { $moves } из { $total }
move-slider = Ход
first-tile-at = Первая плитка { $tile }, ход { $number }
analyse-position = Анализ позиции

moves-reviewed = Разобрано ходов
review-stopped = { $moves ->
    [0] Остановлено до первого хода.
   *[other] Остановлено на { $moves }-м ходу.
}
start-again = Начать заново
review-empty = В этой игре ещё нет ходов.
accuracy-so-far = Пока что
accuracy-meaning = Точность показывает, насколько ваши ходы близки к ходам бота. У него она равна 100.
accuracy-typical = У виртуальных игроков, которые доходят до { $tile }, она около { $accuracy }.
next-step-heading = Что попробовать дальше
turning-points = Переломные моменты
best-moment = Сильный ход
best-moment-chance = Ваш лучший момент: ход «{ $played }» сохранил шанс собрать { $goal } на уровне { $chance }%. Любой другой оставлял не больше { $other }%.
best-moment-plain = Ваш лучший момент: ход «{ $played }» был намного сильнее остальных.
chance-key = Для виртуального игрока, который ходит как вы в этой игре и обычно доходит до { $usual }.
chance-change = { $before }% → { $after }%
watch-both = Показать оба хода
played-line = Как сыграли вы
better-line = Как было бы лучше
tag-played = Ваш ход
tag-better = Лучше
review-details = Все оценки и ваша удача
move-number = Ход { $number }
outlook = Прогноз
outlook-key = Чем выше, тем безопаснее, если дальше играет бот. Числа внизу — новые старшие плитки.
chart-described = По ходу игры, от 0 (проигрыш) до 100.
chart-low = Около хода { $number } — спад до { $percent }.
previous-mistake = Предыдущая ошибка
next-mistake = Следующая ошибка
step-for-grades = Ведите по графику или листайте ходы, чтобы увидеть оценку каждого.
luck-heading = Мастерство и удача
luck-unkind = Из всех ваших потерь { $percent }% — из-за ходов, а { $other }% — из-за того, куда выпали новые плитки.
luck-very-kind = Новые плитки выпадали удачно и дали больше, чем вы потеряли на ходах.
luck-kind = Новые плитки выпадали удачно и вернули { $percent }% потерянного на ходах.
lost-by-moves = Потери от ходов
lost-by-luck = Потери от невезения
helped-by-luck = Помощь удачи
shared-from-position = Она начинается с заданной позиции, и очки считаются оттуда.
story-made = Вы собрали { $tile }.
story-won = Вы победили и собрали { $tile }.
story-best = Это ваш рекорд, и вы собрали { $tile }.
story-reached = В этой партии собрано { $tile }.
cause-corner = На ходу { $number } плитка { $tile } ушла из угла, и самая большая плитка больше не закрепилась в углу.
cause-no-corner = С хода { $number } плитка { $tile } стояла вне углов и мешала остальным.
cause-row = На ходу { $number } плитка { $tile } оказалась не на одной линии с { $top }, и главный ряд так и не восстановился.
cause-buried = На ходу { $number } плитка { $tile } оказалась зажата между большими и там осталась.
cause-apart = С хода { $number } две плитки { $tile } оставались порознь и не могли слиться.
cause-crowded = С хода { $number } на поле было тесно, пока не кончились ходы.
cause-blunder = Партию решил один дорогой ход: ход { $number }.
cause-luck = В конце не повезло: новые плитки навредили больше, чем ходы, особенно на ходу { $number }.
cause-forced = К этому привела ошибка на ходу { $number }.
find-better = Найдёте что-то лучше на ходу { $number }?
escape = Обошлось
corner-held = Вы удержали угол на всех ходах, а их было { $moves }.
habit-slips = { $times ->
    [0] { $lesson }: в этой партии нет дорогих промахов.
   *[other] { $lesson }: промахов в этой партии — { $times }.
}
chance-of = Ваш шанс собрать { $goal }
try-to-beat = Побить результат
