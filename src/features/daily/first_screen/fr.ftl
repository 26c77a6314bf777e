daily-with-streak = { $days ->
    [0] Partie du jour : à vous de jouer
    [one] Partie du jour : série de { $days } jour
   *[other] Partie du jour : série de { $days } jours
}
todays-game = { $days ->
    [0] Partie du jour
   *[other] Partie du jour · série{"\u00A0"}: { $days }
}
