//! Whether the review names what ended a game, and whether it helps to know.

use std::{collections::BTreeMap, sync::Arc};

use game2048_rules::record::Record;
use game2048_solver::{
    review::{Cause, Ending, Grade, Habit, Reviewer, Story, chance::goal_after},
    solver::{
        Network, Solver,
        bitboard::{cells, pack, top},
    },
};
use rand::SeedableRng;

use super::{
    faults::{self, PLANTED},
    learners::{Learner, Random},
};
use crate::{parallel, statistics::Estimate};

const WITHIN_MOVES: usize = 8;
const LONG_OFF_CORNER: usize = 25;
const LONG_GAME: usize = 100;
const ROLLOUTS: u32 = 100;

/// What came of one learner's own game.
struct Natural {
    cause: Cause,
    /// Whether the cause is the corner or the row, if the corner was lost for good.
    is_corner_named: Option<bool>,
    /// For a long game: whether it has a turning point to try again.
    has_puzzle: Option<bool>,
    /// The share of restarts that make the missed tile: from the named move, and from the last blunder.
    restarts: Option<[f64; 2]>,
}

/// Returns the index of the last blunder too.
fn review(record: &Record, solver: &mut Solver) -> (Story, Ending, Option<usize>) {
    let (mut reviewer, mut story, mut last_blunder) =
        (Reviewer::new(record.clone()), Story::default(), None);
    while let Some(verdict) = reviewer.next_verdict(solver) {
        story.add(&verdict);
        last_blunder = (verdict.grade() == Grade::Blunder)
            .then_some(verdict.index)
            .or(last_blunder);
    }
    let ending = reviewer.ending(&story, solver);
    (story, ending, last_blunder)
}

pub fn check(learners: &[Learner], first_seed: u64, threads: usize) {
    let network = Arc::new(Network::bundled());
    let (count, solvers) = (learners.len() as u64, || {
        Solver::with_network(network.clone())
    });
    let planted = parallel::map(count, threads, solvers, |solver, index| {
        let (habit, holds) = PLANTED[index as usize % PLANTED.len()];
        let (record, number) = faults::game(&learners[index as usize], holds, first_seed + index)?;
        let cause = review(&record, solver).1.cause?;
        Some((
            habit,
            cause.habit() == Some(habit) && cause.from.abs_diff(number) <= WITHIN_MOVES,
        ))
    });
    print_share(
        "planted faults named",
        planted.iter().flatten().map(|&(_, is_named)| is_named),
    );
    for (habit, _) in PLANTED {
        let of_kind = planted
            .iter()
            .flatten()
            .filter(|(other, _)| *other == habit);
        print_share(
            &format!("  {}", habit.name()),
            of_kind.map(|&(_, is_named)| is_named),
        );
    }

    let games = parallel::map(count, threads, solvers, |solver, index| {
        natural(&learners[index as usize], first_seed + index, solver)
    });
    print_share(
        "a lost corner named",
        games.iter().filter_map(|game| game.is_corner_named),
    );
    print_share(
        "long games with Try again",
        games.iter().filter_map(|game| game.has_puzzle),
    );
    let [named, blunder] = [0, 1].map(|index| {
        games
            .iter()
            .filter_map(|game| Some(100.0 * game.restarts?[index]))
            .collect::<Estimate>()
    });
    println!(
        "  restarts that make the tile: {named:.1}% from the named move, {blunder:.1}% from the last blunder"
    );
    let mut causes = BTreeMap::<_, usize>::new();
    for game in &games {
        *causes
            .entry(game.cause.habit().map_or("luck", Habit::name))
            .or_default() += 1;
    }
    println!("  causes: {causes:?}");
}

fn print_share(name: &str, outcomes: impl Iterator<Item = bool> + Clone) {
    let (count, of) = (
        outcomes.clone().filter(|&outcome| outcome).count(),
        outcomes.count(),
    );
    println!(
        "  {name}: {count} of {of}, {:.1}%",
        100.0 * count as f64 / of as f64
    );
}

fn natural(learner: &Learner, seed: u64, solver: &mut Solver) -> Natural {
    let (record, mut random) = (learner.play(seed), Random::seed_from_u64(seed));
    let (_, Ending { cause, sequels, .. }, last_blunder) = review(&record, solver);
    let cause = *cause.expect("the game is over");
    let board_at =
        |moves: usize| pack(record.game_at(moves).board()).expect("a learner's tiles are small");
    let off_corner = (0..=record.len())
        .rev()
        .take_while(|&moves| faults::is_off_corner(cells(board_at(moves))));
    let goal = goal_after(record.board().top_exponent());
    let mut restart = |index: usize| {
        let mut succeeds = || {
            let first = learner.choose(board_at(index), &mut random);
            first.is_some_and(|(_, after)| top(learner.play_on(after, goal, &mut random)) >= goal)
        };
        (0..ROLLOUTS).filter(|_| succeeds()).count() as f64 / f64::from(ROLLOUTS)
    };
    Natural {
        is_corner_named: (off_corner.count() >= LONG_OFF_CORNER)
            .then(|| matches!(cause.habit(), Some(Habit::KeepCorner | Habit::FillRow))),
        has_puzzle: (record.len() > LONG_GAME).then_some(!sequels.is_empty()),
        restarts: last_blunder.map(|blunder| [cause.from - 1, blunder].map(&mut restart)),
        cause,
    }
}
