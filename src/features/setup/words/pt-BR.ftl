start-game = Jogar { $shape }
game-goes-to-history = A partida atual vai para o histórico, onde você pode retomá-la.
