start-game = Jugar { $shape }
game-goes-to-history = Tu partida actual pasa al historial, donde podrás reanudarla.
