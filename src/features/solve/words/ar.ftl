tile-to-place = البلاطة المراد وضعها
empty-brush = فارغة
use-my-game = استخدم لعبتي
paste-position = أو الصق وضعية: رابطًا أو صفوفًا من الأعداد
share-position = شارك الوضعية
share-exercise = شاركها كمسألة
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

position-refused = تعذّرت قراءة هذه الوضعية.
start-refused = لا يمكن بدء لعبة من هنا.
new-tile = البلاطة الجديدة
use-screenshot = استخدام لقطة شاشة
other-picture = اختيار صورة أخرى
reading-picture = جارٍ قراءة صورتك…
your-picture = اللوحة في صورتك.
which-tile = تصعب قراءة الصف { $row }، العمود { $column }. ما هذه البلاطة؟
picture-no-board = لم يُعثر على لوحة 2048 في تلك الصورة. الأفضل لقطة شاشة، بما لا يزيد على 8 صفوف وأعمدة.
picture-cut-off = اللوحة في تلك الصورة مقصوصة. التقط صورة تُظهرها كاملة.
picture-too-large = تلك الصورة كبيرة جدًا. الحد هو { $megabytes } ميغابايت و{ $megapixels } ميغابكسل.
picture-unreadable = لا يستطيع هذا المتصفح فتح تلك الصورة. فهي تالفة أو بصيغة لا يدعمها. تعمل صيغتا PNG وJPEG دائمًا.
reader-not-downloaded = لم يُنزَّل قارئ الصور. تحقّق من الاتصال.
reader-failed = تعذّر تشغيل قارئ الصور.
