challenge-shared = 2048で{ $points }点を取りました。同じタイルで超えられますか？
challenge-answered = 2048で同じタイルに挑戦しました。あなたの{ $rival }点に対して、私は{ $points }点でした。

share-game = ゲーム全体
share-game-about = すべての手をリプレイできるリンクです。
share-this-position = この局面
share-this-position-about = この盤面から続きを遊べるリンクです。
share-challenge = チャレンジ
share-challenge-about = 友だちが同じタイルで、あなたの記録に挑みます。
a-picture = 画像
a-picture-about = この盤面の画像と、ゲームへのリンクです。
embed = サイトに埋め込む
embed-about = 今のテーマで表示する埋め込みコードです。
save-for-verse = 2048verse用に保存
save-for-verse-about = このゲームをリプレイファイルにします。
nothing-is-uploaded = ゲームはリンク自体に入っています。何もアップロードされません。

verse-refused = このゲームは書き出せません。
