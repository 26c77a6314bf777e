lessons = レッスン
lesson-done = 完了
idea-corner = 最大タイルは当分合体できないので、いちばんじゃまにならない場所に置きます。角をひとつ決めて、なるべくその方向へスワイプしましょう。
idea-row = ペアがなく埋まった列は動きません。最大タイルの列が埋まれば、安全な方向が2つから3つに増えます。
idea-chain = どのタイルも1段階大きい数字と隣り合っていれば、小さな合体ひとつから次々につながります。小さいほうから始めましょう。
idea-order = 隣同士の数字が近くないと、育てて合体させることはできません。大きなタイルは大きい順に並べ、はぐれた小さなタイルには逃げ道を作りましょう。
idea-room = 空きマスは命綱です。盤面が混んできたら、いちばん多く合体できる手か、複数の合体を一度に準備できる手を探しましょう。
idea-trouble = ピンチのときこそゆっくりと。次のタイルが出る場所を見て、まず空きを作り、整えるのはそれからです。
goal-corner = { $tile }を角に置きましょう。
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
lesson-finished = よくできました！レッスンはこれで終わりです。
show-me = お手本を見る
take-back = 1手戻す
next = 次へ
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

drills = 終盤ドリル
drills-about = 上級者向け：すべての手を完璧なプレイと比べて採点します。
drill-two-rows = 2行
drill-nine-cells = 9マス
drill-two-by-four = 2×4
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

learn = 学ぶ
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
drill-unlucky = すべて最善手でした。新しいタイルの運が悪かっただけです。
drill-corner-block = 角のブロック
