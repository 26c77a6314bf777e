cheer-first-tile = 初めての{ $tile }！
split-first = { $tile }まで{ $time }。
split-ahead = { $tile }まで{ $time }：自己最速より{ $gap }速いタイムです。
split-behind = { $tile }まで{ $time }：自己最速より{ $gap }遅いタイムです。
