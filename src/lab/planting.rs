//! Well-played games with one bad move. Rollouts alone choose it: the review's values play no part.

use rand::{Rng, RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{
    engine::{Board, Direction, Game, Odds, Size},
    record::{Record, Start},
    solver::{Budget, Solver},
};

/// No opening move is bad enough to plant, so with shorter games the search for one may never end.
pub const FEWEST_MOVES: u64 = 100;
const GOOD_PLAY: Budget = Budget::nodes(5_000);
/// A cheap first look: a candidate must lose at least a quarter of these short rollouts.
const SCREEN: (u32, usize) = (12, 25);
const ROLLOUTS: u32 = 100;

/// The game, and the number of its bad move.
pub fn game(seed: u64, max_moves: usize, solver: &mut Solver) -> (Record, usize) {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(!seed);
    loop {
        let mut record = Record::new(Start::fresh(
            Size::CLASSIC,
            Odds::Classic,
            random.next_u64(),
        ));
        let earliest = random.random_range(0..max_moves / 2);
        let mut planted = None;
        while let Some(best) = solver
            .best_move(record.board(), Odds::Classic, GOOD_PLAY)
            .filter(|_| record.len() < max_moves)
        {
            let mut others = Direction::ALL
                .into_iter()
                .filter(|&other| other != best && planted.is_none() && record.len() >= earliest);
            let bad =
                others.find(|&other| halves(record.board(), other, best, solver, &mut random));
            let _ = record.push(bad.unwrap_or(best));
            planted = planted.or(bad.map(|_| record.len()));
        }
        if let Some(number) = planted {
            return (record, number);
        }
    }
}

/// Whether `bad` at least halves the chance of the next top tile, beside `best`.
fn halves(
    board: &Board,
    bad: Direction,
    best: Direction,
    solver: &mut Solver,
    random: &mut Xoshiro256PlusPlus,
) -> bool {
    let mut successes = |first: Direction, (rollouts, horizon): (u32, usize)| {
        let succeeds = |_: &u32| {
            let mut game = Game::from_board(*board, Odds::Classic, random.next_u64());
            let mut next = Some(first);
            while let Some(direction) = next.filter(|_| game.moves() < horizon) {
                game.play(direction);
                if game.board().top_exponent() > board.top_exponent() {
                    return true;
                }
                next = solver.best_move(game.board(), Odds::Classic, Budget::nodes(0));
            }
            !game.is_over()
        };
        (0..rollouts).filter(succeeds).count() as u32
    };
    if board.after(bad).is_none() || 4 * successes(bad, SCREEN) > 3 * SCREEN.0 {
        return false;
    }
    let with_bad = successes(bad, (ROLLOUTS, usize::MAX));
    2 * with_bad <= ROLLOUTS && 2 * with_bad < successes(best, (ROLLOUTS, usize::MAX))
}
