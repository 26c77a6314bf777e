said-autoplay-on = オートプレイ中です。どのキーでも止められます。
said-autoplay-off = オートプレイを止めました。

why = なぜ？
keep-hinting = 常に表示
keep-hinting-spoken = ヒントを常に表示
