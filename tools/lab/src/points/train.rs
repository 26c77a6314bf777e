//! Afterstate temporal-difference learning, by self-play.
//!
//! Three stages get equal practice: before 8192, before 16384 and before 32768. Lost games are replayed from their midpoints, as
//! late positions are otherwise the least practised. Careless play is mixed in, so that the positions that people reach get true values.
//! Threads share the weights without locks, so only a run on one thread repeats exactly.

use std::{io, path::PathBuf, thread, time::Instant};

use game2048_rules::engine::Size;
use game2048_solver::solver::{
    bitboard::{Bits, MoveTables, cells, top},
    tuples::Patterns,
};
use indicatif::ProgressBar;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{CHECKPOINT, trainable::TrainablePoints};
use crate::{about, progress, self_play::SelfPlay};

/// How far an error is passed back along a game.
const LAMBDA: f32 = 0.25;
/// One first-stage move in this many comes from careless play, so that a person's positions get true values.
const MESSY_SHARE: u64 = 8;
/// A lost game is replayed from its midpoint while at least this many moves were left.
const SHORTEST_RESTART: usize = 60;
/// The most times that one game is played: once, and then on from each new midpoint.
const MOST_PLAYS: usize = 4;
/// Whole games that each thread plays before a round, to measure it and to find starting points.
const SURVEY_GAMES: usize = 200;
/// The moves learnt from in one stage before turning to the next.
const TURN_MOVES: u64 = 500_000;
const STAGES: usize = 3;
/// The tile that ends each stage: 8192, 16384, 32768.
const STAGE_GOALS: [u8; STAGES] = [13, 14, 15];

#[derive(clap::Args)]
pub struct Options {
    /// Stop when the checkpoint has had this many rounds
    #[arg(long, default_value_t = 9)]
    rounds: u32,
    /// Moves learnt from in a round; a checkpoint is written after each
    #[arg(long, default_value_t = 150_000_000)]
    round_moves: u64,
    /// Seed of the spawns; a run on one thread repeats exactly
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Resumed if it exists
    #[arg(long, default_value = CHECKPOINT)]
    checkpoint: PathBuf,
}

pub fn run(options: &Options, threads: usize) -> io::Result<()> {
    let path = &options.checkpoint;
    let mut network = if path.exists() {
        TrainablePoints::load(Patterns::FourByFour, path).map_err(about(path))?
    } else {
        TrainablePoints::new(Patterns::FourByFour)
    };
    let tables = MoveTables::new(Size::CLASSIC);
    while network.rounds < options.rounds {
        let started = Instant::now();
        let bar = progress::bar(options.round_moves);
        let games: Vec<(f32, u8)> = thread::scope(|scope| {
            let spawn = |thread: u64| {
                let stream = u64::from(network.rounds) << 16 | thread;
                let random =
                    Xoshiro256PlusPlus::seed_from_u64(options.seed.rotate_left(40) ^ stream);
                let mut trainer = Trainer {
                    network: &network,
                    player: SelfPlay {
                        tables: &tables,
                        random,
                    },
                    bar: &bar,
                    moves: 0,
                    messy_moves: 0,
                };
                scope.spawn(move || {
                    trainer.train(options.round_moves / threads as u64, thread as usize)
                })
            };
            let handles: Vec<_> = (0..threads as u64).map(spawn).collect();
            handles
                .into_iter()
                .flat_map(|handle| handle.join().expect("a training thread failed"))
                .collect()
        });
        bar.finish_and_clear();
        network.end_round();
        network.save(path).map_err(about(path))?;
        let count = games.len() as f64;
        let reached = |wanted: u8| {
            100.0 * games.iter().filter(|game| game.1 >= wanted).count() as f64 / count
        };
        println!(
            "round {}/{}: began at a mean of {:.0} without search, 8192 in {:.1}%, 16384 in {:.1}%, {:.1}M moves/s",
            network.rounds,
            options.rounds,
            games.iter().map(|game| f64::from(game.0)).sum::<f64>() / count,
            reached(13),
            reached(14),
            options.round_moves as f64 / started.elapsed().as_secs_f64() / 1e6,
        );
    }
    Ok(())
}

struct Trainer<'a> {
    network: &'a TrainablePoints,
    player: SelfPlay<'a>,
    bar: &'a ProgressBar,
    moves: u64,
    messy_moves: u64,
}

impl Trainer<'_> {
    /// Returns the score and top exponent of each game of the survey.
    ///
    /// Each stage gets equal practice. Left to whole games, an unpractised stage looks so bad that
    /// play learns not to enter it. Threads take the stages in different orders, to share less cache.
    fn train(&mut self, moves: u64, thread: usize) -> Vec<(f32, u8)> {
        let mut fresh_tops = Vec::new();
        let games = (0..SURVEY_GAMES)
            .map(|_| self.survey(&mut fresh_tops))
            .collect();
        for stage in (0..moves.div_ceil(TURN_MOVES) as usize).map(|turn| (turn + thread) % STAGES) {
            (self.moves, self.messy_moves) = (0, 0);
            while self.moves < TURN_MOVES {
                let start = self.start_of(stage, &fresh_tops);
                self.practise(start, STAGE_GOALS[stage]);
                while stage == 0 && self.messy_moves * MESSY_SHARE < self.moves {
                    let moves = self.player.learn_careless_game(
                        |after| self.network.value(after),
                        |after, target| self.network.learn(after, target),
                    );
                    self.messy_moves += moves;
                    self.moves += moves;
                }
            }
            self.bar.inc(TURN_MOVES);
        }
        games
    }

    /// Plays a whole game, and notes the position in which its top tile was made.
    fn survey(&mut self, fresh_tops: &mut Vec<Bits>) -> (f32, u8) {
        let first_tile = self.player.spawn(0);
        let path = self
            .player
            .play(first_tile, STAGE_GOALS[STAGES - 1], |after| {
                self.network.value(after)
            })
            .0;
        let last = path.last().map_or(0, |choice| choice.after);
        fresh_tops.extend(
            path.iter()
                .map(|choice| choice.after)
                .find(|&after| top(after) == top(last)),
        );
        (path.iter().map(|choice| choice.points).sum(), top(last))
    }

    /// A later stage starts like any position that has just made its top tile, with that tile raised.
    fn start_of(&mut self, stage: usize, fresh_tops: &[Bits]) -> Bits {
        if stage == 0 {
            return self.player.spawn(0);
        }
        let after = fresh_tops[self.player.random.random_range(0..fresh_tops.len())];
        let top_cell = cells(after).iter().position(|&cell| cell == top(after));
        let shift = 4 * top_cell.unwrap_or(0);
        after & !(15 << shift) | Bits::from(STAGE_GOALS[stage - 1]) << shift
    }

    fn practise(&mut self, mut start: Bits, goal: u8) {
        // Games are lost late, and late positions are otherwise the least practised.
        for _ in 0..MOST_PLAYS {
            let (path, mut target) = self
                .player
                .play(start, goal, |after| self.network.value(after));
            for choice in path.iter().rev() {
                let value = self.network.learn(choice.after, target);
                target = choice.points + LAMBDA * target + (1.0 - LAMBDA) * value;
            }
            self.moves += path.len() as u64 + 1;
            if path.len() < 2 * SHORTEST_RESTART {
                return;
            }
            start = path[path.len() / 2].after;
        }
    }
}
