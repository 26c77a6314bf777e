start-game = { $shape }で開始
game-goes-to-history = プレイ中のゲームは履歴に残り、あとで再開できます。
