start-game = Jouer en { $shape }
game-goes-to-history = La partie en cours ira dans l’historique, où vous pourrez la reprendre.
