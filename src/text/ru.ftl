### Russian (русский), with "вы"
### Made by a model, and not yet checked by native speakers.
###
### Glossary
###   tile: плитка
###   board: поле (cell: клетка)
###   move: ход
###   merge: соединить, слияние
###   score: счёт (points: очки)
###   best: рекорд (a score), лучший (a move)
###   help: помощь
###   hint: подсказка
###   undo: отмена
###   review: разбор
###   replay: повтор
###   solver: бот
###   coach: тренер
###   puzzle: задача
###   drill: практикум
###   daily game: игра дня
###   streak: серия
###   challenge: вызов

## Names

up = Вверх
down = Вниз
left = Влево
right = Вправо
grade-best = лучший
grade-good = хороший
grade-inaccuracy = неточность
grade-mistake = ошибка
grade-blunder = зевок
grade-forced = вынужденный
grade-as-good = не хуже
grade-blocked = нет хода
empty-cell = пусто
list-separator = {", "}
sentence-separator = {" "}
points = { $points ->
    [one] { $points } очко
    [few] { $points } очка
    [many] { $points } очков
   *[other] { $points } очка
}
moves = { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
    [many] { $moves } ходов
   *[other] { $moves } хода
}
days = { $days ->
    [one] { $days } день
    [few] { $days } дня
    [many] { $days } дней
   *[other] { $days } дня
}
number = { $number }
percent = { $percent }%
seconds = { $seconds }{"\u00A0"}с
minutes = { $minutes }{"\u00A0"}мин
hours-and-minutes = { $hours }{"\u00A0"}ч { $minutes }{"\u00A0"}мин
exact-percent = { $share }%
tile = { $tile }
stopwatch = { $digits }
shape-classic = { $rows }×{ $cols }
shape-rare = { $rows }×{ $cols }, редкие 4

## The page before the game has started, or when it cannot

page-title = 2048: соединяйте плитки и учитесь побеждать
page-description = Играйте в 2048 бесплатно, без рекламы и регистрации. Игра дня, вызовы друзьям и разбор, который покажет, где вы ошиблись. Работает без интернета.
page-rules = Сдвигайте плитки, соединяйте одинаковые числа и соберите 2048. Вам помогут подсказки, уроки и бот. Всё остаётся на вашем устройстве.
page-loading = Загрузка игры…
page-no-script-title = Для 2048 нужен JavaScript
page-no-script = Разрешите JavaScript для этой страницы и обновите её.
page-no-wasm-title = Для 2048 нужен WebAssembly
page-no-wasm = В этом браузере WebAssembly отсутствует или отключён.
page-too-old-title = Этот браузер слишком старый для игры
page-too-old = Нужен iOS 16, Safari 16, Chrome 108, Firefox 114 или новее.
page-not-loaded-title = Не удалось загрузить игру
page-not-loaded = Загрузка прервалась или браузер устарел. Проверьте соединение и попробуйте снова.
page-try-again = Повторить
page-crashed-title = Что-то пошло не так
page-crashed = Игра сохранена после последнего хода. Если обновление не поможет, начните заново: она останется в истории.
page-reload = Обновить
page-start-afresh = Начать заново

## The first screen

score = Счёт
best = Рекорд
gain = +{ $points }
hint = Подсказка
undo = Отмена
redo = Вернуть
new-game = Новая игра
mute = Без звука
menu = Меню
board = Поле
board-keys = Стрелки двигают плитки. Shift со стрелкой читает одну клетку, а R — все.
move-the-tiles = Сдвинуть плитки
invitation = Смахивайте или жмите стрелки. Соединяйте равные плитки до 2048.
you-made = Есть { $tile }!
win-took = { $moves ->
    [one] За { $time } и { $moves } ход
    [few] За { $time } и { $moves } хода
    [many] За { $time } и { $moves } ходов
   *[other] За { $time } и { $moves } хода
}
win-on-last-move = Последним ходом! Игра окончена.
keep-going = Продолжить
play-again = Ещё раз
game-over = Игра окончена
no-help = Без помощи
autoplay-sets-no-best = С автоигрой рекорд не считается.
record-score = { $points ->
    [one] { $points } очко — ваш рекорд
    [few] { $points } очка — ваш рекорд
    [many] { $points } очков — ваш рекорд
   *[other] { $points } очка — ваш рекорд
}
cheer-best = Новый рекорд!
cheer-first-tile = Ваша первая плитка { $tile }!
split-first = { $tile } за { $time }.
split-ahead = { $tile } за { $time }: на { $gap } быстрее вашего рекорда.
split-behind = { $tile } за { $time }: на { $gap } медленнее вашего рекорда.
last-game-in-history = Прошлая игра — в истории.
go-back = Вернуться
move-limit-reached = { $moves ->
    [one] В этой игре достигнут предел: { $moves } ход.
    [few] В этой игре достигнут предел: { $moves } хода.
    [many] В этой игре достигнут предел: { $moves } ходов.
   *[other] В этой игре достигнут предел: { $moves } хода.
}
dismiss = Закрыть

## Challenges

challenge = Вызов
beat = Побейте { $points }
rival-now = Соперник на этом ходу: { $points }
challenge-won = Вы победили!
challenge-tied = Ничья!
challenge-lost = Победил соперник
challenge-scores = { $points } против { $rival }.
help-neither = Вы оба играли без помощи.
help-only-you = Помощь была только у вас.
help-only-rival = Помощь была только у соперника.
help-both = Помощь была у обоих.
help-not-you-rival-unknown = Вы — без помощи, соперник — неизвестно.
help-you-rival-unknown = Вы — с помощью, соперник — неизвестно.
send-it-back = Ответить
challenge-left = Это новая игра, без соперника.
rematch = Реванш
challenge-is-daily = Этот вызов — также ваша первая попытка в игре дня.
challenge-shared = { $points ->
    [one] У меня в 2048 — { $points } очко. Обойдёте меня с теми же плитками?
    [few] У меня в 2048 — { $points } очка. Обойдёте меня с теми же плитками?
    [many] У меня в 2048 — { $points } очков. Обойдёте меня с теми же плитками?
   *[other] У меня в 2048 — { $points } очка. Обойдёте меня с теми же плитками?
}
challenge-answered = Мой счёт в 2048 — { $points }, ваш — { $rival }. Плитки те же.
watch = Смотреть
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
play-from-start = Играть с начала

## What a screen reader says

said-move = { $direction }.
said-merges = Слияние: { $tiles }. Счёт: { $points }.
said-new-tile = Новая плитка { $tile }: ряд { $row }, столбец { $col }.
said-cell = { $tile }, ряд { $row }, столбец { $col }.
said-row = Ряд { $row }: { $tiles }.
said-blocked = { $direction } хода нет.
said-game-over = { $points ->
    [one] Игра окончена, у вас { $points } очко.
    [few] Игра окончена, у вас { $points } очка.
    [many] Игра окончена, у вас { $points } очков.
   *[other] Игра окончена, у вас { $points } очка.
}
said-win = Победа: вы собрали { $tile }!
said-undone = Ход отменён. Сделано ходов: { $moves }.
said-new-game = Новая игра.
said-resumed = Игра продолжается.
said-hint = Подсказка: { $direction }.
said-coach = Тренер остановил этот ход.
said-autoplay-on = Автоигра включена. Её остановит любая клавиша.
said-autoplay-off = Автоигра остановлена.
said-move-number = Ход { $number }.
said-graded-move = Ход { $number }, { $grade }.
said-review-done = Разбор готов. Точность: { $accuracy } из 100.

## Hints, the coach and autoplay

thinking = Думаю…
how-moves-compare = Сравнение ходов
graded-move = { $direction }: { $rating }
why = Почему?
why-close = Плохих ходов здесь нет. «{ $best }» лишь чуть лучше.
why-deep = На поле этого пока не видно, но через несколько ходов «{ $best }» окажется выгоднее всего.
keep-hinting = Всегда
keep-hinting-spoken = Всегда подсказывать
coach-plain = Ход «{ $played }» ставит игру под угрозу. «{ $best }» гораздо лучше.
repeat-to-play = Повторите ход, чтобы всё же его сделать.
autoplay = Автоигра
stop = Стоп
speed = Скорость
pace-slow = Медленно
pace-brisk = Средне
pace-fast = Быстро
pace-max = Макс.
loading-solver = Загрузка бота
loading-full-solver = Загрузка полной версии бота
rough-advice = Примерный совет, без полной версии бота.
get-full-solver = Скачать (6 МБ)
full-solver-failed = Не удалось скачать полную версию бота, поэтому подсказки и разборы приблизительны.
full-solver-too-big = На устройстве мало памяти для полной версии бота, поэтому подсказки и разборы приблизительны.
solver-not-downloaded = Бот не скачался и не смог запуститься. Проверьте соединение.
solver-crashed = Бот не запустился. Попробуйте снова или обновите страницу.
solver-silent = Бот перестал отвечать.
solver-other-version = Этот бот от другой версии игры. Обновите страницу.
retry = Повторить

## Why a move got its grade

reason-only-move = «{ $played }» — единственный ход.
reason-best-move = «{ $played }» — лучший ход.
reason-as-good = «{ $played }» не хуже лучшего хода «{ $best }».
reason-risk = После хода «{ $played }» игра может закончиться в ближайшие три хода: риск { $risk }% даже при самой осторожной игре. После «{ $best }» — { $other }%.
reason-corner = Ход «{ $played }» уводит плитку { $tile } из угла. «{ $best }» сохраняет угол.
reason-corner-taken = Ход «{ $played }» уводит плитку { $tile } из угла, и за ней встаёт { $intruder }. «{ $best }» сохраняет угол.
reason-gap = Ход «{ $played }» сдвигает плитку { $tile } с её места у края. После «{ $best }» эта клетка остаётся занятой.
reason-gap-taken = Ход «{ $played }» сдвигает плитку { $tile } с её места у края, и за ней встаёт { $intruder }. После «{ $best }» эта клетка остаётся занятой.
reason-missed-merge = Ход «{ $played }» упускает слияние двух плиток { $tile }, а «{ $best }» их соединяет.
reason-crowded = { $cells ->
    [one] Ход «{ $played }» оставляет для новой плитки лишь { $cells } пустую клетку, а «{ $best }» — { $other }.
    [few] Ход «{ $played }» оставляет для новой плитки лишь { $cells } пустые клетки, а «{ $best }» — { $other }.
    [many] Ход «{ $played }» оставляет для новой плитки лишь { $cells } пустых клеток, а «{ $best }» — { $other }.
   *[other] Ход «{ $played }» оставляет для новой плитки лишь { $cells } пустые клетки, а «{ $best }» — { $other }.
}
reason-stuck = После «{ $played }» может не найтись хода, который удержит плитку { $tile } в углу. Так бывает в { $risk }% случаев, а после «{ $best }» — в { $other }%.
reason-open-row = Ход «{ $played }» оставляет брешь в линии с плиткой { $tile }. После «{ $best }» эта линия заполнена.
reason-open-row-forced = { $moves ->
    [one] Ход «{ $played }» оставляет брешь в линии с плиткой { $tile }, и через { $moves } ход вам пришлось увести её из угла. После «{ $best }» эта линия заполнена.
    [few] Ход «{ $played }» оставляет брешь в линии с плиткой { $tile }, и через { $moves } хода вам пришлось увести её из угла. После «{ $best }» эта линия заполнена.
    [many] Ход «{ $played }» оставляет брешь в линии с плиткой { $tile }, и через { $moves } ходов вам пришлось увести её из угла. После «{ $best }» эта линия заполнена.
   *[other] Ход «{ $played }» оставляет брешь в линии с плиткой { $tile }, и через { $moves } хода вам пришлось увести её из угла. После «{ $best }» эта линия заполнена.
}
reason-chain = Ход «{ $played }» упускает цепочку. После «{ $best }» плитки готовы соединиться одна за другой: от пары { $smaller } до { $tile }.
reason-pair-apart = Ход «{ $played }» оставляет две плитки { $tile } порознь. После «{ $best }» они рядом и готовы к слиянию.
reason-order = Ход «{ $played }» нарушает порядок: плитка { $smaller } отрезана от { $tile }. После «{ $best }» они рядом.
reason-trapped = После хода «{ $played }» мелкая плитка { $tile } зажата крупными, а после «{ $best }» — нет.
reason-corner-missed = Ход «{ $played }» упускает шанс поставить плитку { $tile } в угол. «{ $best }» ставит её туда.
reason-middle = Ход «{ $played }» оставляет плитку { $tile } в центре, где она всему мешает. После «{ $best }» она у края.
reason-fewer-pairs = { $count ->
    [0] Ход «{ $played }» не оставляет пар для слияния, а «{ $best }» оставляет { $other }.
    [one] Ход «{ $played }» оставляет лишь { $count } пару для слияния, а «{ $best }» оставляет { $other }.
    [few] Ход «{ $played }» оставляет лишь { $count } пары для слияния, а «{ $best }» оставляет { $other }.
    [many] Ход «{ $played }» оставляет лишь { $count } пар для слияния, а «{ $best }» оставляет { $other }.
   *[other] Ход «{ $played }» оставляет лишь { $count } пары для слияния, а «{ $best }» оставляет { $other }.
}
reason-lower-chance = После хода «{ $played }» собрать { $goal } труднее, чем после «{ $best }».
reason-exact = После хода «{ $played }» шанс равен { $share }%, а после «{ $best }» — { $rest }%.
reason-less-safe = После «{ $played }» меньше шансов пережить ближайшие ходы, чем после «{ $best }».
reason-rated-lower = Оценка хода «{ $played }» примерно на { $percent }% ниже, чем у «{ $best }».
reason-fewer-points-expected = { $points ->
    [one] Ход «{ $played }» даст примерно на { $points } очко меньше, чем «{ $best }», если дальше играет бот.
    [few] Ход «{ $played }» даст примерно на { $points } очка меньше, чем «{ $best }», если дальше играет бот.
    [many] Ход «{ $played }» даст примерно на { $points } очков меньше, чем «{ $best }», если дальше играет бот.
   *[other] Ход «{ $played }» даст примерно на { $points } очка меньше, чем «{ $best }», если дальше играет бот.
}
reason-fewer-points-exactly = { $points ->
    [one] При идеальной игре ход «{ $played }» даёт в среднем на { $points } очко меньше, чем «{ $best }».
    [few] При идеальной игре ход «{ $played }» даёт в среднем на { $points } очка меньше, чем «{ $best }».
    [many] При идеальной игре ход «{ $played }» даёт в среднем на { $points } очков меньше, чем «{ $best }».
   *[other] При идеальной игре ход «{ $played }» даёт в среднем на { $points } очка меньше, чем «{ $best }».
}

## Replays

back = Назад
opening-game = Открываем игру…
review = Разбор
review-is-help = Игра не окончена, поэтому разбор считается помощью.
step-back = Ход назад
step-forward = Ход вперёд
play = Смотреть
pause = Пауза
moves-played = Ход { $moves } из { $total }
move-slider = Ход
first-tile-at = Первая плитка { $tile }, ход { $number }
play-from-here = Играть отсюда
analyse-position = Анализ позиции

## The review

moves-reviewed = Разобрано ходов
cancel = Отмена
review-stopped = { $moves ->
    [0] Остановлено до первого хода.
   *[other] Остановлено на { $moves }-м ходу.
}
start-again = Начать заново
review-empty = В этой игре ещё нет ходов.
accuracy = Точность
accuracy-so-far = Пока что
accuracy-meaning = Точность показывает, насколько ваши ходы близки к ходам бота. У него она равна 100.
accuracy-typical = У виртуальных игроков, которые доходят до { $tile }, она около { $accuracy }.
habit-heading = Над чем поработать
next-step-heading = Что попробовать дальше
habit-check-danger = Когда поле почти заполнено, остановитесь и подумайте, где может появиться новая плитка и останется ли у вас ход.
habit-keep-corner = Держите самую крупную плитку в углу. Перед каждым ходом проверяйте, не сдвинется ли она.
habit-fill-row = Заполните ряд с крупными плитками, прежде чем ходить вдоль него, чтобы за них ничего не попало.
habit-merge-big-tiles = Когда две крупные плитки встали в линию, соедините их, пока между ними не появилась новая.
habit-keep-order = Держите каждую крупную плитку рядом со следующей по убыванию и не пускайте между ними мелкие.
habit-make-room = Когда места мало, выбирайте ход, который соединяет больше всего плиток.
habit-cost = { $times ->
    [one] { $games ->
        [1] Это подвело вас { $times } раз в этой игре.
        [one] Это подвело вас { $times } раз за { $games } последнюю разобранную игру.
        [few] Это подвело вас { $times } раз за { $games } последние разобранные игры.
        [many] Это подвело вас { $times } раз за { $games } последних разобранных игр.
       *[other] Это подвело вас { $times } раз за { $games } последние разобранные игры.
    }
    [few] { $games ->
        [1] Это подвело вас { $times } раза в этой игре.
        [one] Это подвело вас { $times } раза за { $games } последнюю разобранную игру.
        [few] Это подвело вас { $times } раза за { $games } последние разобранные игры.
        [many] Это подвело вас { $times } раза за { $games } последних разобранных игр.
       *[other] Это подвело вас { $times } раза за { $games } последние разобранные игры.
    }
    [many] { $games ->
        [1] Это подвело вас { $times } раз в этой игре.
        [one] Это подвело вас { $times } раз за { $games } последнюю разобранную игру.
        [few] Это подвело вас { $times } раз за { $games } последние разобранные игры.
        [many] Это подвело вас { $times } раз за { $games } последних разобранных игр.
       *[other] Это подвело вас { $times } раз за { $games } последние разобранные игры.
    }
   *[other] { $games ->
        [1] Это подвело вас { $times } раза в этой игре.
        [one] Это подвело вас { $times } раза за { $games } последнюю разобранную игру.
        [few] Это подвело вас { $times } раза за { $games } последние разобранные игры.
        [many] Это подвело вас { $times } раза за { $games } последних разобранных игр.
       *[other] Это подвело вас { $times } раза за { $games } последние разобранные игры.
    }
}
habit-no-pattern = В ваших ошибках пока не видно закономерности. Разберите ещё несколько игр.
take-lesson = Урок: { $lesson }
habit-none = Ни одна привычка вам всерьёз не помешала. Так держать!
turning-points = Переломные моменты
no-turning-point = Ни один ход не стал решающим. Ваши шансы таяли понемногу.
best-moment = Сильный ход
best-moment-chance = Ваш лучший момент: ход «{ $played }» сохранил шанс собрать { $goal } на уровне { $chance }%. Любой другой оставлял не больше { $other }%.
best-moment-plain = Ваш лучший момент: ход «{ $played }» был намного сильнее остальных.
chance-heading = Ваш шанс на следующую крупную плитку
chance-key = Для виртуального игрока, который ходит как вы в этой игре и обычно доходит до { $usual }.
chance-fell = Ваш шанс собрать { $goal } упал с { $before }% до { $after }%.
chance-change = { $before }% → { $after }%
watch-both = Показать оба хода
played-line = Как сыграли вы
better-line = Как было бы лучше
tag-played = Ваш ход
tag-better = Лучше
review-details = Все оценки и ваша удача
move-number = Ход { $number }
played-move = Ваш ход: { $direction }
better-move = Лучше: { $direction }
board-after = Поле после хода «{ $direction }»
try-again = Ещё раз
no-clear-answer = Здесь нет однозначного ответа, поэтому задачи не будет.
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
review-approximate = Оценки приблизительны: на этом поле бот судит лишь по простым правилам.
review-rough = Этот разбор приблизительный: нет полной версии бота.

## Lessons, puzzles and progress

lessons = Уроки
lesson-done = Пройден
lesson-corner = Угол
lesson-row = Полный ряд
lesson-chain = Цепочка
lesson-order = Порядок плиток
lesson-room = Больше места
lesson-trouble = Как спастись
idea-corner = Самую крупную плитку ещё долго не с чем соединить, поэтому её место там, где она меньше мешает. Выберите угол и ходите в его сторону, когда только можно.
idea-row = Полный ряд без пар не сдвигается. Когда ряд с самой крупной плиткой заполнен, у вас три безопасных хода вместо двух.
idea-chain = Если каждая плитка стоит рядом со следующей по величине, одно маленькое слияние запускает все остальные. Начинайте с мелких.
idea-order = Плитка дорастёт до соседней, только если они близки по величине. Держите крупные плитки по убыванию, а случайной мелкой оставляйте выход.
idea-room = Пока есть пустые клетки, вы в игре. На тесном поле ищите ход, который соединяет больше всего плиток или готовит сразу несколько слияний.
idea-trouble = Если дела плохи, не спешите. Посмотрите, где может появиться новая плитка, освободите место и только потом наводите порядок.
goal-corner = Поставьте плитку { $tile } в угол.
goal-make = Соберите { $tile }.
goal-full-row = Заполните ряд с плиткой { $tile }.
goal-side-by-side = Поставьте { $smaller } рядом с { $tile }.
goal-free = Освободите зажатую мелкую плитку.
goal-room = { $cells ->
    [one] Получите { $cells } пустую клетку.
    [few] Получите { $cells } пустые клетки.
    [many] Получите { $cells } пустых клеток.
   *[other] Получите { $cells } пустые клетки.
}
task-number = { $number } из { $total }
lesson-limit = { $moves ->
    [one] У вас { $moves } ход.
    [few] У вас { $moves } хода.
    [many] У вас { $moves } ходов.
   *[other] У вас { $moves } хода.
}
lesson-limit-with-corner = { $moves ->
    [one] У вас { $moves } ход. Держите плитку { $tile } в углу.
    [few] У вас { $moves } хода. Держите плитку { $tile } в углу.
    [many] У вас { $moves } ходов. Держите плитку { $tile } в углу.
   *[other] У вас { $moves } хода. Держите плитку { $tile } в углу.
}
lesson-on-track = { $moves ->
    [one] Хорошо. Ещё { $moves } ход.
    [few] Хорошо. Ещё { $moves } хода.
    [many] Хорошо. Ещё { $moves } ходов.
   *[other] Хорошо. Ещё { $moves } хода.
}
lesson-left-corner = Этот ход увёл плитку { $tile } из угла.
lesson-out-of-reach = После этого хода уже не успеть.
task-done = Отлично!
lesson-finished = Отлично! Урок пройден. Теперь попробуйте это в игре.
show-me = Показать
take-back = Отменить ход
next = Дальше
next-lesson = Следующий урок
back-to-game = К моей игре

puzzles = Задачи
find-better-move = Найдите ход лучше
puzzles-about = { $count ->
    [0] Новые позиции и ваши ошибки, когда пора к ним вернуться.
    [one] Вас ждёт { $count } ваша ошибка.
    [few] Вас ждут { $count } ваши ошибки.
    [many] Вас ждут { $count } ваших ошибок.
   *[other] Вас ждут { $count } ваши ошибки.
}
puzzle-prompt = Найдите лучший ход.
puzzle-new = Новая позиция. Если ошибётесь, завтра она вернётся.
puzzle-from-play = { $count ->
    [0] Это позиция из разбора.
    [1] Здесь вы уже ошибались.
   *[other] Здесь вы уже ошибались. Задач на сегодня: { $count }.
}
puzzle-right = Верно!
puzzle-wrong = Не этот ход.
puzzle-fall = Шанс любителя собрать { $goal } падает с { $before }% до { $after }%.
puzzle-also-good = Ход «{ $played }» примерно так же хорош, как «{ $best }».
puzzle-tally = Верно: { $count } из { $total }

chart-measure = Показать
top-tile = Старшая плитка
slips = Ошибок на 1000 ходов: { $habit }
games-reaching = Игры с плиткой { $tile }
chart-needs-review = Завершите и разберите игру, и она появится здесь.
week-of = Неделя с { $day }
weekly-average = { $measure }: в среднем за неделю

## Exact drills

drills = Практикум по эндшпилю
drills-about = Для сильных игроков: каждый ход сравнивается с идеальной игрой.
drill-two-rows = Два ряда
drill-nine-cells = Девять клеток
drill-two-by-four = 2×4
building-table = Просчитываем все позиции
new-position = Новая позиция
drill-goal = Цель
drill-show = Показывать шансы
drill-after = После хода
drill-before = До хода
drill-make = Соберите ещё одну плитку { $tile }.
drill-last-move = Ваш последний ход: { $direction }, { $grade }.
drill-shifted = Этот ход сдвинул крупную плитку.
drill-lost = Собрать { $tile } уже нельзя.
drill-score = Результат
drill-run = Лучших подряд
drill-longest-run = Рекорд подряд
drill-scoring = Результат — это доля идеального шанса, которую сохранили ваши ходы. Ошибки попадают в ваши задачи.
said-drill-score = Результат: { $share }%.
chances-now = Шанс при каждом ходе
chances-before = Шансы на прошлом ходу
exact-chances = Точный шанс собрать { $tile }
assumes-locked = Шансы даны для идеальной игры, в которой крупные плитки не двигаются.
assumes-perfect = Шансы даны для идеальной игры.

## Solve my board

tile-to-place = Какую плитку ставить
empty-brush = Пусто
no-move-left = В этой позиции ходов нет.
use-my-game = Из моей игры
paste-position = Или вставьте позицию: ссылку или ряды чисел
share-position = Поделиться позицией
share-exercise = Отправить как задание
ratings-approximate = Оценки приблизительны: они основаны на простых правилах.
ratings-exact = { $points ->
    [one] Идеальная игра принесёт отсюда в среднем ещё { $points } очко.
    [few] Идеальная игра принесёт отсюда в среднем ещё { $points } очка.
    [many] Идеальная игра принесёт отсюда в среднем ещё { $points } очков.
   *[other] Идеальная игра принесёт отсюда в среднем ещё { $points } очка.
}
ratings-expected = { $points ->
    [one] Бот рассчитывает набрать отсюда ещё примерно { $points } очко.
    [few] Бот рассчитывает набрать отсюда ещё примерно { $points } очка.
    [many] Бот рассчитывает набрать отсюда ещё примерно { $points } очков.
   *[other] Бот рассчитывает набрать отсюда ещё примерно { $points } очка.
}
solve-my-board = Решить моё поле
solve-entering = Вводите плитки по рядам, начиная с левой верхней.
solve-typing = Или набирайте числа, нажимая пробел после каждой клетки.
solve-now = Показать лучший ход
solve-best = Лучший ход: { $direction }
solve-played = Мой ход — «{ $direction }»
solve-other = Или укажите ход, который вы сделали:
solve-landing = Теперь отметьте новую плитку там, где она появилась в вашей игре.
solve-correct = Исправить плитку
solve-start-over = Заново
new-tiles = Новые плитки
new-tiles-tapped = Ставлю вручную
new-tiles-random = Случайные

## Panels

learn = Обучение
close = Закрыть
back-to-menu = Назад в меню
board-size = Размер поля
daily-game = Игра дня
history = История
statistics-of = Статистика: { $shape }
share = Поделиться
import-and-export = Импорт и экспорт
settings = Настройки

confirm-title = Взять помощь?
confirm-help = Эта игра лишится отметки «Без помощи».
confirm-daily = В результате игры дня будет указано, что вы играли с помощью.
use-help = Взять помощь

rows = Ряды
columns = Столбцы
odds = Как часто выпадает 4
odds-classic = Классика: 1 из 10
odds-rare = Редко: 1 из 64
start-game = Начать { $shape }
game-goes-to-history = Текущая игра попадёт в историю, и там её можно будет продолжить.

daily-about = Сегодня у всех одинаковые плитки. Считается первая попытка.
streak = Серия
next-game-in = Новая игра через
daily-of = Игра дня: { $day }
daily-with-streak = { $days ->
    [0] Игра дня: на сегодня
    [one] Игра дня: { $days } день подряд
    [few] Игра дня: { $days } дня подряд
    [many] Игра дня: { $days } дней подряд
   *[other] Игра дня: { $days } дня подряд
}
daily-other-day = Это плитки за { $day }, а не сегодняшние.
daily-today = К сегодняшней
daily-unhelped = Первая попытка, без помощи
daily-helped = Первая попытка, с помощью
day-played = { $day }, сыграно
previous-month = Предыдущий месяц
next-month = Следующий месяц
daily-play = Начать игру дня
daily-resume = Продолжить игру дня
share-result = Поделиться итогом
see-result = Результат
daily-shared =
    Игра дня 2048, { $day }
    { $squares }
result-shared = { $points ->
    [one] { $points } очко, старшая плитка { $tile }
    [few] { $points } очка, старшая плитка { $tile }
    [many] { $points } очков, старшая плитка { $tile }
   *[other] { $points } очка, старшая плитка { $tile }
}
result-shared-with-help = { $points ->
    [one] { $points } очко (с помощью), старшая плитка { $tile }
    [few] { $points } очка (с помощью), старшая плитка { $tile }
    [many] { $points } очков (с помощью), старшая плитка { $tile }
   *[other] { $points } очка (с помощью), старшая плитка { $tile }
}
daily-shared-streak = { $days ->
    [one] 🔥 { $days } день подряд
    [few] 🔥 { $days } дня подряд
    [many] 🔥 { $days } дней подряд
   *[other] 🔥 { $days } дня подряд
}

history-empty = Здесь будут ваши игры, завершённые и нет.
history-no-match = Таких игр у вас нет.
filter-all = Все
filter-starred = Избранные
filter-unfinished = Начатые
sort-by = Сортировка
order-latest = Новые
star = В избранное
with-accuracy = Точность { $accuracy }
history-loading = Ищем ваши игры…
show-more = Показать ещё
show-earlier-versions = Показать прежние версии
show-games = Показать мои игры
earlier-versions-about = Эти игры вернулись из резервных копий такими, какими были до отмены ходов. В статистике они не учитываются.
playing-now = Идёт сейчас
imported = Из импорта
daily = Игра дня
with-top-tile = Старшая плитка { $tile }
last-position = Последняя позиция
resume = Продолжить
delete = Удалить
games-deleted = { $games ->
    [1] Игра удалена. Рекорды не изменились.
   *[other] Удалено игр: { $games }. Рекорды не изменились.
}
undo-delete = Отменить
games-restored = { $games ->
    [1] Игра восстановлена.
   *[other] Восстановлено игр: { $games }.
}

games = Игры
best-without-help = Рекорд без помощи
finished-games = Завершено
average = В среднем
no-figure = –
tiles-reached = Собранные плитки
fastest-times = Лучшее время

share-game = Вся игра
share-game-about = Ссылка на повтор всех ходов.
share-this-position = Эта позиция
share-this-position-about = Ссылка, чтобы продолжить с этого места.
share-challenge = Вызов
share-challenge-about = Друг получит те же плитки и попробует вас обойти.
a-picture = Картинка
a-picture-about = Это поле и ссылка на игру.
share-picture = Отправить картинку
picture-saved = Картинка сохранена, ссылка скопирована.
embed = Вставить на сайт
embed-about = Код фрейма в текущей теме.
more-ways = Ещё
save-for-verse = Сохранить для 2048verse
save-for-verse-about = Эта игра в виде файла повтора.
nothing-is-uploaded = Игра хранится в самой ссылке. На сервер ничего не отправляется.
copied = Скопировано в буфер обмена.
copy-by-hand = Буфер обмена недоступен. Скопируйте вручную:

import-file = Импорт файла
import-file-about = Резервная копия или повтор. Файл можно перетащить на страницу.
export-everything = Экспортировать всё
export-everything-about = Игры, рекорды и настройки в одном файле.
paste-replay = Или вставьте повтор или ссылку
open = Открыть
import-limits = Импорт только добавляет: игры не пропадут, рекорды не снизятся. Резервная копия может быть любого размера, повтор — до 16 МБ и 2{"\u00A0"}000{"\u00A0"}000 ходов.

language = Язык
language-automatic = Как в браузере
language-note = Переводы сделаны нейросетью и ещё не проверены носителями языка.
language-failed = Не удалось загрузить выбранный язык.
theme = Тема
theme-system = Системная
theme-light = Светлая
theme-dark = Тёмная
theme-contrast = Контраст
theme-classic = Классика
animation = Анимация
motion-off = Выкл.
motion-fast = Быстро
motion-normal = Обычно
motion-slow = Медленно
aids = Отмена и подсказки
aids-about = А также автоигра. Отключите, чтобы играть без помощи.
coach = Тренер
coach-about = Предупреждает о зевке и задерживает ход, не чаще двух раз за 100 ходов. Предупреждение считается помощью.
clock = Часы
clock-about = Показывают ваше время и на каждой крупной плитке сравнивают его с лучшим.
on-screen-arrows = Стрелки на экране
on-screen-arrows-about = Кнопки для четырёх ходов.
vibration = Вибрация
vibration-about = Лёгкий отклик на каждый ход, если устройство это умеет.
letter-keys = Буквенные клавиши
letter-keys-about = WASD, HJKL и горячие клавиши.

help-rules = Смахните, потяните мышью или нажмите стрелку, чтобы сдвинуть все плитки. Две одинаковые соединяются в одну, и её число идёт вам в счёт. Затем появляется новая плитка. Соберите 2048, чтобы победить, и играйте дальше, пока есть ходы.
controls = Клавиши и геймпад
keys-move = Стрелки, WASD, HJKL
keys-move-meaning = Ход
keys-undo-meaning = Отменить, вернуть
keys-look = Shift + стрелки
keys-look-meaning = Прочитать клетку, не делая хода
keys-read-meaning = Прочитать всё поле
help-layout = Буквы указаны по раскладке QWERTY. В любой другой работают те же клавиши.
help-pad = На геймпаде ходите крестовиной или стиком. Start открывает меню, а бамперы переводят от кнопки к кнопке.
help-credit = По мотивам игры Габриэле Чирулли. Всё остаётся на этом устройстве.

## Storage, backups and files

journal-failing = Хранилище недоступно или заполнено, поэтому ходы не сохраняются во время игры.
archive-failing = Хранилище недоступно, заполнено или сбоит, поэтому игры не сохраняются в историю.
notes-not-saved = Хранилище недоступно, заполнено или сбоит, поэтому задачи, уроки и избранное сохранятся лишь до закрытия страницы.
archive-refused = Не получилось: хранилище недоступно, заполнено или сбоит.
game-missing = Этой игры нет на устройстве.
screen-missing = В игре нет экрана с таким адресом.
save-damaged = Не удалось прочитать повреждённое сохранение. Оно оставлено как есть.
save-newer = Не удалось прочитать сохранение из более новой версии. Оно оставлено как есть.
save-salvaged = { $moves ->
    [one] Сохранение было повреждено. Удалось вернуть { $moves } ход, остальное хранится отдельно.
    [few] Сохранение было повреждено. Удалось вернуть { $moves } хода, остальное хранится отдельно.
    [many] Сохранение было повреждено. Удалось вернуть { $moves } ходов, остальное хранится отдельно.
   *[other] Сохранение было повреждено. Удалось вернуть { $moves } хода, остальное хранится отдельно.
}
save-forked = В этой игре ходили и в другой вкладке. Обе версии есть в истории.
export = Экспорт
export-partial = Не удалось прочитать историю, поэтому в файле только игры, доступные этой странице.
download-failed = Браузер не сохранил файл.
backup-due = { $games ->
    [one] У вас { $games } игра, и всё хранится только в этом браузере. Сделайте резервную копию, чтобы ничего не потерять.
    [few] У вас { $games } игры, и всё хранится только в этом браузере. Сделайте резервную копию, чтобы ничего не потерять.
    [many] У вас { $games } игр, и всё хранится только в этом браузере. Сделайте резервную копию, чтобы ничего не потерять.
   *[other] У вас { $games } игры, и всё хранится только в этом браузере. Сделайте резервную копию, чтобы ничего не потерять.
}
installed-apart = Приложение хранит игры отдельно. Чтобы перенести свои, экспортируйте их в браузере и импортируйте файл здесь.
import = Импорт
importing = Импорт…
exporting = Экспорт…
upgrading = Переносим ваши игры в новую историю…
backup-merged = { $games ->
    [one] Копия прочитана: { $games } игра, из них новых — { $added }.
    [few] Копия прочитана: { $games } игры, из них новых — { $added }.
    [many] Копия прочитана: { $games } игр, из них новых — { $added }.
   *[other] Копия прочитана: { $games } игры, из них новых — { $added }.
}
backup-named = Файл «{ $name }» импортирован.
backup-settings-differ = Настройки в нём отличаются от ваших.
use-its-settings = Применить
backup-stopped = Импорт «{ $name }» прерван. Сохранено игр: { $kept } из { $games }.
replay-kept = Повтор «{ $name }» добавлен в историю.
link-passed-over = Файл «{ $name }» начинает игру, поэтому откройте его отдельно.

## Refusals. One sentence says what was refused, and the next says why.

link-refused = Не удаётся открыть ссылку.
text-refused = Не удаётся открыть этот текст.
file-refused = Не удаётся открыть «{ $name }».
position-refused = Не удаётся прочитать позицию.
start-refused = Отсюда нельзя начать игру.
verse-refused = Эту игру нельзя записать.
cause-size-syntax = Размер задаётся как ряды x столбцы, например 4x4.
cause-size-range = Рядов и столбцов должно быть от 2 до 8.
cause-odds = Частота четвёрок может быть только classic или rare.
cause-direction = Направление — это up, down, left или right.
cause-cell-count = { $cells ->
    [one] На поле { $rows }×{ $cols } — { $cells } клетка, а не { $found }.
    [few] На поле { $rows }×{ $cols } — { $cells } клетки, а не { $found }.
    [many] На поле { $rows }×{ $cols } — { $cells } клеток, а не { $found }.
   *[other] На поле { $rows }×{ $cols } — { $cells } клетки, а не { $found }.
}
cause-cell-syntax = Клетка обозначается знаком 0-9 или a-z, а не «{ $letter }».
cause-tiles-too-large = Сумма плиток не может превышать 2^35.
cause-seed = Сид — это целое число от 0 до 18446744073709551615.
cause-date = Игра дня задаётся датой не раньше 1970 года, например 2026-12-25.
cause-goal = Цель — это плитка от 4 и выше, например 512.
cause-no-tiles = На поле нужна хотя бы одна плитка.
cause-autoplay = Для автоигры допустимо только значение max.
cause-empty = Там пусто.
cause-foreign = Это не повтор, не ссылка и не резервная копия 2048.
cause-other-format = Это повтор 2048next, а такой формат игра не читает.
cause-newer = Данные созданы в более новой версии игры.
cause-cut-off = { $moves ->
    [0] Запись обрывается до первого хода.
   *[other] Запись обрывается на { $number }-м ходу.
}
cause-damaged = Данные повреждены или обрезаны: не совпадает контрольная сумма.
cause-stray = { $number ->
    [0] В начале есть лишний знак «{ $letter }».
   *[other] В ходе № { $number } есть лишний знак «{ $letter }».
}
cause-idle-move = Ход { $number } недопустим: он не сдвигает ни одной плитки.
cause-illegal-tile = { $number ->
    [0] Начальная плитка должна быть двойкой или четвёркой на пустой клетке.
   *[other] Ход { $number } недопустим: новая плитка должна быть двойкой или четвёркой на пустой клетке.
}
cause-too-many-moves = Превышен предел в 2{"\u00A0"}000{"\u00A0"}000 ходов.
cause-too-large = Превышен предел в 16 МБ.
cause-not-for-verse = Повтор 2048verse начинается с двух мелких плиток на поле не больше 8×8.
cause-unreadable = Браузер не смог прочитать файл, или это папка.
cause-backup-cut-off = { $games ->
    [one] Резервная копия обрывается после { $games } игры.
    [few] Резервная копия обрывается после { $games } игр.
    [many] Резервная копия обрывается после { $games } игр.
   *[other] Резервная копия обрывается после { $games } игр.
}
cause-backup-place = { $games ->
    [one] Ошибка возникает после { $games } игры.
    [few] Ошибка возникает после { $games } игр.
    [many] Ошибка возникает после { $games } игр.
   *[other] Ошибка возникает после { $games } игр.
}
cause-not-a-tile = «{ $word }» — не плитка. Плитки — это 2, 4, 8 и так далее, а пустая клетка — 0 или точка.
cause-ragged = Ряды разной длины: в { $row }-м ряду клеток — { $found }, а в первом — { $cells }.
cause-no-shape = { $found ->
    [one] Из { $found } клетки не составить квадратное поле. Запишите каждый ряд с новой строки.
    [few] Из { $found } клеток не составить квадратное поле. Запишите каждый ряд с новой строки.
    [many] Из { $found } клеток не составить квадратное поле. Запишите каждый ряд с новой строки.
   *[other] Из { $found } клеток не составить квадратное поле. Запишите каждый ряд с новой строки.
}
cause-two-readings = «{ $word }» можно прочитать двояко. Пишите числа через пробел, а для пустой клетки — 0.
cause-too-long = Слишком длинно для одной позиции.
