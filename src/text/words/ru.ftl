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

up = Вверх
down = Вниз
left = Влево
right = Вправо
empty-cell = пусто
list-separator = {", "}
sentence-separator = {" "}
points = { $points ->
    [one] { $points } очко
    [few] { $points } очка
    [many] { $points } очков
   *[other] { $points } очка
}
percent = { $percent }%
stopwatch = { $digits }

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
record-score = { $points ->
    [one] { $points } очко — ваш рекорд
    [few] { $points } очка — ваш рекорд
    [many] { $points } очков — ваш рекорд
   *[other] { $points } очка — ваш рекорд
}
cheer-best = Новый рекорд!
last-game-in-history = Прошлая игра — в истории.
go-back = Вернуться
move-limit-reached = { $moves ->
    [one] В этой игре достигнут предел: { $moves } ход.
    [few] В этой игре достигнут предел: { $moves } хода.
    [many] В этой игре достигнут предел: { $moves } ходов.
   *[other] В этой игре достигнут предел: { $moves } хода.
}
dismiss = Закрыть

beat = Побейте { $points }
send-it-back = Ответить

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

retry = Повторить

review = Разбор

goal-make = Соберите { $tile }.

daily-of = Игра дня: { $day }
see-result = Результат
share-picture = Отправить картинку
language-failed = Не удалось загрузить выбранный язык.
features-loading = Загрузка…
features-failed = Не удалось загрузить меню и подсказки. Можно играть дальше.

journal-failing = Хранилище недоступно или заполнено, поэтому ходы не сохраняются во время игры.
archive-failing = Хранилище недоступно, заполнено или сбоит, поэтому игры не сохраняются в историю.
notes-not-saved = Хранилище недоступно, заполнено или сбоит, поэтому задачи, уроки и избранное сохранятся лишь до закрытия страницы.
game-missing = Этой игры нет на устройстве.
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
installed-apart = Приложение хранит игры отдельно. Чтобы перенести свои, экспортируйте их в браузере и импортируйте файл здесь.
import = Импорт
new-version = Вышла новая версия игры.
reload = Обновить
game-not-allowed = Здесь можно играть только в игры этого сайта.
not-first-try = Не первая попытка
with-top-tile = Старшая плитка { $tile }
standing-practice = Тренировка
standing-autoplay = Тренировка с автоигрой
