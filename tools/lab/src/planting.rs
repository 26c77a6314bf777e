//! Well-played games with one bad move. Rollouts alone choose it: the review's values play no part.

use game2048_rules::{
    engine::{Board, Direction, Game, Odds, Size},
    record::{Record, Start},
};
use game2048_solver::solver::{Budget, Solver};
use rand::{Rng, RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

/// No opening move is bad enough to plant, so with shorter games the search for one may never end.
pub const FEWEST_MOVES: u64 = 100;
const GOOD_PLAY: Budget = Budget::nodes(5_000);
/// A cheap first look: a candidate must lose at least a quarter of these short rollouts.
const SCREEN: Rollouts = Rollouts {
    count: 12,
    most_moves: 25,
};
const FULL: Rollouts = Rollouts {
    count: 100,
    most_moves: usize::MAX,
};

#[derive(Clone, Copy)]
struct Rollouts {
    count: u32,
    most_moves: usize,
}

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
        while record.len() < max_moves
            && let Some(best) = solver.best_move(record.board(), Odds::Classic, GOOD_PLAY)
        {
            let mut played = best;
            if planted.is_none()
                && record.len() >= earliest
                && let Some(bad) = bad_move(record.board(), best, solver, &mut random)
            {
                played = bad;
                planted = Some(record.len() + 1);
            }
            record.push(played).expect("the move is legal");
        }
        if let Some(number) = planted {
            return (record, number);
        }
    }
}

/// The first move that at least halves the chance of the next top tile, beside `best`.
fn bad_move(
    board: &Board,
    best: Direction,
    solver: &mut Solver,
    random: &mut impl Rng,
) -> Option<Direction> {
    let mut successes = |first: Direction, rollouts: Rollouts| {
        let mut successes = 0;
        for _ in 0..rollouts.count {
            let game = Game::from_board(*board, Odds::Classic, random.next_u64());
            successes += u32::from(succeeds(game, first, rollouts.most_moves, solver));
        }
        successes
    };
    for other in Direction::ALL {
        if other == best || board.after(other).is_none() {
            continue;
        }
        if 4 * successes(other, SCREEN) > 3 * SCREEN.count {
            continue;
        }
        let with_other = successes(other, FULL);
        if 2 * with_other <= FULL.count && 2 * with_other < successes(best, FULL) {
            return Some(other);
        }
    }
    None
}

/// Whether quick play makes the next top tile, or is still going after `most_moves`.
fn succeeds(mut game: Game, first: Direction, most_moves: usize, solver: &mut Solver) -> bool {
    let top = game.board().top_exponent();
    let mut next = Some(first);
    while game.moves() < most_moves
        && let Some(direction) = next
    {
        game.play(direction);
        if game.board().top_exponent() > top {
            return true;
        }
        next = solver.best_move(game.board(), Odds::Classic, Budget::nodes(0));
    }
    !game.is_over()
}
