//! Measures whether the review is true of learners that it has never met.

use std::io;

use game2048_solver::review::chance::Manner;

use super::{
    calibration, causes, coaching,
    learners::{Foresight, Learner, roster},
    progress,
    styles::Style,
    turning_points,
};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Part {
    /// The manners of typical learners, and the tiles that they reach
    Manners,
    Calibration,
    TurningPoints,
    /// Whether the review names what ended a game
    Causes,
    Coach,
    /// Whether the level and the habits follow how well a learner plays
    Progress,
}

#[derive(clap::Args)]
pub struct Options {
    part: Part,
    /// Games for each row of the results
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// Draws the learners and their games. Tuning uses seeds below a million
    #[arg(long, default_value_t = 1_000_000)]
    first_seed: u64,
    /// Leave out the style that is kept from training, as tuning must
    #[arg(long)]
    trained_only: bool,
}

pub fn run(options: &Options, threads: usize) -> io::Result<()> {
    let &Options {
        games, first_seed, ..
    } = options;
    let check_each_group = |check: fn(&[Learner], u64, usize)| {
        let check_group = |name: &str, styles: &[Style]| {
            println!("{name}");
            check(
                &roster(styles, games as usize, first_seed),
                first_seed,
                threads,
            );
        };
        check_group("Trained styles", &Style::TRAINED);
        if !options.trained_only {
            check_group("The unseen style", &[Style::EdgeKeeper]);
        }
    };
    match options.part {
        Part::Manners => print_manners(games, first_seed),
        Part::Calibration => check_each_group(calibration::check),
        Part::TurningPoints => check_each_group(turning_points::check),
        Part::Causes => check_each_group(causes::check),
        Part::Progress => check_each_group(progress::check),
        Part::Coach => coaching::check(games, first_seed, threads),
    }
    Ok(())
}

fn print_manners(games: u64, first_seed: u64) {
    for style in Style::TRAINED {
        for foresight in [Foresight::OneMove, Foresight::Careful] {
            let learner = Learner::typical(style, foresight);
            let (mut mean, mut tops) = (Manner::default(), Vec::new());
            for record in (0..games).map(|game| learner.play(first_seed + game)) {
                let Manner { aims, leanings } = Manner::of_game(&record);
                let sums = mean.aims.iter_mut().chain(&mut mean.leanings);
                for (sum, degree) in sums.zip(aims.into_iter().chain(leanings)) {
                    *sum += degree / games as f32;
                }
                tops.push(record.board().top_exponent());
            }
            tops.sort_unstable();
            let median = 1 << tops[tops.len() / 2];
            println!("{learner}: median tile {median}, {mean:.2?}");
        }
    }
}
