days = { $days ->
    [zero] { $days } يوم
    [one] يوم واحد
    [two] يومان
    [few] { $days } أيام
    [many] { $days } يومًا
   *[other] { $days } يوم
}

daily-game = لعبة اليوم
daily-about = يحصل الجميع اليوم على البلاطات نفسها. محاولتك الأولى هي التي تُحسب.
streak = المواظبة
next-game-in = اللعبة التالية بعد
daily-other-day = هذه بلاطات يوم { $day }، لا بلاطات اليوم.
daily-today = العب لعبة اليوم
day-played = { $day }، لُعبت
previous-month = الشهر السابق
next-month = الشهر التالي
daily-play = العب لعبة اليوم
daily-resume = استأنف لعبة اليوم
share-result = شارك النتيجة
daily-shared =
    لعبة اليوم 2048، { $day }
    { $squares }
daily-shared-streak = { $days ->
    [zero] 🔥 { $days } يوم على التوالي
    [one] 🔥 يوم واحد
    [two] 🔥 يومان على التوالي
    [few] 🔥 { $days } أيام على التوالي
    [many] 🔥 { $days } يومًا على التوالي
   *[other] 🔥 { $days } يوم على التوالي
}
cause-date = تُحدَّد لعبة اليوم بتاريخ من عام 1970 فصاعدًا، مثل {"\u200E"}2026-12-25.
play-from-start = العب من البداية
