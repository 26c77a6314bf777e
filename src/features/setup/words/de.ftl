start-game = Start: { $shape }
game-goes-to-history = Dein laufendes Spiel kommt in den Verlauf. Dort kannst du es fortsetzen.
