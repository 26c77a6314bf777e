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

up = أعلى
down = أسفل
left = يسار
right = يمين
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
percent = { $percent }%
stopwatch = { $digits }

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
record-score = { $points ->
    [zero] { $points } نقطة، رقمك القياسي
    [one] نقطة واحدة، رقمك القياسي
    [two] نقطتان، رقمك القياسي
    [few] { $points } نقاط، رقمك القياسي
    [many] { $points } نقطة، رقمك القياسي
   *[other] { $points } نقطة، رقمك القياسي
}
cheer-best = رقم قياسي جديد!
last-game-in-history = لعبتك السابقة في السجل.
go-back = رجوع
move-limit-reached = بلغت هذه اللعبة الحد الأقصى للحركات: { $moves }.
dismiss = إغلاق

beat = تجاوز { $points }
send-it-back = أرسل ردّك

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

retry = حاول مجددًا

review = مراجعة

goal-make = كوّن { $tile }.

daily-of = لعبة يوم { $day }
see-result = عرض النتيجة
share-picture = شارك صورة
language-failed = تعذّر تنزيل اللغة المختارة.
features-loading = جارٍ التحميل…
features-failed = تعذّر تحميل القائمة والتلميحات. يمكنك مواصلة اللعب.

journal-failing = التخزين محظور أو ممتلئ، لذا لا تُحفظ الحركات أثناء اللعب.
archive-failing = التخزين محظور أو ممتلئ أو معطّل، لذا لا تُحفظ الألعاب في السجل.
notes-not-saved = التخزين محظور أو ممتلئ أو معطّل، لذا تبقى الألغاز والدروس والمفضلة لهذه الزيارة فقط.
game-missing = هذه اللعبة ليست على هذا الجهاز.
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
installed-apart = يحفظ هذا التطبيق ألعابه على حدة. لنقل ألعابك، صدّرها من المتصفح ثم استورد الملف هنا.
import = استيراد
new-version = يتوفر إصدار جديد من اللعبة.
reload = أعد التحميل
game-not-allowed = لا يسمح هذا الموقع هنا إلا بألعابه.
not-first-try = ليست المحاولة الأولى
with-top-tile = أكبر بلاطة { $tile }
standing-practice = تدريب
standing-autoplay = تدريب بلعب تلقائي
