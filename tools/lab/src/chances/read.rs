//! Prints the reviews of some learners' games, to be read as a beginner would.

use std::io;

use game2048_rules::engine::{Board, tile_value};
use game2048_solver::{
    review::Verdict,
    solver::{Network, Solver},
};

use super::{causes::review, learners::roster, styles::Style};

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
        let (story, ending, _) = review(&record, &mut solver);
        println!("\n{learner}\n#replay={record}");
        println!(
            "{} points in {} moves, accuracy {}. {:?}",
            record.score(),
            record.len(),
            story.accuracy(),
            ending.cause
        );
        if let Some(cause) = ending.cause {
            let moments = [
                cause.began - 1,
                cause.began,
                (cause.began + record.len()) / 2,
                record.len(),
            ];
            print_boards(&moments.map(|moves| *record.game_at(moves).board()));
        }
        for verdict in story.costliest() {
            print_move(verdict);
        }
    }
    Ok(())
}

fn print_move(verdict: &Verdict) {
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
}

/// Side by side.
fn print_boards(boards: &[Board]) {
    let tile = |&exponent: &u8| {
        format!(
            "{:>5}",
            if exponent == 0 {
                ".".into()
            } else {
                tile_value(exponent).to_string()
            }
        )
    };
    for row in 0..4 {
        let rows = boards
            .iter()
            .map(|board| board.cells()[4 * row..][..4].iter().map(tile).collect());
        println!("{}", rows.collect::<Vec<String>>().join("   |"));
    }
}
