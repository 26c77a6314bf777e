said-coach = Тренер остановил этот ход.
said-autoplay-on = Автоигра включена. Её остановит любая клавиша.
said-autoplay-off = Автоигра остановлена.

why = Почему?
keep-hinting = Всегда
keep-hinting-spoken = Всегда подсказывать
repeat-to-play = Повторите ход, чтобы всё же его сделать.
