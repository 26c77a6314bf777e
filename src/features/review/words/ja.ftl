shared-game = 共有されたゲーム：{ $points }点
shared-game-about = { $tile }に到達し、全部で{ $moves }手でした。
watch-from-start = 最初から見る

said-move-number = { $number }手目。
said-graded-move = { $number }手目、{ $grade }。
said-review-done = 振り返りが終わりました。精度は100点中{ $accuracy }点です。

opening-game = ゲームを開いています…
review-is-help = ゲームの途中なので、振り返りはアシストに数えられます。
step-back = 1手戻る
step-forward = 1手進む
play = 再生
pause = 一時停止
moves-played = { $total }手中{ $moves }手
move-slider = 手数
first-tile-at = { $number }手目で最初の{ $tile }
analyse-position = 局面を分析

moves-reviewed = 振り返った手数
review-stopped = { $moves ->
    [0] 最初の手の前で止めました。
   *[other] { $moves }手目で止めました。
}
review-empty = このゲームではまだ1手も動かしていません。
accuracy-so-far = ここまで
accuracy-meaning = 精度は、あなたの手がAIの手にどれだけ近いかを表します。AIは100です。
next-step-heading = 次に試すこと
turning-points = 勝負の分かれ目
best-moment = 会心の一手
best-moment-plain = 会心の一手：「{ $played }」はほかのどの手よりずっと良い手でした。
chance-key = 今回のあなたと同じように動かす仮想プレイヤーの場合です。
chance-change = { $before }% → { $after }%
watch-both = 両方の手を見る
played-line = 実際の手
better-line = より良い手の場合
tag-played = 実際
tag-better = おすすめ
move-number = { $number }手目
outlook = 形勢
outlook-key = AIが続けた場合の形勢で、高いほど安全です。
chart-described = ゲーム全体の推移です。0（負け）から100で表します。
chart-low = { $number }手目あたりで{ $percent }まで下がりました。
previous-mistake = 前のミス
next-mistake = 次のミス
step-for-grades = グラフをなぞるか1手ずつ進めると、各手の評価が見られます。
luck-heading = 実力と運
luck-unkind = 不利になった原因の{ $percent }%はあなたの手、{ $other }%は新しいタイルの出た場所でした。
luck-very-kind = タイルの出方に恵まれ、手の選択で損した分以上に得をしました。
luck-kind = タイルの出方に恵まれ、手の選択で損した分の{ $percent }%を取り戻しました。
lost-by-moves = 手による損
lost-by-luck = 運による損
helped-by-luck = 運による得
shared-from-position = 途中の局面から始まり、スコアはそこからの分です。
story-made = { $tile } まで作りました。
story-won = 勝利！{ $tile } まで作りました。
story-best = 自己ベストです。{ $tile } まで作りました。
story-reached = このゲームは { $tile } に到達しました。
find-better = { $number } 手目のもっと良い手を見つけられますか？
chance-of = { $goal } を作れる確率
try-to-beat = この記録に挑む
steepest-fall = いちばん大きく下がった { $number } 手目付近には、はっきり良い手はありませんでした。
lasted-corner = { $rest ->
    [0] 最後の { $of } 手のあいだ、最大タイルが角の外にありました。
   *[other] 最後の { $of } 手のうち { $moves } 手で、最大タイルが角の外にありました。
}
lasted-row = { $rest ->
    [0] 最後の { $of } 手のあいだ、大きい2枚のタイルが同じ列にありませんでした。
   *[other] 最後の { $of } 手のうち { $moves } 手で、大きい2枚のタイルが同じ列にありませんでした。
}
lasted-apart = { $rest ->
    [0] 最後の { $of } 手のあいだ、{ $tile } どうしが離れていて合体できませんでした。
   *[other] 最後の { $of } 手のうち { $moves } 手で、{ $tile } どうしが離れていて合体できませんでした。
}
lasted-buried = { $rest ->
    [0] 最後の { $of } 手のあいだ、小さなタイルが大きなタイルに囲まれていました。
   *[other] 最後の { $of } 手のうち { $moves } 手で、小さなタイルが大きなタイルに囲まれていました。
}
lasted-crowded = { $rest ->
    [0] 最後の { $of } 手のあいだ、盤面がほぼ埋まっていました。
   *[other] 最後の { $of } 手のうち { $moves } 手で、盤面がほぼ埋まっていました。
}
story-began = 始まりは { $number } 手目の「{ $played }」でした。
story-example = たとえば { $number } 手目は「{ $played }」でしたが、別の手なら避けられました。
story-preceded = その直前に、{ $number } 手目の「{ $played }」というミスがありました。
story-missed-corner = { $number } 手目は「{ $played }」でしたが、別の手なら角に置けました。
story-cornered = { $tenths ->
    [0] 最大タイルは、ほとんど角にありませんでした。
   *[other] 最大タイルが角にあったのは、10手のうち { $tenths } 手だけでした。
}
story-ended = { $moves ->
    [0] { $number } 手目の「{ $played }」が痛手で、そこでゲームが終わりました。
   *[other] { $number } 手目の「{ $played }」が痛手で、その { $moves } 手後にゲームが終わりました。
}
story-luck = 最後は不運でした。{ $number } 手目の時点では、{ $percent }%の確率でもっと続くはずでした。
story-unclear = { $number } 手目で終わった理由は特定できません。最後の { $moves } 手にミスはありませんでした。
accuracy = 精度
story-better = 「{ $best }」なら避けられました。
story-left-corner = { $number } 手目では角にありましたが、「{ $played }」で角から出てしまいました。
