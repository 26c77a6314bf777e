//! Prints the reviews of some learners' games, to be read as a beginner would.

use std::io;

use super::{learners::roster, styles::Style};
use crate::grades::review;
use game2048::{
    engine::{Board, tile_value},
    record::Record,
    review::Verdict,
    solver::{Network, Solver},
};

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, default_value_t = 20)]
    games: usize,
    #[arg(long, default_value_t = 0)]
    first_seed: u64,
}

pub fn run(options: &Options) -> io::Result<()> {
    let mut solver = Solver::with_network(Network::bundled());
    for (learner, seed) in roster(&Style::TRAINED, options.games, options.first_seed)
        .iter()
        .zip(options.first_seed..)
    {
        let record = learner.play(seed);
        let story = review(record.clone(), &mut solver);
        println!("\n{learner}\n#replay={record}");
        println!(
            "{} points in {} moves, accuracy {}. {}",
            record.score(),
            record.len(),
            story.accuracy(),
            story.habit()
        );
        for verdict in story.costliest().iter().chain(story.best_moment()) {
            print_move(&record, verdict);
        }
    }
    Ok(())
}

fn print_move(record: &Record, verdict: &Verdict) {
    let chance = verdict.chance().map(|chance| {
        let [before, after] = chance.percents();
        format!(
            " Chance of {}: {before}% to {after}%.",
            tile_value(chance.goal)
        )
    });
    println!(
        "Move {}.{} {}",
        verdict.number(),
        chance.unwrap_or_default(),
        verdict.reason()
    );
    let board: Board = *record.game_at(verdict.index).board();
    for row in board.cells().chunks(board.size().cols()) {
        let tile = |&exponent: &u8| {
            if exponent == 0 {
                ".".into()
            } else {
                tile_value(exponent).to_string()
            }
        };
        println!(
            "{}",
            row.iter()
                .map(|cell| format!("{:>5}", tile(cell)))
                .collect::<String>()
        );
    }
}
