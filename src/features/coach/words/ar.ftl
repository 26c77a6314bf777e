coach-plain = حركة «{ $played }» تعرّض اللعبة للخطر. «{ $best }» أفضل بكثير.
repeat-to-play = أُوقفت الحركة. كرّرها لتلعبها.
