//! Makes the network for 3x4, by temporal-difference learning in self-play.
//!
//! Whole games would end at the first hard stretch, and never learn what lies beyond it. So a game is cut into legs
//! by its tile sum, and each leg is practised from positions in which the leg before has lately ended.

use std::{fs, io, path::PathBuf};

use game2048_rules::engine::Size;
use game2048_solver::solver::{
    bitboard::{Bits, MoveTables, tile_sum},
    tuples::Patterns,
};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::{
    pruned::{PrunedPoints, Pruning},
    trainable::TrainablePoints,
};
use crate::{
    about, progress,
    self_play::{Choice, SelfPlay},
    starts::Starts,
};

/// How far an error is passed back along a game.
const LAMBDA: f32 = 0.5;
/// The tile sum that a leg adds.
const LEG_SUM: u64 = 64;
/// Games seldom get past this tile sum.
const LAST_SUM: u64 = 7168;
const LEGS: usize = (LAST_SUM / LEG_SUM) as usize;
/// Practice goes on for this many moves from the start of a leg, which is well into the next.
const PRACTICE_MOVES: usize = 44;
/// One move in this many comes from careless play, so that a person's positions get true values.
const CARELESS_SHARE: u64 = 16;
/// This pruning leaves about 0.9 MB.
const PRUNING: Pruning = Pruning {
    step: 32,
    min_visits: 60.0,
    min_gain: 4.8e7,
};

#[derive(clap::Args)]
pub struct Options {
    /// Prune the network and write it when the checkpoint has had this many rounds
    #[arg(long, default_value_t = 22)]
    rounds: u32,
    /// Moves learnt from in a round
    #[arg(long, default_value_t = 60_000_000)]
    round_moves: u64,
    /// Resumed if it exists
    #[arg(long, default_value = "target/3x4.checkpoint")]
    checkpoint: PathBuf,
    #[arg(long, default_value = "assets/network-3x4.bin")]
    output: PathBuf,
}

pub fn run(options: &Options) -> io::Result<()> {
    let path = &options.checkpoint;
    let mut network = if path.exists() {
        TrainablePoints::load(Patterns::ThreeByFour, path).map_err(about(path))?
    } else {
        TrainablePoints::new(Patterns::ThreeByFour)
    };
    let mut trainer = Trainer {
        player: SelfPlay {
            tables: &MoveTables::new(Size::new(3, 4).map_err(io::Error::other)?),
            random: Xoshiro256PlusPlus::seed_from_u64(network.rounds.into()),
        },
        starts: vec![Starts::default(); LEGS],
    };
    while network.rounds < options.rounds {
        trainer.round(&network, options.round_moves);
        network.end_round();
        network.save(path).map_err(about(path))?;
        let opening = network.value(trainer.player.spawn(0));
        println!(
            "round {}/{}: a new game is rated at {opening:.0} points",
            network.rounds, options.rounds
        );
    }
    let file = PrunedPoints::new(&network, &PRUNING).pack();
    fs::write(&options.output, file).map_err(about(&options.output))
}

struct Trainer<'a> {
    player: SelfPlay<'a>,
    starts: Vec<Starts>,
}

impl Trainer<'_> {
    fn round(&mut self, network: &TrainablePoints, round_moves: u64) {
        // A leg's bits are its large tiles, and each of them makes it harder, so it gets more practice.
        let timetable: Vec<usize> = (0..LEGS)
            .flat_map(|leg| std::iter::repeat_n(leg, 1 + leg.count_ones() as usize))
            .collect();
        let value = |after| network.value(after);
        let learn = |after, target| network.learn(after, target);
        let (bar, mut moves, mut careless_moves) = (progress::bar(round_moves), 0, 0);
        while moves < round_moves {
            let leg = *timetable
                .choose(&mut self.player.random)
                .expect("there are legs");
            let start = match leg {
                0 => Some(self.player.spawn(0)),
                _ => self.starts[leg].pick(&mut self.player.random),
            };
            let Some(start) = start else { continue };
            let (path, mut target) = self.play(start, value);
            let ends_leg = |after: &Bits| tile_sum(*after) >= (leg as u64 + 1) * LEG_SUM;
            let end = path.partition_point(|choice| !ends_leg(&choice.after));
            if let (Some(end), Some(starts)) = (path.get(end), self.starts.get_mut(leg + 1)) {
                starts.keep(end.after, &mut self.player.random);
            }
            for choice in path.iter().rev() {
                target =
                    choice.points + LAMBDA * target + (1.0 - LAMBDA) * learn(choice.after, target);
            }
            moves += path.len() as u64;
            if careless_moves * CARELESS_SHARE < moves {
                careless_moves += self.player.learn_careless_game(value, learn);
                bar.set_position(moves);
            }
        }
        bar.finish_and_clear();
    }

    /// The moves of one practice, and the value of what follows them.
    fn play(&mut self, start: Bits, value: impl Fn(Bits) -> f32) -> (Vec<Choice>, f32) {
        let (mut path, mut after) = (Vec::with_capacity(PRACTICE_MOVES), start);
        loop {
            let position = self.player.spawn(after);
            match self.player.best(position, &value) {
                None => return (path, 0.0),
                Some(choice) if path.len() == PRACTICE_MOVES => return (path, choice.value),
                Some(choice) => {
                    after = choice.after;
                    path.push(choice);
                }
            }
        }
    }
}
