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
start-again = もう一度始める
review-empty = このゲームではまだ1手も動かしていません。
accuracy-so-far = ここまで
accuracy-meaning = 精度は、あなたの手がAIの手にどれだけ近いかを表します。AIは100です。
accuracy-typical = { $tile }まで届く仮想プレイヤーの精度は約{ $accuracy }です。
next-step-heading = 次に試すこと
turning-points = 勝負の分かれ目
best-moment = 会心の一手
best-moment-chance = 会心の一手：「{ $played }」で{ $goal }の達成率を{ $chance }%に保ちました。ほかの手では最大でも{ $other }%でした。
best-moment-plain = 会心の一手：「{ $played }」はほかのどの手よりずっと良い手でした。
chance-key = 今回のあなたと同じように動かし、ふだん{ $usual }まで届く仮想プレイヤーの場合です。
chance-change = { $before }% → { $after }%
watch-both = 両方の手を見る
played-line = 実際の手
better-line = より良い手の場合
tag-played = 実際
tag-better = おすすめ
review-details = すべての評価と運
move-number = { $number }手目
outlook = 形勢
outlook-key = AIが続けた場合の形勢で、高いほど安全です。下の数字は新しくできた最大タイルです。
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
cause-corner = { $number } 手目で { $tile } が角を離れ、最大のタイルはその後角に落ち着きませんでした。
cause-no-corner = { $number } 手目から { $tile } が角の外にあり、ほかのタイルの邪魔になりました。
cause-row = { $number } 手目で { $tile } が { $top } の列から外れ、大きいタイルの列は元に戻りませんでした。
cause-buried = { $number } 手目で { $tile } が大きいタイルの間に埋もれ、そのままになりました。
cause-apart = { $number } 手目から2枚の { $tile } が離れたままで、合体できませんでした。
cause-crowded = { $number } 手目から盤面が詰まったままで、ついに動かせなくなりました。
cause-blunder = 終わりを招いたのは、{ $number } 手目の痛い一手でした。
cause-luck = 最後は不運でした。手よりも新しいタイルの出方が響き、特に { $number } 手目が痛手でした。
cause-forced = そのもとになったミスは { $number } 手目です。
find-better = { $number } 手目のもっと良い手を見つけられますか？
escape = 切り抜けた
corner-held = { $moves } 手のあいだ、ずっと角を守りました。
habit-slips = { $times ->
    [0] { $lesson }：このゲームで痛いミスはありませんでした。
   *[other] { $lesson }：このゲームでのミスは { $times } 回でした。
}
chance-of = { $goal } を作れる確率
try-to-beat = この記録に挑む
