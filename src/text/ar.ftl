### Modern Standard Arabic (العربية)
### Made by a model, and not yet checked by native speakers.
###
### Glossary
###   tile: بلاطة
###   board: لوحة (cell: خانة)
###   move: حركة
###   merge: دمج
###   score: النقاط
###   best: الأفضل، الرقم القياسي
###   help: مساعدة
###   hint: تلميح
###   undo: تراجع
###   review: مراجعة
###   replay: إعادة العرض، تسجيل (a file)
###   solver: المحلّل
###   coach: المدرّب
###   puzzle: لغز
###   drill: تمرين
###   daily game: لعبة اليوم
###   streak: المواظبة (chain: سلسلة)
###   challenge: تحدٍّ

## Names

up = أعلى
down = أسفل
left = يسار
right = يمين
grade-best = الأفضل
grade-good = جيدة
grade-inaccuracy = غير دقيقة
grade-mistake = خطأ
grade-blunder = خطأ فادح
grade-forced = إجبارية
grade-as-good = مكافئة
grade-blocked = مسدودة
empty-cell = فارغة
list-separator = {"، "}
sentence-separator = {" "}
points = { $points ->
    [zero] { $points } نقطة
    [one] نقطة واحدة
    [two] نقطتان
    [few] { $points } نقاط
    [many] { $points } نقطة
   *[other] { $points } نقطة
}
moves = { $moves ->
    [zero] { $moves } حركة
    [one] حركة واحدة
    [two] حركتان
    [few] { $moves } حركات
    [many] { $moves } حركة
   *[other] { $moves } حركة
}
days = { $days ->
    [zero] { $days } يوم
    [one] يوم واحد
    [two] يومان
    [few] { $days } أيام
    [many] { $days } يومًا
   *[other] { $days } يوم
}
number = { $number }
percent = { $percent }%
seconds = { $seconds }{"\u00A0"}ث
minutes = { $minutes }{"\u00A0"}د
hours-and-minutes = { $hours }{"\u00A0"}س { $minutes }{"\u00A0"}د
exact-percent = { $share }%
tile = { $tile }
stopwatch = { $digits }
shape-classic = { $rows }×{ $cols }
shape-rare = { $rows }×{ $cols }، الـ4 نادرة

## The page before the game has started, or when it cannot

page-title = 2048: ادمج البلاطات وتعلّم الفوز
page-description = العب 2048 مجانًا، بلا إعلانات ولا حساب. لعبة كل يوم، وتحديات للأصدقاء، ومراجعة تريك أين خسرت. تعمل دون إنترنت.
page-rules = حرّك البلاطات لتدمج الأعداد المتساوية وتصل إلى 2048. تساعدك التلميحات والدروس والمحلّل. كل شيء يبقى على جهازك.
page-loading = جارٍ تحميل اللعبة…
page-no-script-title = تحتاج 2048 إلى JavaScript
page-no-script = اسمح بتشغيل JavaScript في هذه الصفحة، ثم أعد تحميلها.
page-no-wasm-title = تحتاج 2048 إلى WebAssembly
page-no-wasm = هذا المتصفح لا يدعم WebAssembly، أو أنه معطّل فيه.
page-too-old-title = هذا المتصفح أقدم من أن يشغّل اللعبة
page-too-old = تحتاج اللعبة إلى iOS 16 أو Safari 16 أو Chrome 108 أو Firefox 114 أو أحدث.
page-not-loaded-title = تعذّر تحميل اللعبة
page-not-loaded = فشل التنزيل، أو أن المتصفح قديم جدًا. تحقّق من الاتصال وحاول مجددًا.
page-try-again = حاول مجددًا
page-crashed-title = حدث خطأ ما
page-crashed = حُفظت لعبتك بعد آخر حركة. إن لم تنفع إعادة التحميل فابدأ من جديد، وستجدها في السجل.
page-reload = أعد التحميل
page-start-afresh = ابدأ من جديد

## The first screen

score = النقاط
best = الأفضل
gain = +{ $points }
hint = تلميح
undo = تراجع
redo = إعادة
new-game = لعبة جديدة
mute = كتم الصوت
menu = القائمة
board = اللوحة
board-keys = الأسهم تحرّك البلاطات. اضغط Shift مع سهم لقراءة خانة واحدة، أو R لقراءتها كلها.
move-the-tiles = حرّك البلاطات
invitation = اسحب أو استخدم الأسهم. ادمج البلاطات المتساوية لتصل إلى 2048.
you-made = وصلت إلى { $tile }!
win-took = { $moves ->
    [zero] في { $time } و{ $moves } حركة
    [one] في { $time } وحركة واحدة
    [two] في { $time } وحركتين
    [few] في { $time } و{ $moves } حركات
    [many] في { $time } و{ $moves } حركة
   *[other] في { $time } و{ $moves } حركة
}
win-on-last-move = في حركتك الأخيرة: انتهت اللعبة.
keep-going = واصل اللعب
play-again = العب مجددًا
game-over = انتهت اللعبة
no-help = دون مساعدة
autoplay-sets-no-best = اللعب التلقائي لا يسجّل رقمًا قياسيًا.
record-score = { $points ->
    [zero] { $points } نقطة، رقمك القياسي
    [one] نقطة واحدة، رقمك القياسي
    [two] نقطتان، رقمك القياسي
    [few] { $points } نقاط، رقمك القياسي
    [many] { $points } نقطة، رقمك القياسي
   *[other] { $points } نقطة، رقمك القياسي
}
cheer-best = رقم قياسي جديد!
cheer-first-tile = أول { $tile } لك!
split-first = { $tile } في { $time }.
split-ahead = { $tile } في { $time }: أسرع من أفضل أوقاتك بفارق { $gap }.
split-behind = { $tile } في { $time }: أبطأ من أفضل أوقاتك بفارق { $gap }.
last-game-in-history = لعبتك السابقة في السجل.
go-back = رجوع
move-limit-reached = بلغت هذه اللعبة الحد الأقصى للحركات: { $moves }.
dismiss = إغلاق

## Challenges

challenge = تحدٍّ
beat = تجاوز { $points }
rival-now = منافسك عند هذه الحركة: { $points }
challenge-won = هزمت منافسك!
challenge-tied = تعادل!
challenge-lost = فاز منافسك
challenge-scores = { $points } مقابل { $rival }.
help-neither = لعبتما دون مساعدة.
help-only-you = أنت وحدك تلقيت مساعدة.
help-only-rival = منافسك وحده تلقى مساعدة.
help-both = كلاكما تلقى مساعدة.
help-not-you-rival-unknown = لم تتلقَّ مساعدة، وحال منافسك مجهولة.
help-you-rival-unknown = تلقيتَ مساعدة، وحال منافسك مجهولة.
send-it-back = أرسل ردّك
challenge-left = هذه لعبة جديدة بلا منافس.
rematch = إعادة التحدي
challenge-is-daily = هذا التحدي هو أيضًا محاولتك الأولى في لعبة اليوم.
challenge-shared = { $points ->
    [zero] سجّلت { $points } نقطة في 2048. هل تهزمني بالبلاطات نفسها؟
    [one] سجّلت نقطة واحدة في 2048. هل تهزمني بالبلاطات نفسها؟
    [two] سجّلت نقطتين في 2048. هل تهزمني بالبلاطات نفسها؟
    [few] سجّلت { $points } نقاط في 2048. هل تهزمني بالبلاطات نفسها؟
    [many] سجّلت { $points } نقطة في 2048. هل تهزمني بالبلاطات نفسها؟
   *[other] سجّلت { $points } نقطة في 2048. هل تهزمني بالبلاطات نفسها؟
}
challenge-answered = سجّلتُ { $points } مقابل نتيجتك { $rival } في 2048، بالبلاطات نفسها.
watch = شاهد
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
play-from-start = العب من البداية

## What a screen reader says

said-move = { $direction }.
said-merges = دمج: { $tiles }. النقاط: { $points }.
said-new-tile = بلاطة { $tile } جديدة في الصف { $row }، العمود { $col }.
said-cell = { $tile }، الصف { $row }، العمود { $col }.
said-row = الصف { $row }: { $tiles }.
said-blocked = الاتجاه «{ $direction }» مسدود.
said-game-over = { $points ->
    [zero] انتهت اللعبة، ورصيدك { $points } نقطة.
    [one] انتهت اللعبة، ورصيدك نقطة واحدة.
    [two] انتهت اللعبة، ورصيدك نقطتان.
    [few] انتهت اللعبة، ورصيدك { $points } نقاط.
    [many] انتهت اللعبة، ورصيدك { $points } نقطة.
   *[other] انتهت اللعبة، ورصيدك { $points } نقطة.
}
said-win = فزت: وصلت إلى { $tile }!
said-undone = تم التراجع. الحركات الملعوبة: { $moves }.
said-new-game = لعبة جديدة.
said-resumed = استؤنفت اللعبة.
said-hint = تلميح: { $direction }.
said-coach = أوقف المدرّب هذه الحركة.
said-autoplay-on = اللعب التلقائي يعمل. أي مفتاح يوقفه.
said-autoplay-off = توقف اللعب التلقائي.
said-move-number = الحركة { $number }.
said-graded-move = الحركة { $number }، { $grade }.
said-review-done = اكتملت المراجعة. الدقة { $accuracy } من 100.

## Hints, the coach and autoplay

thinking = جارٍ التفكير…
how-moves-compare = مقارنة الحركات
graded-move = { $direction }: { $rating }
why = لماذا؟
why-close = لا حركة سيئة هنا. حركة «{ $best }» أفضل بقليل.
why-deep = لا يظهر شيء على اللوحة بعد، لكن حركة «{ $best }» تعطي أفضل نتيجة بعد بضع حركات.
keep-hinting = تلميح دائم
keep-hinting-spoken = تلميح دائم في كل حركة
coach-plain = حركة «{ $played }» تعرّض اللعبة للخطر. «{ $best }» أفضل بكثير.
repeat-to-play = كرّر الحركة لتلعبها رغم ذلك.
autoplay = لعب تلقائي
stop = إيقاف
speed = السرعة
pace-slow = بطيئة
pace-brisk = متوسطة
pace-fast = سريعة
pace-max = قصوى
loading-solver = جارٍ تحميل المحلّل
loading-full-solver = جارٍ تحميل المحلّل الكامل
rough-advice = نصيحة تقريبية، دون المحلّل الكامل.
get-full-solver = نزّله (6 م.ب)
full-solver-failed = تعذّر تنزيل المحلّل الكامل، لذا فالتلميحات والمراجعات تقريبية.
full-solver-too-big = ذاكرة الجهاز لا تكفي للمحلّل الكامل، لذا فالتلميحات والمراجعات تقريبية.
solver-not-downloaded = لم يعمل المحلّل لأنه لم يُنزَّل. تحقّق من الاتصال.
solver-crashed = تعذّر تشغيل المحلّل. حاول مجددًا أو أعد التحميل.
solver-silent = توقف المحلّل عن الاستجابة.
solver-other-version = المحلّل من إصدار آخر. أعد التحميل للتحديث.
retry = حاول مجددًا

## Why a move got its grade

reason-only-move = «{ $played }» هي الحركة الوحيدة.
reason-best-move = «{ $played }» هي أفضل حركة.
reason-as-good = حركة «{ $played }» تعادل أفضل حركة، وهي «{ $best }».
reason-risk = حركة «{ $played }» قد تنهي اللعبة خلال ثلاث حركات باحتمال { $risk }%، حتى مع أشد الحذر. أما مع «{ $best }» فالاحتمال { $other }%.
reason-corner = حركة «{ $played }» تُخرج البلاطة { $tile } من زاويتها. أما «{ $best }» فتحافظ على الزاوية.
reason-corner-taken = حركة «{ $played }» تُخرج البلاطة { $tile } من زاويتها، وتُدخل بلاطة { $intruder } خلفها. أما «{ $best }» فتحافظ على الزاوية.
reason-gap = حركة «{ $played }» تزيح البلاطة { $tile } عن مكانها على الحافة. أما «{ $best }» فتُبقي تلك الخانة ممتلئة.
reason-gap-taken = حركة «{ $played }» تزيح البلاطة { $tile } عن مكانها على الحافة، وتُدخل بلاطة { $intruder } خلفها. أما «{ $best }» فتُبقي تلك الخانة ممتلئة.
reason-missed-merge = حركة «{ $played }» تفوّت دمج بلاطتَي { $tile }، أما «{ $best }» فتدمجهما.
reason-crowded = { $cells ->
    [zero] حركة «{ $played }» لا تترك للبلاطة الجديدة سوى { $cells } خانة فارغة. أما «{ $best }» فتترك { $other }.
    [one] حركة «{ $played }» لا تترك للبلاطة الجديدة سوى خانة فارغة واحدة. أما «{ $best }» فتترك { $other }.
    [two] حركة «{ $played }» لا تترك للبلاطة الجديدة سوى خانتين فارغتين. أما «{ $best }» فتترك { $other }.
    [few] حركة «{ $played }» لا تترك للبلاطة الجديدة سوى { $cells } خانات فارغة. أما «{ $best }» فتترك { $other }.
    [many] حركة «{ $played }» لا تترك للبلاطة الجديدة سوى { $cells } خانة فارغة. أما «{ $best }» فتترك { $other }.
   *[other] حركة «{ $played }» لا تترك للبلاطة الجديدة سوى { $cells } خانة فارغة. أما «{ $best }» فتترك { $other }.
}
reason-stuck = بعد «{ $played }» قد لا تجد حركة تُبقي البلاطة { $tile } في زاويتها. يحدث ذلك في { $risk }% من الحالات، مقابل { $other }% بعد «{ $best }».
reason-open-row = حركة «{ $played }» تترك فجوة في خط البلاطة { $tile }. أما بعد «{ $best }» فيكون الخط ممتلئًا.
reason-open-row-forced = { $moves ->
    [zero] حركة «{ $played }» تترك فجوة في خط البلاطة { $tile }، وبعد { $moves } حركة اضطررت إلى إخراجها من زاويتها. أما بعد «{ $best }» فيكون الخط ممتلئًا.
    [one] حركة «{ $played }» تترك فجوة في خط البلاطة { $tile }، وبعد حركة واحدة اضطررت إلى إخراجها من زاويتها. أما بعد «{ $best }» فيكون الخط ممتلئًا.
    [two] حركة «{ $played }» تترك فجوة في خط البلاطة { $tile }، وبعد حركتين اضطررت إلى إخراجها من زاويتها. أما بعد «{ $best }» فيكون الخط ممتلئًا.
    [few] حركة «{ $played }» تترك فجوة في خط البلاطة { $tile }، وبعد { $moves } حركات اضطررت إلى إخراجها من زاويتها. أما بعد «{ $best }» فيكون الخط ممتلئًا.
    [many] حركة «{ $played }» تترك فجوة في خط البلاطة { $tile }، وبعد { $moves } حركة اضطررت إلى إخراجها من زاويتها. أما بعد «{ $best }» فيكون الخط ممتلئًا.
   *[other] حركة «{ $played }» تترك فجوة في خط البلاطة { $tile }، وبعد { $moves } حركة اضطررت إلى إخراجها من زاويتها. أما بعد «{ $best }» فيكون الخط ممتلئًا.
}
reason-chain = حركة «{ $played }» تفوّت سلسلة. بعد «{ $best }» تصطف البلاطات لتندمج من بلاطتَي { $smaller } حتى { $tile }.
reason-pair-apart = حركة «{ $played }» تترك بلاطتَي { $tile } متباعدتين. أما «{ $best }» فتجعلهما متجاورتين وجاهزتين للدمج.
reason-order = حركة «{ $played }» تُفسد الترتيب: تنفصل البلاطة { $smaller } عن { $tile }. أما «{ $best }» فتجعلهما متجاورتين.
reason-trapped = حركة «{ $played }» تترك البلاطة الصغيرة { $tile } محاصرة ببلاطات أكبر، بخلاف «{ $best }».
reason-corner-missed = حركة «{ $played }» تفوّت فرصة وضع البلاطة { $tile } في زاوية. أما «{ $best }» فتضعها هناك.
reason-middle = حركة «{ $played }» تترك البلاطة { $tile } في الوسط حيث تعيق كل شيء. أما «{ $best }» فتجعلها على الحافة.
reason-fewer-pairs = { $count ->
    [0] حركة «{ $played }» لا تترك أي زوج للدمج التالي. أما «{ $best }» فتترك { $other }.
    [one] حركة «{ $played }» لا تترك سوى زوج واحد للدمج التالي. أما «{ $best }» فتترك { $other }.
    [two] حركة «{ $played }» لا تترك سوى زوجين للدمج التالي. أما «{ $best }» فتترك { $other }.
    [few] حركة «{ $played }» لا تترك سوى { $count } أزواج للدمج التالي. أما «{ $best }» فتترك { $other }.
    [many] حركة «{ $played }» لا تترك سوى { $count } زوجًا للدمج التالي. أما «{ $best }» فتترك { $other }.
   *[other] حركة «{ $played }» لا تترك سوى { $count } زوج للدمج التالي. أما «{ $best }» فتترك { $other }.
}
reason-lower-chance = الوصول إلى { $goal } بعد «{ $played }» أصعب منه بعد «{ $best }».
reason-exact = حركة «{ $played }» تترك فرصة قدرها { $share }%، أما «{ $best }» فتترك { $rest }%.
reason-less-safe = فرصة الصمود في الحركات القليلة القادمة بعد «{ $played }» أقل منها بعد «{ $best }».
reason-rated-lower = تقييم حركة «{ $played }» أقل من تقييم «{ $best }» بنحو { $percent }%.
reason-fewer-points-expected = { $points ->
    [zero] حركة «{ $played }» تقل عن «{ $best }» بنحو { $points } نقطة، إذا أكمل المحلّل اللعب.
    [one] حركة «{ $played }» تقل عن «{ $best }» بنحو نقطة واحدة، إذا أكمل المحلّل اللعب.
    [two] حركة «{ $played }» تقل عن «{ $best }» بنحو نقطتين، إذا أكمل المحلّل اللعب.
    [few] حركة «{ $played }» تقل عن «{ $best }» بنحو { $points } نقاط، إذا أكمل المحلّل اللعب.
    [many] حركة «{ $played }» تقل عن «{ $best }» بنحو { $points } نقطة، إذا أكمل المحلّل اللعب.
   *[other] حركة «{ $played }» تقل عن «{ $best }» بنحو { $points } نقطة، إذا أكمل المحلّل اللعب.
}
reason-fewer-points-exactly = { $points ->
    [zero] مع اللعب المثالي، تقل حركة «{ $played }» عن «{ $best }» بمقدار { $points } نقطة في المتوسط.
    [one] مع اللعب المثالي، تقل حركة «{ $played }» عن «{ $best }» بنحو نقطة واحدة في المتوسط.
    [two] مع اللعب المثالي، تقل حركة «{ $played }» عن «{ $best }» بمقدار نقطتين في المتوسط.
    [few] مع اللعب المثالي، تقل حركة «{ $played }» عن «{ $best }» بمقدار { $points } نقاط في المتوسط.
    [many] مع اللعب المثالي، تقل حركة «{ $played }» عن «{ $best }» بمقدار { $points } نقطة في المتوسط.
   *[other] مع اللعب المثالي، تقل حركة «{ $played }» عن «{ $best }» بمقدار { $points } نقطة في المتوسط.
}

## Replays

back = رجوع
opening-game = جارٍ فتح اللعبة…
review = مراجعة
review-is-help = لم تنتهِ هذه اللعبة، لذا تُحسب المراجعة مساعدة.
step-back = خطوة للخلف
step-forward = خطوة للأمام
play = تشغيل
pause = إيقاف مؤقت
moves-played = الحركة { $moves } من { $total }
move-slider = الحركة
first-tile-at = أول { $tile }، عند الحركة { $number }
play-from-here = العب من هنا
analyse-position = حلّل الوضعية

## The review

moves-reviewed = الحركات المراجَعة
cancel = إلغاء
review-stopped = { $moves ->
    [0] توقفت المراجعة قبل الحركة الأولى.
   *[other] توقفت المراجعة عند الحركة { $moves }.
}
start-again = ابدأ مجددًا
review-empty = لا حركات في هذه اللعبة بعد.
accuracy = الدقة
accuracy-so-far = حتى الآن
accuracy-meaning = الدقة هي مدى قرب حركاتك من حركات المحلّل، ودقته 100.
accuracy-typical = اللاعبون الافتراضيون الذين يصلون إلى { $tile } دقتهم نحو { $accuracy }.
habit-heading = عادة تستحق التحسين
next-step-heading = ما تجرّبه بعد ذلك
habit-check-danger = عندما تكاد اللوحة تمتلئ، توقّف واسأل: أين قد تظهر البلاطة التالية؟ وهل ستبقى لك حركة؟
habit-keep-corner = أبقِ أكبر بلاطة في زاويتها. وقبل كل حركة تأكّد أنها لن تنزلق.
habit-fill-row = املأ صف بلاطاتك الكبيرة قبل أن تسحب على امتداده، كي لا يدخل شيء خلفها.
habit-merge-big-tiles = عندما تصطف بلاطتان كبيرتان، ادمجهما قبل أن تفصل بينهما بلاطة جديدة.
habit-keep-order = أبقِ كل بلاطة كبيرة بجوار التي تصغرها بدرجة واحدة، ولا تدع الصغيرة تدخل بينهما.
habit-make-room = عندما تضيق المساحة، اختر الحركة التي تدمج أكبر عدد من البلاطات.
habit-cost = { $times ->
    [zero] { $games ->
        [zero] أضرّ بك هذا { $times } مرة في آخر { $games } لعبة راجعتها.
        [one] أضرّ بك هذا { $times } مرة في هذه اللعبة.
        [two] أضرّ بك هذا { $times } مرة في آخر لعبتين راجعتهما.
        [few] أضرّ بك هذا { $times } مرة في آخر { $games } ألعاب راجعتها.
        [many] أضرّ بك هذا { $times } مرة في آخر { $games } لعبة راجعتها.
       *[other] أضرّ بك هذا { $times } مرة في آخر { $games } لعبة راجعتها.
    }
    [one] { $games ->
        [zero] أضرّ بك هذا مرة واحدة في آخر { $games } لعبة راجعتها.
        [one] أضرّ بك هذا مرة واحدة في هذه اللعبة.
        [two] أضرّ بك هذا مرة واحدة في آخر لعبتين راجعتهما.
        [few] أضرّ بك هذا مرة واحدة في آخر { $games } ألعاب راجعتها.
        [many] أضرّ بك هذا مرة واحدة في آخر { $games } لعبة راجعتها.
       *[other] أضرّ بك هذا مرة واحدة في آخر { $games } لعبة راجعتها.
    }
    [two] { $games ->
        [zero] أضرّ بك هذا مرتين في آخر { $games } لعبة راجعتها.
        [one] أضرّ بك هذا مرتين في هذه اللعبة.
        [two] أضرّ بك هذا مرتين في آخر لعبتين راجعتهما.
        [few] أضرّ بك هذا مرتين في آخر { $games } ألعاب راجعتها.
        [many] أضرّ بك هذا مرتين في آخر { $games } لعبة راجعتها.
       *[other] أضرّ بك هذا مرتين في آخر { $games } لعبة راجعتها.
    }
    [few] { $games ->
        [zero] أضرّ بك هذا { $times } مرات في آخر { $games } لعبة راجعتها.
        [one] أضرّ بك هذا { $times } مرات في هذه اللعبة.
        [two] أضرّ بك هذا { $times } مرات في آخر لعبتين راجعتهما.
        [few] أضرّ بك هذا { $times } مرات في آخر { $games } ألعاب راجعتها.
        [many] أضرّ بك هذا { $times } مرات في آخر { $games } لعبة راجعتها.
       *[other] أضرّ بك هذا { $times } مرات في آخر { $games } لعبة راجعتها.
    }
    [many] { $games ->
        [zero] أضرّ بك هذا { $times } مرة في آخر { $games } لعبة راجعتها.
        [one] أضرّ بك هذا { $times } مرة في هذه اللعبة.
        [two] أضرّ بك هذا { $times } مرة في آخر لعبتين راجعتهما.
        [few] أضرّ بك هذا { $times } مرة في آخر { $games } ألعاب راجعتها.
        [many] أضرّ بك هذا { $times } مرة في آخر { $games } لعبة راجعتها.
       *[other] أضرّ بك هذا { $times } مرة في آخر { $games } لعبة راجعتها.
    }
   *[other] { $games ->
        [zero] أضرّ بك هذا { $times } مرة في آخر { $games } لعبة راجعتها.
        [one] أضرّ بك هذا { $times } مرة في هذه اللعبة.
        [two] أضرّ بك هذا { $times } مرة في آخر لعبتين راجعتهما.
        [few] أضرّ بك هذا { $times } مرة في آخر { $games } ألعاب راجعتها.
        [many] أضرّ بك هذا { $times } مرة في آخر { $games } لعبة راجعتها.
       *[other] أضرّ بك هذا { $times } مرة في آخر { $games } لعبة راجعتها.
    }
}
habit-no-pattern = لا يظهر نمط في أخطائك بعد. راجع بضع ألعاب أخرى لتكتشفه.
take-lesson = درس: { $lesson }
habit-none = لم تكلّفك أي عادة شيئًا يُذكر. واصل اللعب هكذا.
turning-points = نقاط التحوّل
no-turning-point = لم تحسم حركة واحدة هذه اللعبة، بل تضاءلت فرصك شيئًا فشيئًا.
best-moment = حركة رائعة
best-moment-chance = أفضل لحظاتك: حركة «{ $played }» أبقت فرصة وصولك إلى { $goal } عند { $chance }%. وأي حركة أخرى كانت ستترك { $other }% على الأكثر.
best-moment-plain = أفضل لحظاتك: حركة «{ $played }» كانت أفضل بكثير من سواها.
chance-heading = فرصتك في البلاطة الكبيرة التالية
chance-key = للاعب افتراضي يلعب كما لعبت هنا، ويصل عادةً إلى { $usual }.
chance-fell = انخفضت فرصة وصولك إلى { $goal } من { $before }% إلى { $after }%.
chance-change = { $before }% ← { $after }%
watch-both = شاهد الحركتين
played-line = ما لعبته
better-line = مع الحركة الأفضل
tag-played = حركتك
tag-better = الأفضل
review-details = كل التقييمات، وحظّك
move-number = الحركة { $number }
played-move = حركتك: { $direction }
better-move = الأفضل: { $direction }
board-after = اللوحة بعد «{ $direction }»
try-again = حاول مجددًا
no-clear-answer = لا توجد هنا إجابة واضحة، فلا يصلح هذا الموضع لغزًا.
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
review-approximate = هذه التقييمات تقريبية: ليس لدى المحلّل لهذه اللوحة سوى قاعدة تقديرية.
review-rough = هذه المراجعة تقريبية، لأن المحلّل الكامل غير متوفر.

## Lessons, puzzles and progress

lessons = الدروس
lesson-done = مكتمل
lesson-corner = الزاوية
lesson-row = الصف الممتلئ
lesson-chain = السلسلة
lesson-order = ترتيب البلاطات
lesson-room = إفساح المجال
lesson-trouble = الخروج من المأزق
idea-corner = لن تندمج أكبر بلاطاتك قبل وقت طويل، فمكانها حيث لا تعيق غيرها. اختر زاوية واسحب نحوها كلما استطعت.
idea-row = الصف الممتلئ الذي لا زوج فيه لا ينزلق. متى امتلأ صف أكبر بلاطاتك صارت لديك ثلاث حركات آمنة بدل اثنتين.
idea-chain = عندما تجاور كل بلاطة تلك التي تكبرها بدرجة واحدة، يطلق دمج صغير واحد السلسلة كلها. ابدأ من الطرف الأصغر.
idea-order = لا تلحق البلاطة بجارتها إلا إذا تقاربت قيمتاهما. رتّب البلاطات الكبيرة تنازليًا، واترك للصغيرة الشاردة مخرجًا.
idea-room = الخانات الفارغة هي ما يبقيك في اللعبة. إذا ازدحمت اللوحة فابحث عن الحركة الأكثر دمجًا، أو التي تمهّد لعدة عمليات دمج معًا.
idea-trouble = إذا ساءت الأمور فتمهّل. انظر أين قد تظهر البلاطة التالية، وأفسح مجالًا أولًا، ثم رتّب.
goal-corner = ضع البلاطة { $tile } في زاوية.
goal-make = كوّن { $tile }.
goal-full-row = املأ صف البلاطة { $tile }.
goal-side-by-side = ضع بلاطة { $smaller } بجوار { $tile }.
goal-free = حرّر البلاطة الصغيرة المحاصرة.
goal-room = { $cells ->
    [zero] احصل على { $cells } خانة فارغة.
    [one] احصل على خانة فارغة واحدة.
    [two] احصل على خانتين فارغتين.
    [few] احصل على { $cells } خانات فارغة.
    [many] احصل على { $cells } خانة فارغة.
   *[other] احصل على { $cells } خانة فارغة.
}
task-number = { $number } من { $total }
lesson-limit = { $moves ->
    [zero] لديك { $moves } حركة.
    [one] لديك حركة واحدة.
    [two] لديك حركتان.
    [few] لديك { $moves } حركات.
    [many] لديك { $moves } حركة.
   *[other] لديك { $moves } حركة.
}
lesson-limit-with-corner = { $moves ->
    [zero] لديك { $moves } حركة. أبقِ البلاطة { $tile } في زاويتها.
    [one] لديك حركة واحدة. أبقِ البلاطة { $tile } في زاويتها.
    [two] لديك حركتان. أبقِ البلاطة { $tile } في زاويتها.
    [few] لديك { $moves } حركات. أبقِ البلاطة { $tile } في زاويتها.
    [many] لديك { $moves } حركة. أبقِ البلاطة { $tile } في زاويتها.
   *[other] لديك { $moves } حركة. أبقِ البلاطة { $tile } في زاويتها.
}
lesson-on-track = { $moves ->
    [zero] جيد. بقيت { $moves } حركة.
    [one] جيد. بقيت حركة واحدة.
    [two] جيد. بقيت حركتان.
    [few] جيد. بقيت { $moves } حركات.
    [many] جيد. بقيت { $moves } حركة.
   *[other] جيد. بقيت { $moves } حركة.
}
lesson-left-corner = هذه الحركة أخرجت البلاطة { $tile } من زاويتها.
lesson-out-of-reach = بعد هذه الحركة لن تكفيك الحركات الباقية.
task-done = أحسنت!
lesson-finished = أحسنت! انتهى الدرس. جرّبه الآن في لعبة.
show-me = أرني
take-back = تراجع
next = التالي
next-lesson = الدرس التالي
back-to-game = عودة إلى لعبتي

puzzles = الألغاز
find-better-move = ابحث عن حركة أفضل
puzzles-about = { $count ->
    [0] وضعيات جديدة، وأخطاؤك حين يأتي موعدها.
    [one] ينتظرك واحد من أخطائك.
    [two] ينتظرك اثنان من أخطائك.
   *[other] ينتظرك { $count } من أخطائك.
}
puzzle-prompt = ابحث عن أفضل حركة.
puzzle-new = وضعية جديدة. إن أخطأت فيها فستعود غدًا.
puzzle-from-play = { $count ->
    [0] هذه الوضعية من المراجعة.
    [1] أخطأت في هذا اللغز من قبل.
   *[other] أخطأت في هذا اللغز من قبل. ألغاز اليوم: { $count }.
}
puzzle-right = صحيح!
puzzle-wrong = ليست هذه.
puzzle-fall = تنخفض فرصة اللاعب العادي في الوصول إلى { $goal } من { $before }% إلى { $after }%.
puzzle-also-good = حركة «{ $played }» تكاد تعادل «{ $best }».
puzzle-tally = الصحيح: { $count } من { $total }

chart-measure = عرض
top-tile = أكبر بلاطة
slips = الهفوات في كل 1000 حركة: { $habit }
games-reaching = ألعاب وصلت إلى { $tile }
chart-needs-review = أكمل لعبة وراجعها وستظهر هنا.
week-of = أسبوع { $day }
weekly-average = { $measure }: المتوسط الأسبوعي

## Exact drills

drills = تمارين النهايات
drills-about = للاعبين الأقوياء: تُقاس كل حركة باللعب المثالي.
drill-two-rows = صفّان
drill-nine-cells = تسع خانات
drill-two-by-four = 2×4
building-table = جارٍ حساب كل الوضعيات
new-position = وضعية جديدة
drill-goal = الهدف
drill-show = إظهار الفرص
drill-after = بعد حركتي
drill-before = قبل حركتي
drill-make = كوّن بلاطة { $tile } أخرى.
drill-last-move = حركتك الأخيرة: { $direction }، { $grade }.
drill-shifted = هذه الحركة أزاحت بلاطة كبيرة.
drill-lost = لم يبقَ سبيل إلى { $tile }.
drill-score = النتيجة
drill-run = الأفضل تواليًا
drill-longest-run = أطول تتابع
drill-scoring = نتيجتك هي ما حافظت عليه حركاتك من الفرصة المثالية. وتُضاف أخطاؤك إلى ألغازك.
said-drill-score = النتيجة: { $share }%.
chances-now = الفرصة مع كل حركة
chances-before = الفرص عند حركتك الأخيرة
exact-chances = الفرصة الدقيقة لتكوين { $tile }
assumes-locked = تفترض الفرص لعبًا مثاليًا، وبقاء البلاطات الكبيرة في أماكنها.
assumes-perfect = تفترض الفرص لعبًا مثاليًا.

## Solve my board

tile-to-place = البلاطة المراد وضعها
empty-brush = فارغة
no-move-left = لم تبقَ حركة في هذه الوضعية.
use-my-game = استخدم لعبتي
paste-position = أو الصق وضعية: رابطًا أو صفوفًا من الأعداد
share-position = شارك الوضعية
share-exercise = شاركها كمسألة
ratings-approximate = هذه التقييمات تقريبية، فهي مبنية على قاعدة تقديرية.
ratings-exact = { $points ->
    [zero] يضيف اللعب المثالي من هنا { $points } نقطة في المتوسط.
    [one] يضيف اللعب المثالي من هنا نقطة واحدة في المتوسط.
    [two] يضيف اللعب المثالي من هنا نقطتين في المتوسط.
    [few] يضيف اللعب المثالي من هنا { $points } نقاط في المتوسط.
    [many] يضيف اللعب المثالي من هنا { $points } نقطة في المتوسط.
   *[other] يضيف اللعب المثالي من هنا { $points } نقطة في المتوسط.
}
ratings-expected = { $points ->
    [zero] يتوقع المحلّل إضافة نحو { $points } نقطة من هنا.
    [one] يتوقع المحلّل إضافة نحو نقطة واحدة من هنا.
    [two] يتوقع المحلّل إضافة نحو نقطتين من هنا.
    [few] يتوقع المحلّل إضافة نحو { $points } نقاط من هنا.
    [many] يتوقع المحلّل إضافة نحو { $points } نقطة من هنا.
   *[other] يتوقع المحلّل إضافة نحو { $points } نقطة من هنا.
}
solve-my-board = حلّ لوحتي
solve-entering = أدخل بلاطاتك صفًا صفًا من اليسار إلى اليمين، بدءًا من أعلى اليسار.
solve-typing = أو اكتب كل رقم، واضغط المسافة بعد كل خانة.
solve-now = أظهر أفضل حركة
solve-best = أفضل حركة: { $direction }
solve-played = لعبتُ «{ $direction }»
solve-other = أو انقر الحركة التي لعبتها:
solve-landing = والآن انقر البلاطة الجديدة حيث ظهرت في لعبتك.
solve-correct = صحّح بلاطة
solve-start-over = ابدأ من جديد
new-tiles = البلاطات الجديدة
new-tiles-tapped = أضعها بنفسي
new-tiles-random = عشوائية

## Panels

learn = تعلّم
close = إغلاق
back-to-menu = عودة إلى القائمة
board-size = حجم اللوحة
daily-game = لعبة اليوم
history = السجل
statistics-of = إحصاءات { $shape }
share = مشاركة
import-and-export = استيراد وتصدير
settings = الإعدادات

confirm-title = هل تريد المساعدة؟
confirm-help = ستفقد هذه اللعبة علامة «دون مساعدة».
confirm-daily = ستذكر نتيجتك في لعبة اليوم أنك حصلت على مساعدة.
use-help = استعمل المساعدة

rows = الصفوف
columns = الأعمدة
odds = معدل ظهور 4
odds-classic = كلاسيكي: 1 من 10
odds-rare = نادر: 1 من 64
start-game = ابدأ { $shape }
game-goes-to-history = تنتقل لعبتك الحالية إلى السجل، ويمكنك استئنافها من هناك.

daily-about = يحصل الجميع اليوم على البلاطات نفسها. محاولتك الأولى هي التي تُحسب.
streak = المواظبة
next-game-in = اللعبة التالية بعد
daily-of = لعبة يوم { $day }
daily-with-streak = { $days ->
    [0] لعبة اليوم بانتظارك
    [one] لعبة اليوم: مواظبة يوم واحد
    [two] لعبة اليوم: مواظبة يومين
    [few] لعبة اليوم: مواظبة { $days } أيام
    [many] لعبة اليوم: مواظبة { $days } يومًا
   *[other] لعبة اليوم: مواظبة { $days } يوم
}
daily-other-day = هذه بلاطات يوم { $day }، لا بلاطات اليوم.
daily-today = العب لعبة اليوم
daily-unhelped = المحاولة الأولى، دون مساعدة
daily-helped = المحاولة الأولى، بمساعدة
day-played = { $day }، لُعبت
previous-month = الشهر السابق
next-month = الشهر التالي
daily-play = العب لعبة اليوم
daily-resume = استأنف لعبة اليوم
share-result = شارك النتيجة
see-result = عرض النتيجة
daily-shared =
    لعبة اليوم 2048، { $day }
    { $squares }
result-shared = { $points ->
    [zero] { $points } نقطة، أكبر بلاطة { $tile }
    [one] نقطة واحدة، أكبر بلاطة { $tile }
    [two] نقطتان، أكبر بلاطة { $tile }
    [few] { $points } نقاط، أكبر بلاطة { $tile }
    [many] { $points } نقطة، أكبر بلاطة { $tile }
   *[other] { $points } نقطة، أكبر بلاطة { $tile }
}
result-shared-with-help = { $points ->
    [zero] { $points } نقطة بمساعدة، أكبر بلاطة { $tile }
    [one] نقطة واحدة بمساعدة، أكبر بلاطة { $tile }
    [two] نقطتان بمساعدة، أكبر بلاطة { $tile }
    [few] { $points } نقاط بمساعدة، أكبر بلاطة { $tile }
    [many] { $points } نقطة بمساعدة، أكبر بلاطة { $tile }
   *[other] { $points } نقطة بمساعدة، أكبر بلاطة { $tile }
}
daily-shared-streak = { $days ->
    [zero] 🔥 { $days } يوم على التوالي
    [one] 🔥 يوم واحد
    [two] 🔥 يومان على التوالي
    [few] 🔥 { $days } أيام على التوالي
    [many] 🔥 { $days } يومًا على التوالي
   *[other] 🔥 { $days } يوم على التوالي
}

history-empty = ستظهر ألعابك هنا، اكتملت أم لم تكتمل.
history-no-match = ليست لديك ألعاب من هذا النوع.
filter-all = الكل
filter-starred = المفضلة
filter-unfinished = غير مكتملة
sort-by = ترتيب حسب
order-latest = الأحدث
star = تفضيل
with-accuracy = الدقة { $accuracy }
history-loading = جارٍ البحث عن ألعابك…
show-more = عرض المزيد
show-earlier-versions = عرض النسخ السابقة
show-games = عرض ألعابي
earlier-versions-about = أعادت النسخ الاحتياطية هذه الألعاب كما كانت قبل التراجع. وهي لا تدخل في أي إحصاء.
playing-now = جارية الآن
imported = مستوردة
daily = لعبة اليوم
with-top-tile = أكبر بلاطة { $tile }
last-position = وضعيتها الأخيرة
resume = استئناف
delete = حذف
games-deleted = { $games ->
    [zero] حُذفت { $games } لعبة. لم تتغير أرقامك القياسية.
    [one] حُذفت اللعبة. لم تتغير أرقامك القياسية.
    [two] حُذفت لعبتان. لم تتغير أرقامك القياسية.
    [few] حُذفت { $games } ألعاب. لم تتغير أرقامك القياسية.
    [many] حُذفت { $games } لعبة. لم تتغير أرقامك القياسية.
   *[other] حُذفت { $games } لعبة. لم تتغير أرقامك القياسية.
}
undo-delete = تراجع
games-restored = { $games ->
    [zero] استُعيدت { $games } لعبة.
    [one] استُعيدت اللعبة.
    [two] استُعيدت لعبتان.
    [few] استُعيدت { $games } ألعاب.
    [many] استُعيدت { $games } لعبة.
   *[other] استُعيدت { $games } لعبة.
}

games = الألعاب
best-without-help = الأفضل دون مساعدة
finished-games = المكتملة
average = المتوسط
no-figure = –
tiles-reached = البلاطات المحقَّقة
fastest-times = أفضل الأوقات

share-game = اللعبة كاملة
share-game-about = رابط لإعادة عرض كل الحركات.
share-this-position = هذه الوضعية
share-this-position-about = رابط لمواصلة اللعب من هذه اللوحة.
share-challenge = تحدٍّ
share-challenge-about = يحصل صديقك على البلاطات نفسها ويحاول التفوق عليك.
a-picture = صورة
a-picture-about = هذه اللوحة، مع رابط للعبة.
share-picture = شارك صورة
picture-saved = حُفظت الصورة ونُسخ رابطها.
embed = ضعها في موقعك
embed-about = شيفرة إطار للتضمين، بهذا المظهر.
more-ways = المزيد
save-for-verse = احفظ لموقع {"\u200E"}2048verse
save-for-verse-about = هذه اللعبة في ملف تسجيل.
nothing-is-uploaded = اللعبة في الرابط نفسه. لا يُرفع أي شيء.
copied = تم النسخ إلى الحافظة.
copy-by-hand = الحافظة غير متاحة هنا. انسخ هذا يدويًا:

import-file = استيراد ملف
import-file-about = نسخة احتياطية أو تسجيل. يمكنك أيضًا إفلات الملف على الصفحة.
export-everything = تصدير الكل
export-everything-about = الألعاب والأرقام القياسية والإعدادات في ملف واحد.
paste-replay = أو الصق تسجيلًا أو رابطًا
open = فتح
import-limits = الاستيراد يضيف فقط: لا تضيع لعبة ولا ينخفض رقم قياسي. لا حدّ لحجم النسخة الاحتياطية، أما التسجيل فحدّه 16 ميغابايت ومليونا حركة.

language = اللغة
language-automatic = لغة المتصفح
language-note = الترجمات من إعداد نموذج ذكاء اصطناعي، ولم يراجعها متحدثون أصليون بعد.
language-failed = تعذّر تنزيل اللغة المختارة.
theme = المظهر
theme-system = النظام
theme-light = فاتح
theme-dark = داكن
theme-contrast = متباين
theme-classic = كلاسيكي
animation = المؤثرات الحركية
motion-off = إيقاف
motion-fast = سريعة
motion-normal = عادية
motion-slow = بطيئة
aids = التراجع والتلميحات
aids-about = واللعب التلقائي أيضًا. أوقفها لتلعب دون أي مساعدة.
coach = المدرّب
coach-about = يوقف الخطأ الفادح بتحذير، مرتين على الأكثر كل 100 حركة. ويُحسب التحذير مساعدة.
clock = الساعة
clock-about = تعرض وقتك، وتقارنه عند كل بلاطة كبيرة بأفضل أوقاتك.
on-screen-arrows = أسهم على الشاشة
on-screen-arrows-about = أزرار للحركات الأربع.
vibration = الاهتزاز
vibration-about = اهتزازة خفيفة مع كل حركة، إن دعمها الجهاز.
letter-keys = مفاتيح الحروف
letter-keys-about = مفاتيح WASD وHJKL والاختصارات.

help-rules = اسحب بإصبعك أو بالفأرة أو اضغط سهمًا لتحريك كل البلاطات. تندمج البلاطتان المتساويتان في واحدة وتكسب قيمتها نقاطًا، ثم تظهر بلاطة جديدة. كوّن 2048 لتفوز، وواصل حتى تنفد الحركات.
controls = المفاتيح ويد التحكم
keys-move = الأسهم، WASD، HJKL
keys-move-meaning = تحريك
keys-undo-meaning = تراجع، إعادة
keys-look = Shift + الأسهم
keys-look-meaning = قراءة خانة دون تحريك
keys-read-meaning = قراءة اللوحة كلها
help-layout = أسماء الحروف حسب لوحة مفاتيح QWERTY، وتبقى مواضعها نفسها في أي تخطيط آخر.
help-pad = في يد التحكم، حرّك بأزرار الاتجاهات أو العصا. زر Start يفتح القائمة، وزرّا الكتف ينقلانك بين الأزرار.
help-credit = مستوحاة من لعبة غابرييلي تشيرولي. كل شيء يبقى على هذا الجهاز.

## Storage, backups and files

journal-failing = التخزين محظور أو ممتلئ، لذا لا تُحفظ الحركات أثناء اللعب.
archive-failing = التخزين محظور أو ممتلئ أو معطّل، لذا لا تُحفظ الألعاب في السجل.
notes-not-saved = التخزين محظور أو ممتلئ أو معطّل، لذا تبقى الألغاز والدروس والمفضلة لهذه الزيارة فقط.
archive-refused = تعذّر ذلك، لأن التخزين محظور أو ممتلئ أو معطّل.
game-missing = هذه اللعبة ليست على هذا الجهاز.
screen-missing = لا توجد في اللعبة شاشة بهذا العنوان.
save-damaged = تعذّرت قراءة لعبة محفوظة تالفة، وقد أُبقيت كما هي.
save-newer = تعذّرت قراءة لعبة محفوظة من إصدار أحدث، وقد أُبقيت كما هي.
save-salvaged = { $moves ->
    [zero] تلفت لعبة محفوظة. استُعيدت { $moves } حركة، وحُفظ الباقي جانبًا.
    [one] تلفت لعبة محفوظة. استُعيدت حركة واحدة، وحُفظ الباقي جانبًا.
    [two] تلفت لعبة محفوظة. استُعيدت حركتان، وحُفظ الباقي جانبًا.
    [few] تلفت لعبة محفوظة. استُعيدت { $moves } حركات، وحُفظ الباقي جانبًا.
    [many] تلفت لعبة محفوظة. استُعيدت { $moves } حركة، وحُفظ الباقي جانبًا.
   *[other] تلفت لعبة محفوظة. استُعيدت { $moves } حركة، وحُفظ الباقي جانبًا.
}
save-forked = جرى اللعب في هذه اللعبة من علامة تبويب أخرى أيضًا. النسختان في السجل.
export = تصدير
export-partial = تعذّرت قراءة السجل، لذا لا يضم الملف إلا الألعاب التي وصلت إليها هذه الصفحة.
download-failed = لم يحفظ المتصفح الملف.
backup-due = { $games ->
    [zero] لديك { $games } لعبة في هذا المتصفح فقط. احمِ ألعابك بنسخة احتياطية.
    [one] لديك لعبة واحدة في هذا المتصفح فقط. احمِ ألعابك بنسخة احتياطية.
    [two] لديك لعبتان في هذا المتصفح فقط. احمِ ألعابك بنسخة احتياطية.
    [few] لديك { $games } ألعاب في هذا المتصفح فقط. احمِ ألعابك بنسخة احتياطية.
    [many] لديك { $games } لعبة في هذا المتصفح فقط. احمِ ألعابك بنسخة احتياطية.
   *[other] لديك { $games } لعبة في هذا المتصفح فقط. احمِ ألعابك بنسخة احتياطية.
}
installed-apart = يحفظ هذا التطبيق ألعابه على حدة. لنقل ألعابك، صدّرها من المتصفح ثم استورد الملف هنا.
import = استيراد
importing = جارٍ الاستيراد…
exporting = جارٍ التصدير…
upgrading = جارٍ نقل ألعابك إلى السجل الجديد…
backup-merged = { $games ->
    [zero] قُرئت النسخة الاحتياطية: { $games } لعبة، والجديد هنا: { $added }.
    [one] قُرئت النسخة الاحتياطية: لعبة واحدة، والجديد هنا: { $added }.
    [two] قُرئت النسخة الاحتياطية: لعبتان، والجديد هنا: { $added }.
    [few] قُرئت النسخة الاحتياطية: { $games } ألعاب، والجديد هنا: { $added }.
    [many] قُرئت النسخة الاحتياطية: { $games } لعبة، والجديد هنا: { $added }.
   *[other] قُرئت النسخة الاحتياطية: { $games } لعبة، والجديد هنا: { $added }.
}
backup-named = تم استيراد «{ $name }».
backup-settings-differ = إعدادات النسخة تختلف عن إعداداتك.
use-its-settings = استخدمها
backup-stopped = توقف استيراد «{ $name }». الألعاب المستوردة: { $kept } من { $games }.
replay-kept = أُضيف «{ $name }» إلى السجل.
link-passed-over = الملف «{ $name }» يبدأ لعبة، فافتحه وحده.

## Refusals. One sentence says what was refused, and the next says why.

link-refused = تعذّر فتح هذا الرابط.
text-refused = تعذّر فتح هذا النص.
file-refused = تعذّر فتح «{ $name }».
position-refused = تعذّرت قراءة هذه الوضعية.
start-refused = لا يمكن بدء لعبة من هنا.
verse-refused = تعذّر حفظ هذه اللعبة.
cause-size-syntax = يُكتب الحجم بعدد الصفوف ثم الأعمدة، مثل {"\u200E"}4x4.
cause-size-range = يجب أن يكون عدد الصفوف والأعمدة من 2 إلى 8.
cause-odds = يجب أن يكون معدل الظهور classic أو rare.
cause-direction = الاتجاه هو up أو down أو left أو right.
cause-cell-count = عدد الخانات في لوحة { $rows }×{ $cols } هو { $cells }، لا { $found }.
cause-cell-syntax = الخانة رقم من 0 إلى 9 أو حرف من a إلى z، وليست «{ $letter }».
cause-tiles-too-large = يجب ألا يتجاوز مجموع البلاطات 2 أُس 35.
cause-seed = البذرة عدد صحيح من 0 إلى 18446744073709551615.
cause-date = تُحدَّد لعبة اليوم بتاريخ من عام 1970 فصاعدًا، مثل {"\u200E"}2026-12-25.
cause-goal = الهدف بلاطة قيمتها 4 فأكثر، مثل 512.
cause-no-tiles = تحتاج اللوحة إلى بلاطة واحدة على الأقل.
cause-autoplay = لا يقبل اللعب التلقائي إلا القيمة max.
cause-empty = المحتوى فارغ.
cause-foreign = هذا ليس تسجيلًا ولا رابطًا ولا نسخة احتياطية للعبة 2048.
cause-other-format = هذا تسجيل بصيغة {"\u200E"}2048next، وهي صيغة لا تقرؤها هذه اللعبة.
cause-newer = أُنشئ المحتوى بإصدار أحدث من اللعبة.
cause-cut-off = { $moves ->
    [0] ينقطع المحتوى قبل الحركة الأولى.
   *[other] ينقطع المحتوى عند الحركة { $number }.
}
cause-damaged = المحتوى تالف أو ناقص، فرمز التحقق غير مطابق.
cause-stray = { $number ->
    [0] في البداية رمز دخيل: «{ $letter }».
   *[other] في الحركة { $number } رمز دخيل: «{ $letter }».
}
cause-idle-move = الحركة { $number } غير صالحة، لأنها لا تحرّك أي بلاطة.
cause-illegal-tile = { $number ->
    [0] إحدى بلاطات البداية ليست 2 أو 4 في خانة فارغة.
   *[other] الحركة { $number } غير صالحة، لأن بلاطتها الجديدة ليست 2 أو 4 في خانة فارغة.
}
cause-too-many-moves = يتجاوز المحتوى الحد الأقصى، وهو مليونا حركة.
cause-too-large = يتجاوز المحتوى الحد الأقصى، وهو 16 ميغابايت.
cause-not-for-verse = يبدأ تسجيل {"\u200E"}2048verse ببلاطتين صغيرتين على لوحة لا تتجاوز 8×8.
cause-unreadable = لم يستطع المتصفح قراءته، أو أنه مجلد.
cause-backup-cut-off = { $games ->
    [zero] تنقطع النسخة الاحتياطية بعد { $games } لعبة.
    [one] تنقطع النسخة الاحتياطية بعد لعبة واحدة.
    [two] تنقطع النسخة الاحتياطية بعد لعبتين.
    [few] تنقطع النسخة الاحتياطية بعد { $games } ألعاب.
    [many] تنقطع النسخة الاحتياطية بعد { $games } لعبة.
   *[other] تنقطع النسخة الاحتياطية بعد { $games } لعبة.
}
cause-backup-place = { $games ->
    [zero] يقع الخلل بعد { $games } لعبة.
    [one] يقع الخلل بعد لعبة واحدة.
    [two] يقع الخلل بعد لعبتين.
    [few] يقع الخلل بعد { $games } ألعاب.
    [many] يقع الخلل بعد { $games } لعبة.
   *[other] يقع الخلل بعد { $games } لعبة.
}
cause-not-a-tile = «{ $word }» ليست بلاطة. البلاطات هي 2 و4 و8 وهكذا، والخانة الفارغة 0 أو نقطة.
cause-ragged = الصفوف غير متساوية: طول الصف { $row } هو { $found }، وطول الأول { $cells }.
cause-no-shape = { $found ->
    [zero] لا يمكن تكوين لوحة مربعة من { $found } خانة. ضع كل صف في سطر مستقل.
    [one] لا يمكن تكوين لوحة مربعة من خانة واحدة. ضع كل صف في سطر مستقل.
    [two] لا يمكن تكوين لوحة مربعة من خانتين. ضع كل صف في سطر مستقل.
    [few] لا يمكن تكوين لوحة مربعة من { $found } خانات. ضع كل صف في سطر مستقل.
    [many] لا يمكن تكوين لوحة مربعة من { $found } خانة. ضع كل صف في سطر مستقل.
   *[other] لا يمكن تكوين لوحة مربعة من { $found } خانة. ضع كل صف في سطر مستقل.
}
cause-two-readings = يمكن قراءة «{ $word }» بطريقتين. اكتب قيم البلاطات وبينها مسافات، و0 للخانة الفارغة.
cause-too-long = المحتوى أطول من أن يكون وضعية واحدة.
