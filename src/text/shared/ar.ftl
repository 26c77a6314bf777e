grade-best = الأفضل
grade-good = جيدة
grade-inaccuracy = غير دقيقة
grade-mistake = خطأ
grade-blunder = خطأ فادح
grade-forced = إجبارية
grade-as-good = مكافئة
grade-blocked = مسدودة
number = { $number }
seconds = { $seconds }{"\u00A0"}ث
minutes = { $minutes }{"\u00A0"}د
hours-and-minutes = { $hours }{"\u00A0"}س { $minutes }{"\u00A0"}د
exact-percent = { $share }%
shape-classic = { $rows }×{ $cols }
shape-rare = { $rows }×{ $cols }، الـ4 نادرة

watch = شاهد

said-hint = تلميح: { $direction }.

thinking = جارٍ التفكير…
how-moves-compare = مقارنة الحركات
graded-move = { $direction }: { $rating }
why-close = لا حركة سيئة هنا. حركة «{ $best }» أفضل بقليل.
why-deep = لا يظهر شيء على اللوحة بعد، لكن حركة «{ $best }» تعطي أفضل نتيجة بعد بضع حركات.
autoplay = لعب تلقائي
stop = إيقاف
speed = السرعة
pace-slow = بطيئة
pace-brisk = متوسطة
pace-fast = سريعة
pace-max = قصوى
loading-solver = جارٍ تحميل المحلّل
loading-solver-from = جارٍ تحميل المحلّل للبلاطات من { $tile } فصاعدًا
solver-not-downloaded = لم يعمل المحلّل لأنه لم يُنزَّل. تحقّق من الاتصال.
solver-size-not-downloaded = لم يُنزَّل المحلّل الخاص بلوحات { $rows }×{ $cols }. تحقّق من الاتصال.
solver-tiles-not-downloaded = لم يُنزَّل المحلّل الخاص بالبلاطات من { $tile } فصاعدًا. تحقّق من الاتصال.
solver-too-big = ذاكرة الجهاز لا تكفي للمحلّل في هذه المرحلة من اللعبة.
solver-crashed = تعذّر تشغيل المحلّل. حاول مجددًا أو أعد التحميل.
solver-silent = توقف المحلّل عن الاستجابة.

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

back = رجوع
play-from-here = العب من هنا

cancel = إلغاء
habit-check-danger = عندما تكاد اللوحة تمتلئ، توقّف واسأل: أين قد تظهر البلاطة التالية؟ وهل ستبقى لك حركة؟
habit-keep-corner = أبقِ أكبر بلاطة في زاويتها. وقبل كل حركة تأكّد أنها لن تنزلق.
habit-fill-row = املأ صف بلاطاتك الكبيرة قبل أن تسحب على امتداده، كي لا يدخل شيء خلفها.
habit-merge-big-tiles = عندما تصطف بلاطتان كبيرتان، ادمجهما قبل أن تفصل بينهما بلاطة جديدة.
habit-keep-order = أبقِ كل بلاطة كبيرة بجوار التي تصغرها بدرجة واحدة، ولا تدع الصغيرة تدخل بينهما.
habit-make-room = عندما تضيق المساحة، اختر الحركة التي تدمج أكبر عدد من البلاطات.
chance-fell = انخفضت فرصة وصولك إلى { $goal } من { $before }% إلى { $after }%.
played-move = حركتك: { $direction }
better-move = الأفضل: { $direction }
board-after = اللوحة بعد «{ $direction }»
try-again = حاول مجددًا

lesson-corner = الزاوية
lesson-row = الصف الممتلئ
lesson-chain = السلسلة
lesson-order = ترتيب البلاطات
lesson-room = إفساح المجال
lesson-trouble = الخروج من المأزق

building-table = جارٍ حساب كل الوضعيات
exact-chances = الفرصة الدقيقة لتكوين { $tile }
assumes-locked = تفترض الفرص لعبًا مثاليًا، وبقاء البلاطات الكبيرة في أماكنها.
assumes-perfect = تفترض الفرص لعبًا مثاليًا.

no-move-left = لم تبقَ حركة في هذه الوضعية.

close = إغلاق
back-to-menu = عودة إلى القائمة
board-size = حجم اللوحة
share = مشاركة
confirm-title = هل تريد المساعدة؟
confirm-help = ستفقد هذه اللعبة علامة «دون مساعدة».
confirm-daily = ستذكر نتيجتك في لعبة اليوم أنك حصلت على مساعدة.
use-help = استعمل المساعدة
rows = الصفوف
columns = الأعمدة
odds = معدل ظهور 4
odds-classic = كلاسيكي: 1 من 10
odds-rare = نادر: 1 من 64
result-shared = { $points ->
    [zero] { $points } نقطة، أكبر بلاطة { $tile }
    [one] نقطة واحدة، أكبر بلاطة { $tile }
    [two] نقطتان، أكبر بلاطة { $tile }
    [few] { $points } نقاط، أكبر بلاطة { $tile }
    [many] { $points } نقطة، أكبر بلاطة { $tile }
   *[other] { $points } نقطة، أكبر بلاطة { $tile }
}
last-position = وضعيتها الأخيرة
resume = استئناف
picture-saved = حُفظت الصورة ونُسخ رابطها.
more-ways = المزيد
copied = تم النسخ إلى الحافظة.
copy-by-hand = الحافظة غير متاحة هنا. انسخ هذا يدويًا:
open = فتح
coach = المدرّب
coach-about = يوقف الخطأ الفادح بتحذير، مرتين على الأكثر كل 100 حركة. ويُحسب التحذير مساعدة.

archive-refused = تعذّر ذلك، لأن التخزين محظور أو ممتلئ أو معطّل.
screen-missing = لا توجد في اللعبة شاشة بهذا العنوان.
download-failed = لم يحفظ المتصفح الملف.
importing = جارٍ الاستيراد…
exporting = جارٍ التصدير…
upgrading = جارٍ نقل ألعابك إلى السجل الجديد…

cause-size-syntax = يُكتب الحجم بعدد الصفوف ثم الأعمدة، مثل {"\u200E"}4x4.
cause-size-range = يجب أن يكون عدد الصفوف والأعمدة من 2 إلى 8.
cause-odds = يجب أن يكون معدل الظهور classic أو rare.
cause-direction = الاتجاه هو up أو down أو left أو right.
cause-cell-count = عدد الخانات في لوحة { $rows }×{ $cols } هو { $cells }، لا { $found }.
cause-cell-syntax = الخانة رقم من 0 إلى 9 أو حرف من a إلى z، وليست «{ $letter }».
cause-tiles-too-large = يجب ألا يتجاوز مجموع البلاطات 2 أُس 35.
cause-seed = البذرة عدد صحيح من 0 إلى 18446744073709551615.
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
daily-unhelped = المحاولة الأولى، دون مساعدة
daily-helped = المحاولة الأولى، بمساعدة
challenge = تحدٍّ
with-help = بمساعدة
link-is-long = بعض تطبيقات الدردشة تقتطع رابطًا بهذا الطول. يفتح الملف اللعبة نفسها.
save-as-file = احفظ الملف
frame-forgets = قد ينسى Safari الألعاب التي تُلعب داخل موقع آخر.
open-own-page = افتح اللعبة
tile = { $tile }
cause-open-fun-game = هذا تسجيل بصيغة {"\u200E"}2048 Open Fun Game (andstatus)، وهي صيغة لا تقرؤها هذه اللعبة.
take-lesson = درس: { $lesson }
take-puzzles = ثلاثة ألغاز: { $lesson }
play-a-game = العب جولة
take-drill = تدرّب على نهاية لعبة
grade-doubtful = مشكوك فيها
study-barred = لا يسمح هذا الموقع بذلك إلا بعد انتهاء اللعبة.
grades-approximate = هذه التقييمات تقريبية: المحلّل هنا ليس قويًا بما يكفي للجزم.
link-refused = تعذّر فتح هذا الرابط.
standing-replay = إعادة عرض
reason-deep = لا يظهر شيء على اللوحة بعد، لكن «{ $best }» أفضل من «{ $played }» بعد بضع حركات.
level = وصلت إلى { $tile } في { $made } من آخر { $of } ألعاب.
take-stage = تدرّب من { $tile } إلى { $goal }
frame-may-block-files = إن لم يصل ملف، فهذا الموقع يمنع التنزيل من إطاره.
copy-as-text = نسخ كنص
start-over = ابدأ من جديد
