cheer-first-tile = 首次合出 { $tile }！
split-first = 合出 { $tile }，用时 { $time }。
split-ahead = 合出 { $tile }，用时 { $time }：比最快纪录快 { $gap }。
split-behind = 合出 { $tile }，用时 { $time }：比最快纪录慢 { $gap }。
