challenge-shared = { $points ->
    [zero] سجّلت { $points } نقطة في 2048. هل تهزمني بالبلاطات نفسها؟
    [one] سجّلت نقطة واحدة في 2048. هل تهزمني بالبلاطات نفسها؟
    [two] سجّلت نقطتين في 2048. هل تهزمني بالبلاطات نفسها؟
    [few] سجّلت { $points } نقاط في 2048. هل تهزمني بالبلاطات نفسها؟
    [many] سجّلت { $points } نقطة في 2048. هل تهزمني بالبلاطات نفسها؟
   *[other] سجّلت { $points } نقطة في 2048. هل تهزمني بالبلاطات نفسها؟
}
challenge-answered = سجّلتُ { $points } مقابل نتيجتك { $rival } في 2048، بالبلاطات نفسها.

share-game = اللعبة كاملة
share-game-about = رابط لإعادة عرض كل الحركات.
share-this-position = هذه الوضعية
share-this-position-about = رابط لمواصلة اللعب من هذه اللوحة.
share-challenge = تحدٍّ
share-challenge-about = يحصل صديقك على البلاطات نفسها ويحاول التفوق عليك.
a-picture = صورة
a-picture-about = هذه اللوحة، مع رابط للعبة.
embed = ضعها في موقعك
embed-about = شيفرة إطار للتضمين، بهذا المظهر.
save-for-verse = احفظ لموقع {"\u200E"}2048verse
save-for-verse-about = هذه اللعبة في ملف تسجيل.
nothing-is-uploaded = اللعبة في الرابط نفسه. لا يُرفع أي شيء.

verse-refused = تعذّر حفظ هذه اللعبة.
you = أنت
your-rival = منافسك
the-challenge = التحدّي
the-reply = الردّ
challenge-stands = فاز التحدّي
reply-wins = فاز الردّ
both-had-help = حصل كلاهما على مساعدة.
challenge-had-help = لُعب التحدّي بمساعدة.
reply-had-help = لُعب الردّ بمساعدة.
result-about = حصل الطرفان على البلاطات نفسها. يُحتسب التحدّي كما كان عند إرساله.
own-challenge = هذا التحدّي هو لعبتك أنت.
challenge-left = هذه لعبة جديدة بلا منافس.
rematch = إعادة التحدي
challenge-is-daily = هذا التحدي هو أيضًا محاولتك الأولى في لعبة اليوم.
