moves = { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
    [many] { $moves } ходов
   *[other] { $moves } хода
}

chart-measure = Показать
top-tile = Старшая плитка

history = История
statistics-of = Статистика: { $shape }
import-and-export = Импорт и экспорт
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
daily = Игра дня
delete = Удалить
undo-delete = Отменить
games = Игры
best-without-help = Рекорд без помощи
finished-games = Завершено
average = В среднем
no-figure = –
tiles-reached = Собранные плитки
fastest-times = Лучшее время
import-file = Импорт файла
import-file-about = Резервная копия или повтор. Файл можно перетащить на страницу.
export-everything = Экспортировать всё
export-everything-about = Игры, рекорды и настройки в одном файле.
paste-replay = Или вставьте повтор или ссылку
import-limits = Импорт только добавляет: игры не пропадут, рекорды не снизятся. Резервная копия может быть любого размера, повтор — до 16 МБ и 2{"\u00A0"}000{"\u00A0"}000 ходов.
game-deleted = Игра перенесена в «Недавно удалённые». Рекорды не изменились.
game-restored = Игра восстановлена.
recently-deleted = Недавно удалённые
recently-deleted-about = Удалённая игра хранится здесь 30 дней.
restore = Восстановить
history-unreadable = Сейчас не удаётся прочитать все ваши игры.
reply-to-challenge = Ответ на вызов
more-statistics = Ещё цифры и другие поля
