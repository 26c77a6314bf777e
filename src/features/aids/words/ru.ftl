said-autoplay-on = Автоигра включена. Её остановит любая клавиша.
said-autoplay-off = Автоигра остановлена.

why = Почему?
keep-hinting = Всегда
keep-hinting-spoken = Всегда подсказывать
