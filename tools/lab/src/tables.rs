//! Builds each exact table from its start, and plays by it to check its chance.

use std::io::{self, Write};

use cpu_time::ThreadTime;
use game2048_solver::tables::{Builder, Drill, Exercise, best_move};
use strum::VariantArray;

use super::{progress, statistics::Estimate};

#[derive(clap::Args)]
pub struct Options {
    /// Simulated games for each table
    #[arg(long, default_value_t = 10_000, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
}

pub fn run(options: &Options) -> io::Result<()> {
    let mut output = io::stdout();
    writeln!(
        output,
        "drill        goal  positions     bytes  seconds  chance, %  simulated, %"
    )?;
    for &drill in Drill::VARIANTS {
        for &goal in drill.goals() {
            writeln!(output, "{}", row(Exercise { drill, goal }, options.games))?;
        }
    }
    Ok(())
}

fn row(exercise: Exercise, games: u64) -> String {
    let start = exercise.start().expect("the goal is offered");
    let (bar, started) = (progress::bar(100), ThreadTime::now());
    let mut builder = Builder::new(exercise);
    builder.cover(&start);
    while !builder.is_done() {
        builder.work();
        bar.set_position(builder.percent().into());
    }
    let (table, seconds) = (builder.table(), started.elapsed().as_secs_f64());
    bar.finish_and_clear();

    let best = table.chances(&start).and_then(best_move);
    let (_, chance) = best.expect("the start is covered, and has a move");
    let is_won = |seed| {
        let boards = table.perfect_game(start, seed);
        boards.last().is_some_and(|last| exercise.is_reached(last))
    };
    let simulated: Estimate = (0..games)
        .map(|seed| if is_won(seed) { 100.0 } else { 0.0 })
        .collect();
    format!(
        "{:<12} {:>4} {:>10} {:>9} {seconds:>8.2} {:>10.3}  {simulated:.2}",
        <&str>::from(exercise.drill),
        1 << exercise.goal,
        table.positions(),
        table.bytes(),
        100.0 * chance,
    )
}
