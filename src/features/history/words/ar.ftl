moves = { $moves ->
    [zero] { $moves } حركة
    [one] حركة واحدة
    [two] حركتان
    [few] { $moves } حركات
    [many] { $moves } حركة
   *[other] { $moves } حركة
}

chart-measure = عرض
top-tile = أكبر بلاطة

history = السجل
statistics-of = إحصاءات { $shape }
import-and-export = استيراد وتصدير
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
daily = لعبة اليوم
delete = حذف
undo-delete = تراجع
games = الألعاب
best-without-help = الأفضل دون مساعدة
finished-games = المكتملة
average = المتوسط
no-figure = –
tiles-reached = البلاطات المحقَّقة
fastest-times = أفضل الأوقات
import-file = استيراد ملف
import-file-about = نسخة احتياطية أو تسجيل. يمكنك أيضًا إفلات الملف على الصفحة.
export-everything = تصدير الكل
export-everything-about = الألعاب والأرقام القياسية والإعدادات في ملف واحد.
paste-replay = أو الصق تسجيلًا أو رابطًا
import-limits = الاستيراد يضيف فقط: لا تضيع لعبة ولا ينخفض رقم قياسي. لا حدّ لحجم النسخة الاحتياطية، أما التسجيل فحدّه 16 ميغابايت ومليونا حركة.
game-deleted = نُقلت إلى «المحذوفة مؤخرًا». أرقامك القياسية لم تتغير.
game-restored = عادت اللعبة.
recently-deleted = المحذوفة مؤخرًا
recently-deleted-about = تبقى اللعبة المحذوفة هنا 30 يومًا.
restore = استعادة
history-unreadable = تتعذّر قراءة كل ألعابك الآن.
reply-to-challenge = ردّ على تحدٍّ
more-statistics = أرقام أكثر ولوحات أخرى
