grade-best = лучший
grade-good = хороший
grade-inaccuracy = неточность
grade-mistake = ошибка
grade-blunder = зевок
grade-forced = вынужденный
grade-as-good = не хуже
grade-blocked = нет хода
number = { $number }
seconds = { $seconds }{"\u00A0"}с
minutes = { $minutes }{"\u00A0"}мин
hours-and-minutes = { $hours }{"\u00A0"}ч { $minutes }{"\u00A0"}мин
exact-percent = { $share }%
shape-classic = { $rows }×{ $cols }
shape-rare = { $rows }×{ $cols }, редкие 4

watch = Смотреть

said-hint = Подсказка: { $direction }.

thinking = Думаю…
how-moves-compare = Сравнение ходов
graded-move = { $direction }: { $rating }
why-close = Плохих ходов здесь нет. «{ $best }» лишь чуть лучше.
why-deep = На поле этого пока не видно, но через несколько ходов «{ $best }» окажется выгоднее всего.
autoplay = Автоигра
stop = Стоп
speed = Скорость
pace-slow = Медленно
pace-brisk = Средне
pace-fast = Быстро
pace-max = Макс.
loading-solver = Загрузка бота
loading-solver-from = Загрузка бота для плиток от { $tile }
solver-not-downloaded = Бот не скачался и не смог запуститься. Проверьте соединение.
solver-size-not-downloaded = Бот для поля { $rows }×{ $cols } не скачался. Проверьте соединение.
solver-tiles-not-downloaded = Бот для плиток от { $tile } не скачался. Проверьте соединение.
solver-too-big = На устройстве мало памяти для бота на этом этапе игры.
solver-crashed = Бот не запустился. Попробуйте снова или обновите страницу.
solver-silent = Бот перестал отвечать.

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

back = Назад
play-from-here = Играть отсюда

cancel = Отмена
habit-check-danger = Когда поле почти заполнено, остановитесь и подумайте, где может появиться новая плитка и останется ли у вас ход.
habit-keep-corner = Держите самую крупную плитку в углу. Перед каждым ходом проверяйте, не сдвинется ли она.
habit-fill-row = Заполните ряд с крупными плитками, прежде чем ходить вдоль него, чтобы за них ничего не попало.
habit-merge-big-tiles = Когда две крупные плитки встали в линию, соедините их, пока между ними не появилась новая.
habit-keep-order = Держите каждую крупную плитку рядом со следующей по убыванию и не пускайте между ними мелкие.
habit-make-room = Когда места мало, выбирайте ход, который соединяет больше всего плиток.
chance-fell = Ваш шанс собрать { $goal } упал с { $before }% до { $after }%.
played-move = Ваш ход: { $direction }
better-move = Лучше: { $direction }
board-after = Поле после хода «{ $direction }»
try-again = Ещё раз

lesson-corner = Угол
lesson-row = Полный ряд
lesson-chain = Цепочка
lesson-order = Порядок плиток
lesson-room = Больше места
lesson-trouble = Как спастись

building-table = Просчитываем все позиции
exact-chances = Точный шанс собрать { $tile }
assumes-locked = Шансы даны для идеальной игры, в которой крупные плитки не двигаются.
assumes-perfect = Шансы даны для идеальной игры.

no-move-left = В этой позиции ходов нет.

close = Закрыть
back-to-menu = Назад в меню
board-size = Размер поля
share = Поделиться
confirm-title = Взять помощь?
confirm-help = Эта игра лишится отметки «Без помощи».
confirm-daily = В результате игры дня будет указано, что вы играли с помощью.
use-help = Взять помощь
rows = Ряды
columns = Столбцы
odds = Как часто выпадает 4
odds-classic = Классика: 1 из 10
odds-rare = Редко: 1 из 64
result-shared = { $points ->
    [one] { $points } очко, старшая плитка { $tile }
    [few] { $points } очка, старшая плитка { $tile }
    [many] { $points } очков, старшая плитка { $tile }
   *[other] { $points } очка, старшая плитка { $tile }
}
last-position = Последняя позиция
resume = Продолжить
picture-saved = Картинка сохранена, ссылка скопирована.
more-ways = Ещё
copied = Скопировано в буфер обмена.
copy-by-hand = Буфер обмена недоступен. Скопируйте вручную:
open = Открыть
coach = Тренер
coach-about = Предупреждает о зевке и задерживает ход, не чаще двух раз за 100 ходов. Предупреждение считается помощью.

archive-refused = Не получилось: хранилище недоступно, заполнено или сбоит.
screen-missing = В игре нет экрана с таким адресом.
download-failed = Браузер не сохранил файл.
importing = Импорт…
exporting = Экспорт…
upgrading = Переносим ваши игры в новую историю…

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
daily-unhelped = Первая попытка, без помощи
daily-helped = Первая попытка, с помощью
challenge = Вызов
with-help = С помощью
link-is-long = Некоторые чаты обрезают такие длинные ссылки. Файл откроет ту же игру.
save-as-file = Сохранить файл
frame-forgets = Safari может забыть игры, сыгранные внутри другого сайта.
open-own-page = Открыть игру
tile = { $tile }
cause-open-fun-game = Это повтор 2048 Open Fun Game (andstatus), а такой формат игра не читает.
take-lesson = Урок: { $lesson }
take-puzzles = Три задачи: { $lesson }
play-a-game = Сыграть партию
take-drill = Отработать эндшпиль
grade-doubtful = спорный
study-barred = На этом сайте это доступно только после конца игры.
grades-approximate = Оценки приблизительны: здесь бот недостаточно силён, чтобы судить наверняка.
link-refused = Не удаётся открыть ссылку.
standing-replay = Повтор
reason-deep = На поле этого пока не видно, но через несколько ходов «{ $best }» окажется выгоднее, чем «{ $played }».
level = Собрано { $tile }: в { $made } из { $of } последних игр.
take-stage = Тренировка: от { $tile } до { $goal }
frame-may-block-files = Если файл не появился, этот сайт запрещает загрузки из фрейма.
copy-as-text = Копировать текст
start-over = Заново
