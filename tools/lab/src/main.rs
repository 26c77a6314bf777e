//! The native workshop: trains the network, and measures the solver and the review.

mod blocks;
mod chances;
mod checkpoint;
mod endgame;
mod grades;
mod network_file;
mod optimum;
mod packing;
mod parallel;
mod planting;
mod play;
mod points;
mod progress;
mod reader;
mod self_play;
mod starts;
mod statistics;
mod stories;
mod tables;
mod train_square;
mod tune;

use std::{io, num::NonZero, process::ExitCode, thread};

use clap::{Parser, Subcommand};

/// Trains the 2048 network, and measures the solver and the review
#[derive(Parser)]
#[command(name = "lab")]
struct Arguments {
    /// Threads to use [default: every core]
    #[arg(long, global = true)]
    threads: Option<NonZero<usize>>,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Train the 4x4 network of points by self-play, resuming from the checkpoint
    Train(points::train::Options),
    /// Round and compress that checkpoint into the network file
    Export(points::export::Options),
    /// Distil the early 4x4 network from the network of points, into the network file
    TrainEarly(points::early::Options),
    /// Train the 4x4 endgame network by self-play, resuming from its checkpoint
    TrainEndgame(endgame::train::Options),
    /// Prune, round and compress that checkpoint into the network file
    ExportEndgame(endgame::export::Options),
    /// Train the network for 3x4 by self-play, resuming from its checkpoint
    #[command(name = "train-3x4")]
    TrainOblong(points::oblong::Options),
    /// Train the network for 3x3 by self-play
    #[command(name = "train-3x3")]
    TrainSquare(train_square::Options),
    /// Train the model of a learner's chances
    TrainChances(chances::train::Options),
    /// Train the model that names the numbers in a picture
    TrainReader(reader::train::Options),
    /// Check the review against simulated learners
    Learners(chances::check::Options),
    /// Check every claim of the review's story against the boards of lost games
    Stories(stories::Options),
    /// Play seeded games with the solver, and print its strength and speed
    Play(play::Options),
    /// Check the solver against exact chances in corner blocks
    Blocks(blocks::Options),
    /// Check the review against players of known strength and planted mistakes
    Grades(grades::Options),
    /// Build the exact tables of the drills, and check them against simulated play
    Tables(tables::Options),
    /// Search for better weights for the heuristic
    Tune(tune::Options),
}

fn main() -> ExitCode {
    let Arguments { threads, command } = Arguments::parse();
    let threads = threads
        .or(thread::available_parallelism().ok())
        .map_or(1, NonZero::get);
    let outcome = match command {
        Command::Train(options) => points::train::run(&options, threads),
        Command::Export(options) => points::export::run(&options),
        Command::TrainEarly(options) => points::early::run(&options),
        Command::TrainEndgame(options) => endgame::train::run(&options, threads),
        Command::ExportEndgame(options) => endgame::export::run(&options),
        Command::TrainOblong(options) => points::oblong::run(&options),
        Command::TrainSquare(options) => train_square::run(&options),
        Command::TrainChances(options) => chances::train::run(&options),
        Command::TrainReader(options) => reader::train::run(&options, threads),
        Command::Learners(options) => chances::check::run(&options, threads),
        Command::Stories(options) => stories::run(&options, threads),
        Command::Play(options) => play::run(&options, threads),
        Command::Blocks(options) => blocks::run(&options, threads),
        Command::Grades(options) => grades::run(&options, threads),
        Command::Tables(options) => tables::run(&options),
        Command::Tune(options) => tune::run(&options, threads),
    };
    outcome
        .inspect_err(|error| eprintln!("lab: {error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

/// Names the file in an error about it.
fn about(path: &std::path::Path) -> impl Fn(io::Error) -> io::Error {
    move |error| io::Error::new(error.kind(), format!("{}: {error}", path.display()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn grades_refuses_games_too_short_to_plant_a_mistake_in() {
        let parses =
            |moves| Arguments::try_parse_from(["lab", "grades", "--max-moves", moves]).is_ok();
        assert_eq!(["0", "1", "3000"].map(parses), [false, false, true]);
    }
}
