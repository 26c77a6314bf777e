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
start-again = ابدأ مجددًا
review-empty = لا حركات في هذه اللعبة بعد.
accuracy-so-far = حتى الآن
accuracy-meaning = الدقة هي مدى قرب حركاتك من حركات المحلّل، ودقته 100.
accuracy-typical = اللاعبون الافتراضيون الذين يصلون إلى { $tile } دقتهم نحو { $accuracy }.
next-step-heading = ما تجرّبه بعد ذلك
turning-points = نقاط التحوّل
best-moment = حركة رائعة
best-moment-chance = أفضل لحظاتك: حركة «{ $played }» أبقت فرصة وصولك إلى { $goal } عند { $chance }%. وأي حركة أخرى كانت ستترك { $other }% على الأكثر.
best-moment-plain = أفضل لحظاتك: حركة «{ $played }» كانت أفضل بكثير من سواها.
chance-key = للاعب افتراضي يلعب كما لعبت هنا، ويصل عادةً إلى { $usual }.
chance-change = { $before }% ← { $after }%
watch-both = شاهد الحركتين
played-line = ما لعبته
better-line = مع الحركة الأفضل
tag-played = حركتك
tag-better = الأفضل
review-details = كل التقييمات، وحظّك
move-number = الحركة { $number }
outlook = التوقعات
outlook-key = كلما ارتفع الخط زاد الأمان، إذا أكمل المحلّل اللعب. الأعداد في الأسفل هي البلاطات الكبرى الجديدة.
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
cause-corner = في الحركة { $number } غادرت { $tile } زاويتها، ولم تستقر أكبر بلاطة في زاوية بعدها.
cause-no-corner = منذ الحركة { $number } بقيت { $tile } بعيدة عن الزوايا، في طريق البلاطات الأخرى.
cause-row = في الحركة { $number } خرجت { $tile } عن صف { $top }، ولم يُصلَح الصف الكبير بعدها.
cause-buried = في الحركة { $number } حوصرت بلاطة { $tile } بين بلاطات كبيرة، وبقيت هناك.
cause-apart = منذ الحركة { $number } بقيت بلاطتا { $tile } متباعدتين، فلم تندمجا.
cause-crowded = منذ الحركة { $number } بقيت اللوحة مزدحمة حتى لم تبقَ أي حركة.
cause-blunder = أنهتها حركة واحدة مكلفة: الحركة { $number }.
cause-luck = انتهت بسوء الحظ: أضرّت البلاطات الجديدة أكثر من الحركات، وخاصة في الحركة { $number }.
cause-forced = الخطأ الذي أدى إلى ذلك هو الحركة { $number }.
find-better = هل تجد بديلًا أفضل للحركة { $number }؟
escape = مرّت بسلام
corner-held = حافظت على الزاوية في كل الحركات، وعددها { $moves }.
habit-slips = { $times ->
    [0] { $lesson }: لا زلّات مكلفة في هذه اللعبة.
   *[other] { $lesson }: عدد الزلّات في هذه اللعبة { $times }.
}
chance-of = فرصتك في الوصول إلى { $goal }
try-to-beat = حاول التفوق عليها
