grade-best = 最善手
grade-good = 好手
grade-inaccuracy = 疑問手
grade-mistake = 悪手
grade-blunder = 大悪手
grade-forced = 一択
grade-as-good = ほぼ最善
grade-blocked = 動かせない
number = { $number }
seconds = { $seconds }秒
minutes = { $minutes }分
hours-and-minutes = { $hours }時間{ $minutes }分
exact-percent = { $share }%
shape-classic = { $rows }×{ $cols }
shape-rare = { $rows }×{ $cols }・4少なめ

watch = 見る

said-hint = ヒント：{ $direction }。

thinking = 考え中…
how-moves-compare = 手の比較
graded-move = { $direction }：{ $rating }
why-close = ここに悪い手はありません。「{ $best }」がわずかに優れています。
why-deep = 今の盤面ではまだわかりませんが、数手先では「{ $best }」がいちばん良くなります。
autoplay = オートプレイ
stop = 停止
speed = 速さ
pace-slow = 遅い
pace-brisk = 普通
pace-fast = 速い
pace-max = 最速
loading-solver = AIを読み込み中
loading-solver-from = { $tile }以上のタイル用のAIを読み込み中
solver-not-downloaded = AIをダウンロードできず、実行できませんでした。接続を確認してください。
solver-size-not-downloaded = { $rows }×{ $cols }用のAIをダウンロードできませんでした。接続を確認してください。
solver-tiles-not-downloaded = { $tile }以上のタイル用のAIをダウンロードできませんでした。接続を確認してください。
solver-too-big = この局面でAIを動かすには、端末のメモリが足りません。
solver-crashed = AIを実行できませんでした。再試行するか、再読み込みしてください。
solver-silent = AIが応答しなくなりました。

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

back = 戻る
play-from-here = ここから遊ぶ

cancel = キャンセル
habit-check-danger = 盤面が埋まりそうなときは手を止めて、次のタイルがどこに出るか、その後も動かせるかを考えましょう。
habit-keep-corner = 最大タイルは角に置いたままにしましょう。スワイプの前に、ずれないか確認します。
habit-fill-row = 大きなタイルの列は、埋めてから列に沿ってスワイプしましょう。奥に入り込まれずにすみます。
habit-merge-big-tiles = 大きなタイルが2つ並んだら、間に新しいタイルが入る前に合体させましょう。
habit-keep-order = 大きなタイルの隣には1段階小さい数字を置き、間に小さなタイルを入れないようにしましょう。
habit-make-room = 空きが少なくなったら、いちばん多く合体できる方向を選びましょう。
chance-fell = { $goal }の達成率が{ $before }%から{ $after }%に下がりました。
played-move = 実際：{ $direction }
better-move = おすすめ：{ $direction }
board-after = { $direction }に動かした後の盤面
try-again = もう一度

lesson-corner = 角を守る
lesson-row = 列を埋める
lesson-chain = 連鎖
lesson-order = タイルの並び順
lesson-room = 空きを作る
lesson-trouble = ピンチ脱出

building-table = すべての局面を計算中
exact-chances = { $tile }ができる正確な確率
assumes-locked = 成功率は、完璧にプレイし、大きなタイルを動かさない場合の値です。
assumes-perfect = 成功率は、完璧にプレイした場合の値です。

no-move-left = この局面では、もう動かせません。

close = 閉じる
back-to-menu = メニューに戻る
board-size = 盤面サイズ
share = 共有
confirm-title = アシストを使いますか？
confirm-help = このゲームに「アシストなし」の印は付かなくなります。
confirm-daily = デイリーの結果に「アシストあり」と表示されます。
use-help = アシストを使う
rows = 行
columns = 列
odds = 4の出やすさ
odds-classic = クラシック：10回に1回
odds-rare = 少なめ：64回に1回
result-shared = { $points }点、最大タイル{ $tile }
last-position = 最後の局面
resume = 再開
picture-saved = 画像を保存し、リンクをコピーしました。
more-ways = その他
copied = クリップボードにコピーしました。
copy-by-hand = クリップボードが使えません。手動でコピーしてください：
open = 開く
coach = コーチ
coach-about = 大悪手を止めて警告します（100手に最大2回）。警告はアシストに数えられます。

archive-refused = ストレージのブロック、容量不足、または不具合のため、実行できませんでした。
screen-missing = そのアドレスの画面は、このゲームにはありません。
download-failed = ブラウザがファイルを保存できませんでした。
importing = インポート中…
exporting = エクスポート中…
upgrading = ゲームを新しい履歴に移しています…

cause-size-syntax = サイズは4x4のように「行x列」で指定します。
cause-size-range = 行と列はそれぞれ2～8にしてください。
cause-odds = 出やすさはclassicかrareで指定します。
cause-direction = 方向はup、down、left、rightのいずれかです。
cause-cell-count = { $rows }×{ $cols }の盤面は{ $found }マスではなく{ $cells }マスです。
cause-cell-syntax = マスは0-9かa-zで表します。「{ $letter }」は使えません。
cause-tiles-too-large = タイルの合計は2^35までです。
cause-seed = シードは0から18446744073709551615までの整数です。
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
daily-unhelped = 初回・アシストなし
daily-helped = 初回・アシストあり
challenge = チャレンジ
with-help = アシストあり
link-is-long = 長いリンクはチャットで途切れることがあります。ファイルでも同じゲームを開けます。
save-as-file = ファイルを保存
frame-forgets = Safariでは、他のサイト内で遊んだゲームが消えることがあります。
open-own-page = ゲームを開く
tile = { $tile }
cause-open-fun-game = 2048 Open Fun Game (andstatus)のリプレイです。このゲームでは読み込めない形式です。
take-lesson = レッスン：{ $lesson }
take-puzzles = パズル3問：{ $lesson }
play-a-game = ゲームをする
take-drill = 終盤を練習する
grade-doubtful = 疑問手
study-barred = このサイトでは、ゲーム終了後にのみ使えます。
grades-approximate = この評価は目安です。ここでは、AIは断定できるほど強くありません。
link-refused = そのリンクは開けません。
standing-replay = リプレイ
reason-deep = 今の盤面ではまだわかりませんが、数手先では「{ $played }」より「{ $best }」のほうが良くなります。
level = 最近の{ $of }ゲーム中{ $made }回、{ $tile }を作りました。
take-stage = { $tile }から{ $goal }を練習
frame-may-block-files = ファイルが届かない場合、このサイトがフレームからのダウンロードを禁止しています。
copy-as-text = テキストでコピー
start-over = 最初から
