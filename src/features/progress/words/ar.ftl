held-moves = { $lesson }: { $percent }% من الحركات
held-key-moves = { $lesson }: { $percent }% من الحركات المهمة
held-and-before = { $share } (سابقًا: { $percent }%)
habit-learnt = { $lesson }: ثبتَّ عليها { $games } ألعاب. أتقنتها!
stage-tries = المحاولات الناجحة: { $made } من { $tries }
puzzles-waiting = ألغاز اليوم: { $count }
