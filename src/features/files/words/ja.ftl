export-partial = 履歴を読み込めなかったため、ファイルにはこのページで取得できたゲームだけが入っています。
backup-due = { $games }件のゲームが、このブラウザだけに保存されています。バックアップしておくと安心です。
backup-merged = バックアップを読み込みました：{ $games }件のうち{ $added }件が新しいゲームです。
backup-named = 「{ $name }」をインポートしました。
backup-settings-differ = 設定が今のものと異なります。
use-its-settings = その設定を使う
backup-stopped = 「{ $name }」のインポートは、{ $games }件中{ $kept }件で止まりました。
replay-kept = 「{ $name }」は履歴にあります。
link-passed-over = 「{ $name }」はゲームを開始するため、単独で開いてください。

text-refused = そのテキストは開けません。
file-refused = 「{ $name }」は開けません。
cause-unreadable = ブラウザで読み込めないか、フォルダです。
backup-has-deleted = 削除したゲームは「最近削除した項目」にあります。
