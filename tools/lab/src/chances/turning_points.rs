//! Whether the learner who made a turning point really does better with the advised move.

use std::sync::Arc;

use game2048_rules::{
    engine::{Direction, Odds},
    record::Record,
};
use game2048_solver::{
    review::{BUDGET, Grade, Judgement, Reason, chance::goal_after},
    solver::{
        Network, Solver,
        bitboard::{pack, top},
    },
};
use rand::SeedableRng;

use super::learners::{Learner, Random};
use crate::{grades::review, parallel, statistics::Estimate};

const ROLLOUTS: u32 = 200;
/// The exponents of 512 and 1024.
const CASUAL_TOPS: [u8; 2] = [9, 10];

struct Point {
    /// The gain in the share of rollouts that make the next big tile.
    gain: f64,
    is_concrete: bool,
    is_in_last_ten: bool,
}

struct Reviewed {
    turning_points: Vec<Point>,
    /// The three moves that the solver finds costliest.
    by_solver: Vec<Point>,
    moves: usize,
    top: u8,
    serious: usize,
}

pub fn check(learners: &[Learner], first_seed: u64, threads: usize) {
    let network = Arc::new(Network::bundled());
    let solvers = || Solver::with_network(network.clone());
    let games = parallel::map(learners.len() as u64, threads, solvers, |solver, index| {
        try_review(&learners[index as usize], first_seed + index, solver)
    });
    print_points(
        "turning points",
        games.iter().flat_map(|game| &game.turning_points),
    );
    print_points(
        "the solver's three costliest",
        games.iter().flat_map(|game| &game.by_solver),
    );
    let without = games.iter().filter(|game| game.turning_points.is_empty());
    println!(
        "  games without a turning point: {} of {}",
        without.count(),
        games.len()
    );
    let casual = games.iter().filter(|game| CASUAL_TOPS.contains(&game.top));
    let (serious, moves) = casual.fold((0, 0), |(serious, moves), game| {
        (serious + game.serious, moves + game.moves)
    });
    println!(
        "  mistakes and blunders in 100 moves, in games to 512 or 1024: {:.2}",
        100.0 * serious as f64 / moves as f64
    );
}

fn print_points<'a>(name: &str, points: impl Iterator<Item = &'a Point> + Clone) {
    let count = points.clone().count();
    let share = |test: fn(&&Point) -> bool| {
        100.0 * points.clone().filter(test).count() as f64 / count as f64
    };
    let gain: Estimate = points.clone().map(|point| 100.0 * point.gain).collect();
    println!(
        "  {count} {name}: {:.1}% concrete, {:.1}% better in rollouts, by {gain:.1} points; {:.1}% in the last ten moves",
        share(|point| point.is_concrete),
        share(|point| point.gain > 0.0),
        share(|point| point.is_in_last_ten),
    );
}

fn try_review(learner: &Learner, seed: u64, solver: &mut Solver) -> Reviewed {
    let (record, mut random) = (learner.play(seed), Random::seed_from_u64(seed));
    let mut point = |index: usize, judgement: &Judgement| {
        let board = *record.game_at(index).board();
        let goal = goal_after(board.top_exponent());
        let mut successes = |direction: Direction| {
            let after = board
                .after(direction)
                .and_then(|(after, _)| pack(&after))
                .expect("the move is legal");
            (0..ROLLOUTS)
                .filter(|_| top(learner.play_on(after, goal, &mut random)) >= goal)
                .count() as f64
        };
        Point {
            gain: (successes(judgement.best) - successes(judgement.played)) / f64::from(ROLLOUTS),
            is_concrete: matches!(judgement.reason(), Reason::Fact(_)),
            is_in_last_ten: index + 10 >= record.len(),
        }
    };
    let story = review(record.clone(), solver);
    Reviewed {
        turning_points: story
            .costliest()
            .iter()
            .map(|verdict| point(verdict.index, &verdict.judgement))
            .collect(),
        by_solver: solvers_costliest(&record, solver)
            .iter()
            .map(|(index, judgement)| point(*index, judgement))
            .collect(),
        moves: record.len(),
        top: record.board().top_exponent(),
        serious: story.count(Grade::Mistake) + story.count(Grade::Blunder),
    }
}

fn solvers_costliest(record: &Record, solver: &mut Solver) -> Vec<(usize, Judgement)> {
    let (mut game, mut moves) = (record.game_at(0), Vec::new());
    for (index, step) in record.steps().enumerate() {
        let ratings = solver.rate(game.board(), Odds::Classic, BUDGET);
        moves.extend(
            Judgement::from_ratings(game.board(), Odds::Classic, &ratings, step.direction)
                .map(|judgement| (index, judgement)),
        );
        game.play(step.direction);
    }
    moves.sort_by(|(_, one), (_, other)| other.cost.total_cmp(&one.cost));
    moves.truncate(3);
    moves
}
