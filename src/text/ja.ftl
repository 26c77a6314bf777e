### Japanese (日本語), in the です/ます style
### Made by a model, and not yet checked by native speakers.
###
### Glossary
###   tile: タイル
###   board: 盤面
###   position: 局面
###   move: 手
###   merge: 合体
###   score: スコア
###   best: ベスト (score), 最善手 (move)
###   help: アシスト
###   hint: ヒント
###   undo: 戻す
###   review: 振り返り
###   replay: リプレイ
###   solver: AI (full solver: 完全版AI)
###   coach: コーチ
###   puzzle: パズル
###   drill: ドリル
###   daily game: デイリーゲーム
###   streak: 連続日数
###   challenge: チャレンジ

## Names

up = 上
down = 下
left = 左
right = 右
grade-best = 最善手
grade-good = 好手
grade-inaccuracy = 疑問手
grade-mistake = 悪手
grade-blunder = 大悪手
grade-forced = 一択
grade-as-good = ほぼ最善
grade-blocked = 動かせない
empty-cell = 空き
list-separator = 、
sentence-separator = {""}
points = { $points }点
moves = { $moves }手
days = { $days }日
number = { $number }
percent = { $percent }%
seconds = { $seconds }秒
minutes = { $minutes }分
hours-and-minutes = { $hours }時間{ $minutes }分
exact-percent = { $share }%
tile = { $tile }
stopwatch = { $digits }
shape-classic = { $rows }×{ $cols }
shape-rare = { $rows }×{ $cols }・4少なめ

## The page before the game has started, or when it cannot

page-title = 2048：タイルを合体させて、勝ち方を学ぼう
page-description = 広告なし・登録なしで2048を無料で遊べます。デイリーゲーム、友だちへのチャレンジ、敗因がわかる振り返りつき。オフラインでも遊べます。
page-rules = タイルをスライドして同じ数字を合体させ、2048を目指しましょう。ヒント、レッスン、AIがお手伝いします。データはすべて端末内に保存されます。
page-loading = ゲームを読み込み中…
page-no-script-title = 2048にはJavaScriptが必要です
page-no-script = このページでJavaScriptを許可して、再読み込みしてください。
page-no-wasm-title = 2048にはWebAssemblyが必要です
page-no-wasm = このブラウザでは、WebAssemblyが未対応か無効になっています。
page-too-old-title = ブラウザが古いため遊べません
page-too-old = iOS 16、Safari 16、Chrome 108、Firefox 114以降が必要です。
page-not-loaded-title = ゲームを読み込めませんでした
page-not-loaded = ダウンロードに失敗したか、ブラウザが古すぎます。接続を確認して、もう一度お試しください。
page-try-again = 再試行
page-crashed-title = 問題が発生しました
page-crashed = ゲームは最後の手まで保存されています。再読み込みで直らないときは、新しく始めてください。今のゲームは履歴に残ります。
page-reload = 再読み込み
page-start-afresh = 新しく始める

## The first screen

score = スコア
best = ベスト
gain = +{ $points }
hint = ヒント
undo = 戻す
redo = 進める
new-game = 新ゲーム
mute = ミュート
menu = メニュー
board = 盤面
board-keys = 矢印キーでタイルを動かします。Shiftと矢印キーで1マス、Rですべてのマスを読み上げます。
move-the-tiles = タイルを動かす
invitation = スワイプか矢印キーで、同じタイルを合体させて2048を目指しましょう。
you-made = { $tile }達成！
win-took = タイム{ $time }、{ $moves }手
win-on-last-move = 最後の一手で達成。ゲーム終了です。
keep-going = 続ける
play-again = もう一度
game-over = ゲームオーバー
no-help = アシストなし
autoplay-sets-no-best = オートプレイはベストになりません。
record-score = { $points }点、自己ベスト
cheer-best = ベスト更新！
cheer-first-tile = 初めての{ $tile }！
split-first = { $tile }まで{ $time }。
split-ahead = { $tile }まで{ $time }：自己最速より{ $gap }速いタイムです。
split-behind = { $tile }まで{ $time }：自己最速より{ $gap }遅いタイムです。
last-game-in-history = 前のゲームは履歴にあります。
go-back = 前に戻る
move-limit-reached = このゲームは上限の{ $moves }手に達しました。
dismiss = 閉じる

## Challenges

challenge = チャレンジ
beat = { $points }点を超えよう
rival-now = 同じ手数の相手：{ $points }
challenge-won = あなたの勝ち！
challenge-tied = 引き分け！
challenge-lost = 相手の勝ち
challenge-scores = { $points }対{ $rival }。
help-neither = 2人ともアシストなしです。
help-only-you = あなただけアシストありです。
help-only-rival = 相手だけアシストありです。
help-both = 2人ともアシストありです。
help-not-you-rival-unknown = あなたはアシストなし、相手は不明です。
help-you-rival-unknown = あなたはアシストあり、相手は不明です。
send-it-back = 送り返す
challenge-left = 新しいゲームです。対戦相手はいません。
rematch = 再挑戦
challenge-is-daily = このチャレンジは、今日のデイリーの最初の1回も兼ねます。
challenge-shared = 2048で{ $points }点を取りました。同じタイルで超えられますか？
challenge-answered = 2048で同じタイルに挑戦しました。あなたの{ $rival }点に対して、私は{ $points }点でした。
watch = 見る
shared-game = 共有されたゲーム：{ $points }点
shared-game-about = { $tile }に到達し、全部で{ $moves }手でした。
watch-from-start = 最初から見る
play-from-start = 最初から遊ぶ

## What a screen reader says

said-move = { $direction }。
said-merges = 合体して{ $tiles }。スコア{ $points }。
said-new-tile = { $row }行{ $col }列に新しい{ $tile }。
said-cell = { $tile }、{ $row }行{ $col }列。
said-row = { $row }行目：{ $tiles }。
said-blocked = { $direction }には動かせません。
said-game-over = ゲームオーバー。{ $points }点です。
said-win = クリア！{ $tile }ができました！
said-undone = 戻しました。現在{ $moves }手です。
said-new-game = 新しいゲームです。
said-resumed = ゲームを再開しました。
said-hint = ヒント：{ $direction }。
said-coach = コーチがその手を止めました。
said-autoplay-on = オートプレイ中です。どのキーでも止められます。
said-autoplay-off = オートプレイを止めました。
said-move-number = { $number }手目。
said-graded-move = { $number }手目、{ $grade }。
said-review-done = 振り返りが終わりました。精度は100点中{ $accuracy }点です。

## Hints, the coach and autoplay

thinking = 考え中…
how-moves-compare = 手の比較
graded-move = { $direction }：{ $rating }
why = なぜ？
why-close = ここに悪い手はありません。「{ $best }」がわずかに優れています。
why-deep = 今の盤面ではまだわかりませんが、数手先では「{ $best }」がいちばん良くなります。
keep-hinting = 常に表示
keep-hinting-spoken = ヒントを常に表示
coach-plain = 「{ $played }」は危険です。「{ $best }」のほうがずっと良い手です。
repeat-to-play = それでも動かすなら、もう一度同じ操作をしてください。
autoplay = オートプレイ
stop = 停止
speed = 速さ
pace-slow = 遅い
pace-brisk = 普通
pace-fast = 速い
pace-max = 最速
loading-solver = AIを読み込み中
loading-full-solver = 完全版AIを読み込み中
rough-advice = 完全版AIがないため、大まかなアドバイスです。
get-full-solver = 入手（6 MB）
full-solver-failed = 完全版AIをダウンロードできなかったため、ヒントと振り返りは大まかになります。
full-solver-too-big = 完全版AIにはメモリが足りないため、ヒントと振り返りは大まかになります。
solver-not-downloaded = AIをダウンロードできず、実行できませんでした。接続を確認してください。
solver-crashed = AIを実行できませんでした。再試行するか、再読み込みしてください。
solver-silent = AIが応答しなくなりました。
solver-other-version = AIのバージョンが違います。再読み込みして更新してください。
retry = 再試行

## Why a move got its grade

reason-only-move = 動かせるのは「{ $played }」だけです。
reason-best-move = 「{ $played }」が最善手です。
reason-as-good = 「{ $played }」は最善手の「{ $best }」と同じくらい良い手です。
reason-risk = 「{ $played }」だと、最も安全に進めても{ $risk }%の確率で3手以内にゲームオーバーになります。「{ $best }」なら{ $other }%です。
reason-corner = 「{ $played }」だと{ $tile }が角から出てしまいます。「{ $best }」なら角を守れます。
reason-corner-taken = 「{ $played }」だと{ $tile }が角から出て、そこに{ $intruder }が入り込みます。「{ $best }」なら角を守れます。
reason-gap = 「{ $played }」だと{ $tile }が端の定位置からずれます。「{ $best }」ならそのマスは埋まったままです。
reason-gap-taken = 「{ $played }」だと{ $tile }が端の定位置からずれ、そこに{ $intruder }が入り込みます。「{ $best }」ならそのマスは埋まったままです。
reason-missed-merge = 「{ $played }」は2つの{ $tile }の合体を逃します。「{ $best }」なら合体できます。
reason-crowded = 「{ $played }」だと新しいタイル用の空きが{ $cells }マスしか残りません。「{ $best }」なら{ $other }マス残ります。
reason-stuck = 「{ $played }」だと、{ $tile }を角に残せる手がなくなるおそれがあります。その確率は{ $risk }%で、「{ $best }」なら{ $other }%です。
reason-open-row = 「{ $played }」だと{ $tile }のある列にすき間ができます。「{ $best }」ならその列は埋まります。
reason-open-row-forced = 「{ $played }」で{ $tile }のある列にすき間ができ、{ $moves }手後に角から出すしかなくなりました。「{ $best }」ならその列は埋まります。
reason-chain = 「{ $played }」は連鎖を逃します。「{ $best }」なら、2つの{ $smaller }から{ $tile }まで続けて合体できる並びになります。
reason-pair-apart = 「{ $played }」だと2つの{ $tile }が離れたままです。「{ $best }」なら隣り合って、すぐ合体できます。
reason-order = 「{ $played }」だと並び順が崩れ、{ $smaller }が{ $tile }から切り離されます。「{ $best }」なら隣り合います。
reason-trapped = 「{ $played }」だと小さな{ $tile }が大きなタイルに囲まれます。「{ $best }」なら囲まれません。
reason-corner-missed = 「{ $played }」は{ $tile }を角に置くチャンスを逃します。「{ $best }」なら角に置けます。
reason-middle = 「{ $played }」だと{ $tile }が中央に残ってじゃまになります。「{ $best }」なら端に置けます。
reason-fewer-pairs = { $count ->
    [0] 「{ $played }」だと次に合体できるペアが残りません。「{ $best }」なら{ $other }組残ります。
   *[other] 「{ $played }」だと次に合体できるペアは{ $count }組だけです。「{ $best }」なら{ $other }組残ります。
}
reason-lower-chance = 「{ $played }」は「{ $best }」より{ $goal }に届きにくくなります。
reason-exact = 成功率は「{ $played }」だと{ $share }%、「{ $best }」なら{ $rest }%です。
reason-less-safe = 「{ $played }」は「{ $best }」より、この先の数手を乗り切りにくくなります。
reason-rated-lower = 「{ $played }」の評価は「{ $best }」より約{ $percent }%低めです。
reason-fewer-points-expected = AIが続けた場合、「{ $played }」は「{ $best }」より約{ $points }点低くなります。
reason-fewer-points-exactly = { $points ->
    [1] 完璧に進めた場合、「{ $played }」は「{ $best }」より平均1点ほど低くなります。
   *[other] 完璧に進めた場合、「{ $played }」は「{ $best }」より平均{ $points }点低くなります。
}

## Replays

back = 戻る
opening-game = ゲームを開いています…
review = 振り返り
review-is-help = ゲームの途中なので、振り返りはアシストに数えられます。
step-back = 1手戻る
step-forward = 1手進む
play = 再生
pause = 一時停止
moves-played = { $total }手中{ $moves }手
move-slider = 手数
first-tile-at = { $number }手目で最初の{ $tile }
play-from-here = ここから遊ぶ
analyse-position = 局面を分析

## The review

moves-reviewed = 振り返った手数
cancel = キャンセル
review-stopped = { $moves ->
    [0] 最初の手の前で止めました。
   *[other] { $moves }手目で止めました。
}
start-again = もう一度始める
review-empty = このゲームではまだ1手も動かしていません。
accuracy = 精度
accuracy-so-far = ここまで
accuracy-meaning = 精度は、あなたの手がAIの手にどれだけ近いかを表します。AIは100です。
accuracy-typical = { $tile }まで届く仮想プレイヤーの精度は約{ $accuracy }です。
habit-heading = 身につけたい習慣
next-step-heading = 次に試すこと
habit-check-danger = 盤面が埋まりそうなときは手を止めて、次のタイルがどこに出るか、その後も動かせるかを考えましょう。
habit-keep-corner = 最大のタイルは角に置いたままにしましょう。スワイプの前に、ずれないか確認します。
habit-fill-row = 大きなタイルの列は、埋めてから列に沿ってスワイプしましょう。奥に入り込まれずにすみます。
habit-merge-big-tiles = 大きなタイルが2つ並んだら、間に新しいタイルが入る前に合体させましょう。
habit-keep-order = 大きなタイルの隣には1段階小さい数字を置き、間に小さなタイルを入れないようにしましょう。
habit-make-room = 空きが少なくなったら、いちばん多く合体できる方向を選びましょう。
habit-cost = { $games ->
    [1] このゲームでは、これで{ $times }回損をしました。
   *[other] 最近振り返った{ $games }ゲームでは、これで{ $times }回損をしました。
}
habit-no-pattern = ミスの傾向はまだ見えません。もう何ゲームか振り返ってみましょう。
take-lesson = レッスン：{ $lesson }
habit-none = 気になるクセはありませんでした。この調子で続けましょう。
turning-points = 勝負の分かれ目
no-turning-point = 勝負を決めた一手はありません。チャンスは少しずつ減っていきました。
best-moment = 会心の一手
best-moment-chance = 会心の一手：「{ $played }」で{ $goal }の達成率を{ $chance }%に保ちました。ほかの手では最大でも{ $other }%でした。
best-moment-plain = 会心の一手：「{ $played }」はほかのどの手よりずっと良い手でした。
chance-heading = 次の大きなタイルができる確率
chance-key = 今回のあなたと同じように動かし、ふだん{ $usual }まで届く仮想プレイヤーの場合です。
chance-fell = { $goal }の達成率が{ $before }%から{ $after }%に下がりました。
chance-change = { $before }% → { $after }%
watch-both = 両方の手を見る
played-line = 実際の手
better-line = より良い手の場合
tag-played = 実際
tag-better = おすすめ
review-details = すべての評価と運
move-number = { $number }手目
played-move = 実際：{ $direction }
better-move = おすすめ：{ $direction }
board-after = { $direction }に動かした後の盤面
try-again = もう一度
no-clear-answer = はっきりした正解がないため、パズルにはなりません。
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
review-approximate = この評価は目安です。この盤面では、AIは経験則だけで判断します。
review-rough = 完全版AIがないため、この振り返りは大まかな目安です。

## Lessons, puzzles and progress

lessons = レッスン
lesson-done = 完了
lesson-corner = 角を守る
lesson-row = 列を埋める
lesson-chain = 連鎖
lesson-order = タイルの並び順
lesson-room = 空きを作る
lesson-trouble = ピンチ脱出
idea-corner = 最大のタイルは当分合体できないので、いちばんじゃまにならない場所に置きます。角をひとつ決めて、なるべくその方向へスワイプしましょう。
idea-row = ペアがなく埋まった列は動きません。最大のタイルの列が埋まれば、安全な方向が2つから3つに増えます。
idea-chain = どのタイルも1段階大きい数字と隣り合っていれば、小さな合体ひとつから次々につながります。小さいほうから始めましょう。
idea-order = 隣同士の数字が近くないと、育てて合体させることはできません。大きなタイルは大きい順に並べ、はぐれた小さなタイルには逃げ道を作りましょう。
idea-room = 空きマスは命綱です。盤面が混んできたら、いちばん多く合体できる手か、複数の合体を一度に準備できる手を探しましょう。
idea-trouble = ピンチのときこそゆっくりと。次のタイルが出る場所を見て、まず空きを作り、整えるのはそれからです。
goal-corner = { $tile }を角に置きましょう。
goal-make = { $tile }を作りましょう。
goal-full-row = { $tile }のある列を埋めましょう。
goal-side-by-side = { $smaller }を{ $tile }の隣に置きましょう。
goal-free = 囲まれた小さなタイルを助け出しましょう。
goal-room = 空きを{ $cells }マスにしましょう。
task-number = { $total }問中{ $number }問目
lesson-limit = { $moves }手以内です。
lesson-limit-with-corner = { $moves }手以内です。{ $tile }は角から動かさないでください。
lesson-on-track = いいですね。残り{ $moves }手です。
lesson-left-corner = { $tile }が角から出てしまいました。
lesson-out-of-reach = その手では、残りの手数で間に合いません。
task-done = お見事！
lesson-finished = お見事！このレッスンはこれで終わりです。ゲームで試してみましょう。
show-me = お手本を見る
take-back = 1手戻す
next = 次へ
next-lesson = 次のレッスン
back-to-game = ゲームに戻る

puzzles = パズル
find-better-move = より良い手を探す
puzzles-about = { $count ->
    [0] 新しい局面と、復習の時期が来た自分のミスが出題されます。
   *[other] 復習する自分のミスが{ $count }問あります。
}
puzzle-prompt = 最善手を見つけましょう。
puzzle-new = 新しい局面です。間違えると、明日また出題されます。
puzzle-from-play = { $count ->
    [0] 振り返りに出てきた局面です。
    [1] 前に間違えた局面です。
   *[other] 前に間違えた局面です。今日の復習は{ $count }問です。
}
puzzle-right = 正解！
puzzle-wrong = その手ではありません。
puzzle-fall = 一般的なプレイヤーが{ $goal }を作れる確率は、{ $before }%から{ $after }%に下がります。
puzzle-also-good = 「{ $played }」も「{ $best }」とほぼ同じくらい良い手です。
puzzle-tally = { $total }問中{ $count }問正解

chart-measure = 表示
top-tile = 最大タイル
slips = 1,000手あたりのミス：{ $habit }
games-reaching = { $tile }に届いたゲーム
chart-needs-review = ゲームを最後まで遊んで振り返ると、ここに表示されます。
week-of = { $day }の週
weekly-average = { $measure }：週ごとの平均

## Exact drills

drills = 終盤ドリル
drills-about = 上級者向け：すべての手を完璧なプレイと比べて採点します。
drill-two-rows = 2行
drill-nine-cells = 9マス
drill-two-by-four = 2×4
building-table = すべての局面を計算中
new-position = 新しい局面
drill-goal = 目標
drill-show = 成功率の表示
drill-after = 動かした後
drill-before = 動かす前
drill-make = { $tile }をもう1枚作りましょう。
drill-last-move = 直前の手：{ $direction }（{ $grade }）。
drill-shifted = 大きなタイルが動いてしまいました。
drill-lost = もう{ $tile }は作れません。
drill-score = スコア
drill-run = 連続最善手
drill-longest-run = 最長記録
drill-scoring = スコアは、完璧なプレイの成功率をどれだけ保てたかを表します。ミスはパズルに追加されます。
said-drill-score = スコア：{ $share }%。
chances-now = 手ごとの成功率
chances-before = 直前の手の成功率
exact-chances = { $tile }ができる正確な確率
assumes-locked = 成功率は、完璧にプレイし、大きなタイルを動かさない場合の値です。
assumes-perfect = 成功率は、完璧にプレイした場合の値です。

## Solve my board

tile-to-place = 置くタイル
empty-brush = 空き
no-move-left = この局面では、もう動かせません。
use-my-game = 今のゲームを使う
paste-position = または局面を貼り付け（リンクか数字の行）
share-position = 局面を共有
share-exercise = 問題として共有
ratings-approximate = この評価は経験則による目安です。
ratings-exact = 完璧に進めると、ここから平均であと{ $points }点取れます。
ratings-expected = AIの予想では、ここからあと約{ $points }点取れます。
solve-my-board = 盤面を解く
solve-entering = 左上から右へ、1行ずつ順にタイルをタップしてください。
solve-typing = キーボードでも入力できます。数字を打ち、マスごとにスペースキーを押します。
solve-now = 最善手を見る
solve-best = 最善手：{ $direction }
solve-played = { $direction }に動かしました
solve-other = または、実際に動かした方向をタップ：
solve-landing = 次に、ゲームで出た場所に合わせて新しいタイルをタップしてください。
solve-correct = タイルを修正
solve-start-over = 最初から
new-tiles = 新しいタイル
new-tiles-tapped = 自分で置く
new-tiles-random = ランダム

## Panels

learn = 学ぶ
close = 閉じる
back-to-menu = メニューに戻る
board-size = 盤面サイズ
daily-game = デイリーゲーム
history = 履歴
statistics-of = { $shape }の統計
share = 共有
import-and-export = インポートとエクスポート
settings = 設定

confirm-title = アシストを使いますか？
confirm-help = このゲームに「アシストなし」の印は付かなくなります。
confirm-daily = デイリーの結果に「アシストあり」と表示されます。
use-help = アシストを使う

rows = 行
columns = 列
odds = 4の出やすさ
odds-classic = クラシック：10回に1回
odds-rare = 少なめ：64回に1回
start-game = { $shape }で開始
game-goes-to-history = プレイ中のゲームは履歴に残り、あとで再開できます。

daily-about = 今日は全員に同じタイルが出ます。記録になるのは最初の1回です。
streak = 連続日数
next-game-in = 次のゲームまで
daily-of = { $day }のデイリー
daily-with-streak = { $days ->
    [0] デイリー：今日のゲーム
   *[other] デイリー：{ $days }日連続
}
daily-other-day = 今日ではなく、{ $day }のタイルです。
daily-today = 今日の分を遊ぶ
daily-unhelped = 初回・アシストなし
daily-helped = 初回・アシストあり
day-played = { $day }、プレイ済み
previous-month = 前の月
next-month = 次の月
daily-play = 今日のゲームを遊ぶ
daily-resume = 今日のゲームを再開
share-result = 結果を共有
see-result = 結果を見る
daily-shared =
    デイリー2048 { $day }
    { $squares }
result-shared = { $points }点、最大タイル{ $tile }
result-shared-with-help = { $points }点（アシストあり）、最大タイル{ $tile }
daily-shared-streak = 🔥 { $days }日連続

history-empty = 遊んだゲームは、途中のものも含めてここに並びます。
history-no-match = 該当するゲームはありません。
filter-all = すべて
filter-starred = スター付き
filter-unfinished = 途中
sort-by = 並べ替え
order-latest = 新しい順
star = スター
with-accuracy = 精度{ $accuracy }
history-loading = ゲームを探しています…
show-more = もっと見る
show-earlier-versions = 以前の版を表示
show-games = マイゲームを表示
earlier-versions-about = バックアップから復元された、手を戻す前の状態のゲームです。統計には含まれません。
playing-now = プレイ中
imported = インポート済み
daily = デイリー
with-top-tile = 最大タイル{ $tile }
last-position = 最後の局面
resume = 再開
delete = 削除
games-deleted = { $games ->
    [1] ゲームを削除しました。ベストは変わりません。
   *[other] { $games }件のゲームを削除しました。ベストは変わりません。
}
undo-delete = 元に戻す
games-restored = { $games ->
    [1] ゲームを元に戻しました。
   *[other] { $games }件のゲームを元に戻しました。
}

games = ゲーム
best-without-help = アシストなしのベスト
finished-games = 終了
average = 平均
no-figure = –
tiles-reached = 到達したタイル
fastest-times = 最速タイム

share-game = ゲーム全体
share-game-about = すべての手をリプレイできるリンクです。
share-this-position = この局面
share-this-position-about = この盤面から続きを遊べるリンクです。
share-challenge = チャレンジ
share-challenge-about = 友だちが同じタイルで、あなたの記録に挑みます。
a-picture = 画像
a-picture-about = この盤面の画像と、ゲームへのリンクです。
share-picture = 画像を共有
picture-saved = 画像を保存し、リンクをコピーしました。
embed = サイトに埋め込む
embed-about = 今のテーマで表示する埋め込みコードです。
more-ways = その他
save-for-verse = 2048verse用に保存
save-for-verse-about = このゲームをリプレイファイルにします。
nothing-is-uploaded = ゲームはリンク自体に入っています。何もアップロードされません。
copied = クリップボードにコピーしました。
copy-by-hand = クリップボードが使えません。手動でコピーしてください：

import-file = ファイルをインポート
import-file-about = バックアップかリプレイを選びます。ページへのドロップもできます。
export-everything = すべてエクスポート
export-everything-about = ゲーム、ベスト、設定を1つのファイルにまとめます。
paste-replay = またはリプレイかリンクを貼り付け
open = 開く
import-limits = インポートは追加するだけで、ゲームが消えたりベストが下がったりはしません。バックアップのサイズは無制限です。リプレイは16 MB、2,000,000手までです。

language = 言語
language-automatic = ブラウザと同じ
language-note = 翻訳はAIモデルによるもので、ネイティブスピーカーの確認はまだ受けていません。
language-failed = 選んだ言語をダウンロードできませんでした。
theme = テーマ
theme-system = システム
theme-light = ライト
theme-dark = ダーク
theme-contrast = くっきり
theme-classic = クラシック
animation = アニメーション
motion-off = オフ
motion-fast = 速い
motion-normal = 普通
motion-slow = 遅い
aids = 「戻す」とヒント
aids-about = オートプレイも含みます。オフにすると実力だけで遊べます。
coach = コーチ
coach-about = 大悪手を止めて警告します（100手に最大2回）。警告はアシストに数えられます。
clock = タイマー
clock-about = タイムを表示し、大きなタイルごとに自己最速と比べます。
on-screen-arrows = 画面の矢印ボタン
on-screen-arrows-about = 4方向に動かすボタンです。
vibration = 振動
vibration-about = 対応する端末で、1手ごとに軽く振動します。
letter-keys = 文字キー
letter-keys-about = WASD、HJKLとショートカットです。

help-rules = スワイプ、ドラッグ、矢印キーで、すべてのタイルがスライドします。同じタイル2つは合体して1つになり、その数字がスコアに入ります。そのあと新しいタイルが出ます。2048を作ればクリアで、動かせなくなるまで続けられます。
controls = キーとゲームパッド
keys-move = 矢印、WASD、HJKL
keys-move-meaning = 動かす
keys-undo-meaning = 戻す、進める
keys-look = Shift + 矢印
keys-look-meaning = 動かさずに1マス読み上げ
keys-read-meaning = 盤面全体を読み上げ
help-layout = 文字はQWERTY配列での表記です。ほかの配列でも同じ位置のキーを使います。
help-pad = ゲームパッドでは十字キーかスティックで動かします。Startでメニューを開き、L/Rボタンでボタン間を移動します。
help-credit = Gabriele Cirulli氏のゲームをもとにしています。データはすべてこの端末内に保存されます。

## Storage, backups and files

journal-failing = ストレージがブロックされているか満杯のため、プレイ中の手が保存されていません。
archive-failing = ストレージのブロック、容量不足、または不具合のため、ゲームが履歴に保存されていません。
notes-not-saved = ストレージのブロック、容量不足、または不具合のため、パズル、レッスン、スターはページを閉じると消えます。
archive-refused = ストレージのブロック、容量不足、または不具合のため、実行できませんでした。
game-missing = そのゲームはこの端末にありません。
screen-missing = そのアドレスの画面は、このゲームにはありません。
save-damaged = 壊れたセーブデータを読み込めませんでした。データはそのまま残してあります。
save-newer = 新しいバージョンのセーブデータを読み込めませんでした。データはそのまま残してあります。
save-salvaged = 保存したゲームが壊れていました。{ $moves }手を復元し、残りは別に保管しています。
save-forked = 別のタブでもこのゲームが進められました。どちらの版も履歴にあります。
export = エクスポート
export-partial = 履歴を読み込めなかったため、ファイルにはこのページで取得できたゲームだけが入っています。
download-failed = ブラウザがファイルを保存できませんでした。
backup-due = { $games }件のゲームが、このブラウザだけに保存されています。バックアップしておくと安心です。
installed-apart = このアプリはゲームを別に保存します。引き継ぐには、ブラウザでエクスポートしたファイルをここでインポートしてください。
import = インポート
importing = インポート中…
exporting = エクスポート中…
upgrading = ゲームを新しい履歴に移しています…
backup-merged = バックアップを読み込みました：{ $games }件のうち{ $added }件が新しいゲームです。
backup-named = 「{ $name }」をインポートしました。
backup-settings-differ = 設定が今のものと異なります。
use-its-settings = その設定を使う
backup-stopped = 「{ $name }」のインポートは、{ $games }件中{ $kept }件で止まりました。
replay-kept = 「{ $name }」は履歴にあります。
link-passed-over = 「{ $name }」はゲームを開始するため、単独で開いてください。

## Refusals. One sentence says what was refused, and the next says why.

link-refused = そのリンクは開けません。
text-refused = そのテキストは開けません。
file-refused = 「{ $name }」は開けません。
position-refused = その局面は読み取れません。
start-refused = ここからはゲームを始められません。
verse-refused = このゲームは書き出せません。
cause-size-syntax = サイズは4x4のように「行x列」で指定します。
cause-size-range = 行と列はそれぞれ2～8にしてください。
cause-odds = 出やすさはclassicかrareで指定します。
cause-direction = 方向はup、down、left、rightのいずれかです。
cause-cell-count = { $rows }×{ $cols }の盤面は{ $found }マスではなく{ $cells }マスです。
cause-cell-syntax = マスは0-9かa-zで表します。「{ $letter }」は使えません。
cause-tiles-too-large = タイルの合計は2^35までです。
cause-seed = シードは0から18446744073709551615までの整数です。
cause-date = デイリーゲームは、2026-12-25のように1970年以降の日付で指定します。
cause-goal = 目標は、512のように4以上のタイルで指定します。
cause-no-tiles = 盤面にはタイルが1つ以上必要です。
cause-autoplay = オートプレイに指定できるのはmaxだけです。
cause-empty = 中身が空です。
cause-foreign = 2048のリプレイ、リンク、バックアップのどれでもありません。
cause-other-format = 2048nextのリプレイです。このゲームでは読み込めない形式です。
cause-newer = 新しいバージョンのゲームで作られています。
cause-cut-off = { $moves ->
    [0] 最初の手の前で途切れています。
   *[other] { $number }手目で途切れています。
}
cause-damaged = チェックサムが合わないため、壊れているか途切れています。
cause-stray = { $number ->
    [0] 先頭に余分な「{ $letter }」があります。
   *[other] { $number }手目に余分な「{ $letter }」があります。
}
cause-idle-move = { $number }手目は、タイルが1つも動かないため無効です。
cause-illegal-tile = { $number ->
    [0] 最初のタイルが、空きマスに置かれた2か4ではありません。
   *[other] { $number }手目は、新しいタイルが空きマスに置かれた2か4ではないため無効です。
}
cause-too-many-moves = 上限の2,000,000手を超えています。
cause-too-large = 上限の16 MBを超えています。
cause-not-for-verse = 2048verseのリプレイは、8×8以下の盤面で小さなタイル2つから始まる必要があります。
cause-unreadable = ブラウザで読み込めないか、フォルダです。
cause-backup-cut-off = バックアップは{ $games }件のゲームの後で途切れています。
cause-backup-place = 問題は{ $games }件のゲームの後にあります。
cause-not-a-tile = 「{ $word }」はタイルではありません。タイルは2、4、8など、空きマスは0かピリオドで表します。
cause-ragged = 行の長さがそろっていません。{ $row }行目は{ $found }マス、1行目は{ $cells }マスです。
cause-no-shape = { $found ->
    [1] { $found }マスでは盤面になりません。1行ごとに改行してください。
   *[other] { $found }マスでは正方形の盤面になりません。1行ごとに改行してください。
}
cause-two-readings = 「{ $word }」は2通りに読めます。タイルの数字をスペースで区切り、空きマスは0と書いてください。
cause-too-long = 1つの局面としては長すぎます。
