said-autoplay-on = 自动玩已开启。按任意键停止。
said-autoplay-off = 自动玩已停止。

why = 为什么？
keep-hinting = 持续提示
keep-hinting-spoken = 持续提示每一步
