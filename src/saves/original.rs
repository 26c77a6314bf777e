//! Adopting what Gabriele Cirulli's game left in the same storage.

use game2048_rules::{
    engine::{Board, Odds, Size},
    record::{
        Record, Start,
        link::{check_start, playable},
    },
};

use super::{Best, Category, Journal, SavedGame, Source, format};

/// Marks that this has been done.
const ADOPTED: &str = "2048.adopted";
/// Past this, a JavaScript number is no longer a count.
const MAX_SCORE: u64 = 1 << 53;

/// The original's `gameState`, out of its JSON.
pub(crate) struct Original {
    /// The tiles' numbers column by column, as it stores them, with 0 for an empty cell.
    pub columns: Vec<Vec<u64>>,
    pub score: u64,
}

impl Original {
    fn board(&self) -> Option<Board> {
        let side = self.columns.len();
        let size = playable(Size::new(side, side)).ok()?;
        let exponent = |cell: usize| match *self.columns[cell % side].get(cell / side)? {
            0 => Some(0),
            value => (value > 1 && value.is_power_of_two()).then(|| value.ilog2() as u8),
        };
        let board = Board::from_cells(
            size,
            &(0..size.cells())
                .map(exponent)
                .collect::<Option<Vec<_>>>()?,
        )
        .ok()?;
        (check_start(&board).is_ok() && self.score < MAX_SCORE).then_some(board)
    }
}

impl Journal {
    /// Takes over the original's game and best, once, and leaves its entries as they are. Any app may have a
    /// `bestScore`, so that is taken only beside a game in the original's own form.
    pub fn adopt(&mut self, parse: fn(&str) -> Option<Original>, seed: u64, now: u64) {
        let state = self
            .store
            .get("gameState")
            .filter(|_| self.store.get(ADOPTED).is_none());
        let original = state.and_then(|state| parse(&state));
        let Some((board, score)) = original.and_then(|game| Some((game.board()?, game.score)))
        else {
            return;
        };
        let best = self
            .store
            .get("bestScore")
            .and_then(|best| best.trim().parse().ok());
        if let Some(best) = best.filter(|&best| best < MAX_SCORE) {
            self.save_best(Category::CLASSIC, Best::unhelped(best));
        }
        let record = Record::new(Start::from_board(board, Odds::Classic, seed));
        let mut game = SavedGame::new(seed, Source::Fresh, record, now);
        game.info.carried = score;
        self.save_best(game.category(), Best::unhelped(score));
        if self
            .open_current(None)
            .is_none_or(|current| current.is_untouched())
        {
            self.save(&game, !seed);
        } else {
            self.put(&game);
        }
        self.store.set(ADOPTED, format::MARK.write(&()));
    }
}
