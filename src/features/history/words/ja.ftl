moves = { $moves }手

challenge = チャレンジ

chart-measure = 表示
top-tile = 最大タイル
slips = 1,000手あたりのミス：{ $habit }
games-reaching = { $tile }に届いたゲーム
chart-needs-review = ゲームを最後まで遊んで振り返ると、ここに表示されます。
week-of = { $day }の週
weekly-average = { $measure }：週ごとの平均

history = 履歴
statistics-of = { $shape }の統計
import-and-export = インポートとエクスポート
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
import-file = ファイルをインポート
import-file-about = バックアップかリプレイを選びます。ページへのドロップもできます。
export-everything = すべてエクスポート
export-everything-about = ゲーム、ベスト、設定を1つのファイルにまとめます。
paste-replay = またはリプレイかリンクを貼り付け
import-limits = インポートは追加するだけで、ゲームが消えたりベストが下がったりはしません。バックアップのサイズは無制限です。リプレイは16 MB、2,000,000手までです。
