//! The tile that a player is working toward, from the top tiles of their finished games.

/// A level is of this many last games, and needs `FEWEST_GAMES`.
const GAMES: usize = 10;
const FEWEST_GAMES: usize = 3;
/// A tile is mastered once this many games in ten make it.
const MASTERED_TENTHS: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Level {
    /// The tile's exponent.
    pub tile: u8,
    /// How many of the last games made the tile.
    pub made: usize,
    pub of: usize,
}

impl Level {
    /// `tops` are the exponents of the games' top tiles, oldest first.
    ///
    /// Ten games are a small sample, so the tile stays as it was until it is mastered, or none of them has made it.
    pub fn after(tops: &[u8]) -> Option<Self> {
        (FEWEST_GAMES..=tops.len()).fold(None, |level: Option<Self>, games| {
            let recent = &tops[games.saturating_sub(GAMES)..games];
            let made = |tile| recent.iter().filter(|&&top| top >= tile).count();
            let best = recent.iter().copied().max()?;
            let mut tile = level.map_or(1, |level| level.tile).min(best);
            let is_mastered = |tile| {
                let is_passed_over = made(tile) == made(tile + 1) && 2 * made(tile) > recent.len();
                is_passed_over || 10 * made(tile) >= MASTERED_TENTHS * recent.len()
            };
            while tile < best && is_mastered(tile) {
                tile += 1;
            }
            Some(Self {
                tile,
                made: made(tile),
                of: recent.len(),
            })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::Level;

    fn level(tops: &[u8]) -> Option<(u8, usize, usize)> {
        Level::after(tops).map(|level| (level.tile, level.made, level.of))
    }

    #[test]
    fn a_level_needs_three_games_and_counts_the_last_ten() {
        assert_eq!(level(&[8, 9]), None);
        assert_eq!(level(&[8, 9, 8]), Some((9, 1, 3)));
        assert_eq!(level(&[9, 9, 6]), Some((9, 2, 3)));
        assert_eq!(level(&[8, 9].repeat(20)), Some((9, 5, 10)));
    }

    #[test]
    fn one_good_or_bad_game_does_not_move_the_tile_and_ten_do() {
        let after = |more: &[u8]| level(&[&[8, 9].repeat(10), more].concat()).unwrap().0;
        assert_eq!([after(&[11]), after(&[5])], [9, 9]);
        assert_eq!(
            [after(&[9, 10].repeat(5)), after(&[7, 8].repeat(5))],
            [10, 8]
        );
    }
}
