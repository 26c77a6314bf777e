coach-plain = { $played }会让这局陷入危险，{ $best }要好得多。
repeat-to-play = 已拦下这一步。再操作一次即可走。
