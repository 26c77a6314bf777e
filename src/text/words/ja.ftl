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

up = 上
down = 下
left = 左
right = 右
empty-cell = 空き
list-separator = 、
sentence-separator = {""}
points = { $points }点
percent = { $percent }%
stopwatch = { $digits }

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
record-score = { $points }点、自己ベスト
cheer-best = ベスト更新！
last-game-in-history = 前のゲームは履歴にあります。
go-back = 前に戻る
move-limit-reached = このゲームは上限の{ $moves }手に達しました。
dismiss = 閉じる

beat = { $points }点を超えよう
send-it-back = 送り返す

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

retry = 再試行

review = 振り返り

goal-make = { $tile }を作りましょう。

daily-of = { $day }のデイリー
see-result = 結果を見る
share-picture = 画像を共有
language-failed = 選んだ言語をダウンロードできませんでした。
features-loading = 読み込み中…
features-failed = メニューとヒントを読み込めませんでした。ゲームはそのまま続けられます。

journal-failing = ストレージがブロックされているか満杯のため、プレイ中の手が保存されていません。
archive-failing = ストレージのブロック、容量不足、または不具合のため、ゲームが履歴に保存されていません。
notes-not-saved = ストレージのブロック、容量不足、または不具合のため、パズル、レッスン、スターはページを閉じると消えます。
game-missing = そのゲームはこの端末にありません。
save-damaged = 壊れたセーブデータを読み込めませんでした。データはそのまま残してあります。
save-newer = 新しいバージョンのセーブデータを読み込めませんでした。データはそのまま残してあります。
save-salvaged = 保存したゲームが壊れていました。{ $moves }手を復元し、残りは別に保管しています。
save-forked = 別のタブでもこのゲームが進められました。どちらの版も履歴にあります。
export = エクスポート
installed-apart = このアプリはゲームを別に保存します。引き継ぐには、ブラウザでエクスポートしたファイルをここでインポートしてください。
import = インポート
new-version = 新しいバージョンがあります。
reload = 再読み込み
game-not-allowed = ここでは、このサイトが決めたゲームしか遊べません。
not-first-try = 2回目以降の挑戦
with-top-tile = 最大タイル{ $tile }
standing-practice = 練習
standing-autoplay = 練習（オートプレイ）
