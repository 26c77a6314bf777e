challenge-shared = 我在 2048 里拿了 { $points } 分。同样的方块，你能超过我吗？
challenge-answered = 同样的方块，你在 2048 得了 { $rival } 分，我得了 { $points } 分。

share-game = 整局游戏
share-game-about = 可回放每一步的链接。
share-this-position = 当前局面
share-this-position-about = 可从这个局面接着玩的链接。
share-challenge = 发起挑战
share-challenge-about = 好友用同样的方块，挑战你的成绩。
a-picture = 图片
a-picture-about = 当前棋盘的图片，附本局链接。
embed = 嵌入你的网站
embed-about = 使用当前主题的嵌入代码。
save-for-verse = 保存为 2048verse 格式
save-for-verse-about = 把本局存为回放文件。
nothing-is-uploaded = 对局就在链接里，不会上传任何内容。

verse-refused = 无法导出这一局。
