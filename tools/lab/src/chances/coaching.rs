//! How far a learner gets who takes the coach's move whenever it warns.

use std::sync::Arc;

use game2048_rules::engine::{Game, Odds, Size};
use game2048_solver::{
    review::{Advice, coach},
    solver::{Network, Solver, bitboard::pack},
};
use rand::SeedableRng;

use super::{
    learners::{Foresight, Learner, Random},
    styles::Style,
};
use crate::{parallel, statistics::Estimate};

pub fn check(games: u64, first_seed: u64, threads: usize) {
    let network = Arc::new(Network::bundled());
    for learner in [
        Learner::typical(Style::Corner, Foresight::Careful),
        Learner::typical(Style::Snake, Foresight::TwoMoves),
        Learner::typical(Style::EdgeKeeper, Foresight::Careful),
    ] {
        println!("{learner}");
        for is_coached in [false, true] {
            let solvers = || Solver::with_network(network.clone());
            let games = parallel::map(games, threads, solvers, |solver, index| {
                play(&learner, is_coached, first_seed + index, solver)
            });
            let won: Estimate = games
                .iter()
                .map(|(game, _)| if game.is_won() { 100.0 } else { 0.0 })
                .collect();
            let moves: usize = games.iter().map(|(game, _)| game.moves()).sum();
            let warnings: usize = games.iter().map(|(_, warnings)| warnings).sum();
            println!(
                "  coached {is_coached}: 2048 in {won:.1}%, {:.2} warnings in 100 moves",
                100.0 * warnings as f64 / moves as f64
            );
        }
    }
}

/// The game up to 2048, and how many warnings it had.
fn play(learner: &Learner, is_coached: bool, seed: u64, solver: &mut Solver) -> (Game, usize) {
    let (mut game, mut random) = (
        Game::new(Size::CLASSIC, Odds::Classic, seed),
        Random::seed_from_u64(!seed),
    );
    let mut warnings = Vec::new();
    while let Some((wish, _)) =
        pack(game.board()).and_then(|board| learner.choose(board, &mut random))
        && !game.is_won()
    {
        let (board, odds) = (game.board(), game.odds());
        let is_due = is_coached && coach::is_rested(warnings.last().copied(), game.moves());
        let warning = is_due
            .then(|| coach::blunder(&Advice::of_hint(board, odds, solver), wish).copied())
            .flatten();
        warnings.extend(warning.map(|_| game.moves()));
        game.play(warning.map_or(wish, |warning| warning.best));
    }
    (game, warnings.len())
}
