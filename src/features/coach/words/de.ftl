coach-plain = „{ $played }“ bringt dein Spiel in Gefahr. „{ $best }“ ist viel besser.
repeat-to-play = Gestoppt. Wiederhole den Zug, um ihn zu spielen.
