coach-plain = 「{ $played }」は危険です。「{ $best }」のほうがずっと良い手です。
repeat-to-play = この手を止めました。もう一度で動きます。
