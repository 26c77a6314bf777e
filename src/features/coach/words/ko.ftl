coach-plain = { $played } 이동은 위험해요. { $best } 이동이 훨씬 좋아요.
repeat-to-play = 이 수를 막았어요. 또 밀면 둘 수 있어요.
