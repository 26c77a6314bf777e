daily-with-streak = { $days ->
    [0] Tagesspiel von heute
    [one] Tagesspiel: { $days } Tag in Serie
   *[other] Tagesspiel: { $days } Tage in Serie
}
todays-game = { $days ->
    [0] Spiel des Tages
   *[other] Spiel des Tages · Serie: { $days }
}
