coach-plain = { $played } puts this game at risk. { $best } is much better.
repeat-to-play = Held back. Repeat the move to play it.
