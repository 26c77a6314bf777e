start-game = Начать { $shape }
game-goes-to-history = Текущая игра попадёт в историю, и там её можно будет продолжить.
