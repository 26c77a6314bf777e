shared-game = { $points ->
    [zero] لعبة مُشارَكة نتيجتها { $points } نقطة
    [one] لعبة مُشارَكة نتيجتها نقطة واحدة
    [two] لعبة مُشارَكة نتيجتها نقطتان
    [few] لعبة مُشارَكة نتيجتها { $points } نقاط
    [many] لعبة مُشارَكة نتيجتها { $points } نقطة
   *[other] لعبة مُشارَكة نتيجتها { $points } نقطة
}
shared-game-about = { $moves ->
    [zero] وصلت اللعبة إلى { $tile }، واستغرقت { $moves } حركة.
    [one] وصلت اللعبة إلى { $tile }، واستغرقت حركة واحدة.
    [two] وصلت اللعبة إلى { $tile }، واستغرقت حركتين.
    [few] وصلت اللعبة إلى { $tile }، واستغرقت { $moves } حركات.
    [many] وصلت اللعبة إلى { $tile }، واستغرقت { $moves } حركة.
   *[other] وصلت اللعبة إلى { $tile }، واستغرقت { $moves } حركة.
}
watch-from-start = شاهد من البداية

said-move-number = الحركة { $number }.
said-graded-move = الحركة { $number }، { $grade }.
said-review-done = اكتملت المراجعة. الدقة { $accuracy } من 100.

opening-game = جارٍ فتح اللعبة…
review-is-help = لم تنتهِ هذه اللعبة، لذا تُحسب المراجعة مساعدة.
step-back = خطوة للخلف
step-forward = خطوة للأمام
play = تشغيل
pause = إيقاف مؤقت
moves-played = الحركة { $moves } من { $total }
move-slider = الحركة
first-tile-at = أول { $tile }، عند الحركة { $number }
analyse-position = حلّل الوضعية

moves-reviewed = الحركات المراجَعة
review-stopped = { $moves ->
    [0] توقفت المراجعة قبل الحركة الأولى.
   *[other] توقفت المراجعة عند الحركة { $moves }.
}
review-empty = لا حركات في هذه اللعبة بعد.
accuracy-so-far = حتى الآن
accuracy-meaning = الدقة هي مدى قرب حركاتك من حركات المحلّل، ودقته 100.
next-step-heading = ما تجرّبه بعد ذلك
turning-points = نقاط التحوّل
best-moment = حركة رائعة
best-moment-plain = أفضل لحظاتك: حركة «{ $played }» كانت أفضل بكثير من سواها.
chance-key = للاعب افتراضي يلعب كما لعبت هنا.
chance-change = { $before }% ← { $after }%
watch-both = شاهد الحركتين
played-line = ما لعبته
better-line = مع الحركة الأفضل
tag-played = حركتك
tag-better = الأفضل
move-number = الحركة { $number }
outlook = التوقعات
outlook-key = كلما ارتفع الخط زاد الأمان، إذا أكمل المحلّل اللعب.
chart-described = على مدار اللعبة، من 0 للخسارة إلى 100.
chart-low = قرب الحركة { $number }، هبوط إلى { $percent }.
previous-mistake = الخطأ السابق
next-mistake = الخطأ التالي
step-for-grades = اسحب على الرسم البياني أو تنقّل بين الحركات لترى تقييم كل منها.
luck-heading = المهارة والحظ
luck-unkind = من كل ما خسرته، جاء { $percent }% من حركاتك و{ $other }% من أماكن ظهور البلاطات الجديدة.
luck-very-kind = حالفك الحظ في البلاطات الجديدة، فأعطتك أكثر مما كلّفتك حركاتك.
luck-kind = حالفك الحظ في البلاطات الجديدة، فعوّضت { $percent }% مما كلّفتك حركاتك.
lost-by-moves = خسارة بالحركات
lost-by-luck = خسارة بسوء الحظ
helped-by-luck = مكسب بالحظ
shared-from-position = تبدأ من وضعية معيّنة، وتُحسب نقاطها من هناك.
story-made = وصلت إلى { $tile }.
story-won = فزت، ووصلت إلى { $tile }.
story-best = هذه أفضل نتيجة لك، ووصلت إلى { $tile }.
story-reached = وصلت هذه اللعبة إلى { $tile }.
find-better = هل تجد بديلًا أفضل للحركة { $number }؟
chance-of = فرصتك في الوصول إلى { $goal }
try-to-beat = حاول التفوق عليها
steepest-fall = عند أشد هبوط، قرب الحركة { $number }، لم تكن هناك حركة أفضل بوضوح.
lasted-corner = { $rest ->
    [0] بقيت أكبر بلاطة خارج الزوايا طوال الحركات الأخيرة (عددها { $of }).
   *[other] بقيت أكبر بلاطة خارج الزوايا في { $moves } من آخر { $of } من الحركات.
}
lasted-row = { $rest ->
    [0] لم تكن أكبر بلاطتين على خط واحد طوال الحركات الأخيرة (عددها { $of }).
   *[other] لم تكن أكبر بلاطتين على خط واحد في { $moves } من آخر { $of } من الحركات.
}
lasted-apart = { $rest ->
    [0] بقيت بلاطات { $tile } متباعدة فلم تندمج طوال الحركات الأخيرة (عددها { $of }).
   *[other] بقيت بلاطات { $tile } متباعدة فلم تندمج في { $moves } من آخر { $of } من الحركات.
}
lasted-buried = { $rest ->
    [0] بقيت بلاطة صغيرة محاصرة ببلاطات كبيرة طوال الحركات الأخيرة (عددها { $of }).
   *[other] بقيت بلاطة صغيرة محاصرة ببلاطات كبيرة في { $moves } من آخر { $of } من الحركات.
}
lasted-crowded = { $rest ->
    [0] بقيت اللوحة شبه ممتلئة طوال الحركات الأخيرة (عددها { $of }).
   *[other] بقيت اللوحة شبه ممتلئة في { $moves } من آخر { $of } من الحركات.
}
story-began = بدأ ذلك حين لعبت «{ $played }» في الحركة { $number }.
story-example = مثال ذلك الحركة { $number }: لعبت «{ $played }» وكان يمكنك تفاديه.
story-preceded = جاء ذلك بُعيد خطأ: «{ $played }» في الحركة { $number }.
story-missed-corner = في الحركة { $number } لعبت «{ $played }» وكان يمكنك أن تجعلها في زاوية.
story-cornered = { $tenths ->
    [0] نادرًا ما كانت أكبر بلاطة في زاوية.
   *[other] كانت أكبر بلاطة في زاوية في { $tenths } فقط من كل 10 حركات.
}
story-ended = { $moves ->
    [0] كانت «{ $played }» في الحركة { $number } مكلفة، وانتهت اللعبة عندها.
   *[other] كانت «{ $played }» في الحركة { $number } مكلفة، وانتهت اللعبة بعد { $moves } من الحركات.
}
story-luck = انتهت بسوء الحظ. بعد الحركة { $number } كان احتمال أن تطول اللعبة أكثر { $percent }%.
story-unclear = لا يتضح سبب انتهائها في الحركة { $number }: لا خطأ في آخر { $moves } من الحركات.
accuracy = الدقة
story-better = كانت «{ $best }» ستتفادى ذلك.
story-left-corner = في الحركة { $number } كانت في زاوية، فأخرجتها حركة «{ $played }».
