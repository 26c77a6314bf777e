challenge-shared = { $points ->
    [one] У меня в 2048 — { $points } очко. Обойдёте меня с теми же плитками?
    [few] У меня в 2048 — { $points } очка. Обойдёте меня с теми же плитками?
    [many] У меня в 2048 — { $points } очков. Обойдёте меня с теми же плитками?
   *[other] У меня в 2048 — { $points } очка. Обойдёте меня с теми же плитками?
}
challenge-answered = Мой счёт в 2048 — { $points }, ваш — { $rival }. Плитки те же.

share-game = Вся игра
share-game-about = Ссылка на повтор всех ходов.
share-this-position = Эта позиция
share-this-position-about = Ссылка, чтобы продолжить с этого места.
share-challenge = Вызов
share-challenge-about = Друг получит те же плитки и попробует вас обойти.
a-picture = Картинка
a-picture-about = Это поле и ссылка на игру.
embed = Вставить на сайт
embed-about = Код фрейма в текущей теме.
save-for-verse = Сохранить для 2048verse
save-for-verse-about = Эта игра в виде файла повтора.
nothing-is-uploaded = Игра хранится в самой ссылке. На сервер ничего не отправляется.

verse-refused = Эту игру нельзя записать.
you = Вы
your-rival = Соперник
the-challenge = Вызов
the-reply = Ответ
challenge-stands = Вызов устоял
reply-wins = Ответ сильнее
both-had-help = Помощь была у обоих.
challenge-had-help = Вызов сыгран с помощью.
reply-had-help = Ответ сыгран с помощью.
result-about = Плитки у обоих были одинаковые. Вызов засчитан таким, каким его отправили.
own-challenge = Этот вызов — ваша собственная игра.
challenge-left = Это новая игра, без соперника.
rematch = Реванш
challenge-is-daily = Этот вызов — также ваша первая попытка в игре дня.
