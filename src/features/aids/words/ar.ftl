said-autoplay-on = اللعب التلقائي يعمل. أي مفتاح يوقفه.
said-autoplay-off = توقف اللعب التلقائي.

why = لماذا؟
keep-hinting = تلميح دائم
keep-hinting-spoken = تلميح دائم في كل حركة
