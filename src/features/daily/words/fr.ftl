days = { $days ->
    [one] { $days } jour
   *[other] { $days } jours
}

daily-game = Partie du jour
daily-about = Aujourd’hui, tout le monde a les mêmes tuiles. Seul votre premier essai compte.
streak = Série
next-game-in = Prochaine dans
daily-other-day = Ce sont les tuiles du { $day }, pas celles d’aujourd’hui.
daily-today = Jouer celle du jour
day-played = { $day }, joué
previous-month = Mois précédent
next-month = Mois suivant
daily-play = Jouer la partie du jour
daily-resume = Reprendre celle du jour
share-result = Partager le résultat
daily-shared =
    2048 du jour, { $day }
    { $squares }
daily-shared-streak = { $days ->
    [one] 🔥 { $days } jour
   *[other] 🔥 { $days } jours d’affilée
}
cause-date = Une partie du jour est désignée par une date à partir de 1970, comme 2026-12-25.
play-from-start = Jouer depuis le début
