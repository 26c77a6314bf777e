//! Temporal-difference learning of the risk of losing, by self-play.
//!
//! Whole games would seldom reach the hard parts. So the way from 8192 to 32768 is cut into legs,
//! each of which adds 256 to the large tiles, and the crowded legs are practised most.

use std::{io, ops::RangeInclusive, path::PathBuf};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{
    CHECKPOINT,
    arrangements::{self, Arrangement},
    trainable::{TrainableEndgame, risk},
};
use crate::{about, progress, self_play::SelfPlay};
use game2048::{
    engine::Size,
    solver::{
        bitboard::{Bits, MoveTables, lines, unpack_line},
        endgame_tuples::{FEWEST_WALLS, FeatureReader, Features, STAGES, WALL, walls},
        snake::{SNAKE_CELLS, is_snake},
    },
};

/// How far an error is passed back along a game.
const LAMBDA: f32 = 0.4;
/// About how many moves ahead a loss counts, in each stage. Where losses are common, a far horizon
/// would drown the small differences between the moves at hand.
const HORIZONS: [f32; STAGES] = [400.0, 200.0, 100.0];
/// Walls out of order do most of their harm beyond the horizon. So this risk is charged for each
/// such move.
const DISORDER_RISK: f32 = 0.001;
/// The charge for handing walls out of order to the network of points.
const FINAL_DISORDER_RISK: f32 = 0.1;
/// A leg goes on for this many moves after its merges, as far as a search looks.
const RUN_OUT: usize = 12;
/// One leg in this many starts from a made-up position, so that play cannot settle in a rut.
const MADE_UP_SHARE: u32 = 10;
/// A lost leg is played again this many times, from up to `REPLAY_MOVES` before its end.
const REPLAYS: usize = 3;
const REPLAY_MOVES: RangeInclusive<usize> = 5..=45;
/// After this many rounds the snake is settled,
const SNAKE_ONLY_ROUNDS: u32 = 28;
/// and one leg in this many is followed by practice in another arrangement, so that hints there
/// are sound.
const OTHER_ARRANGEMENT_SHARE: u32 = 4;
const STARTS_KEPT: usize = 500;
const CHECKPOINT_ROUNDS: u32 = 4;

const LEG_EXPONENT: u8 = 8;
const FIRST_LEG: usize = 8192 >> LEG_EXPONENT;
const LEGS: usize = 32768 >> LEG_EXPONENT;
const LEGS_A_WALL: usize = 1 << (WALL - LEG_EXPONENT);

#[derive(clap::Args)]
pub struct Options {
    /// Stop when the checkpoint has had this many rounds
    #[arg(long, default_value_t = 120)]
    rounds: u32,
    /// Moves learnt from in a round
    #[arg(long, default_value_t = 25_000_000)]
    round_moves: u64,
    /// Seed of the spawns
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Resumed if it exists
    #[arg(long, default_value = CHECKPOINT)]
    checkpoint: PathBuf,
}

pub fn run(options: &Options) -> io::Result<()> {
    let path = &options.checkpoint;
    let network = if path.exists() {
        TrainableEndgame::load(path).map_err(about(path))?
    } else {
        TrainableEndgame::new()
    };
    let tables = MoveTables::new(Size::CLASSIC);
    let seed = options.seed.rotate_left(40) ^ u64::from(network.rounds);
    let mut trainer = Trainer {
        network,
        reader: FeatureReader::new().map_err(io::Error::other)?,
        player: SelfPlay {
            tables: &tables,
            random: Xoshiro256PlusPlus::seed_from_u64(seed),
        },
        starts: vec![Vec::new(); LEGS],
        path: Vec::new(),
        moves: 0,
    };
    while trainer.network.rounds < options.rounds {
        let [three, four, five] = trainer
            .round(options.round_moves)
            .map(|share| 100.0 * share);
        let rounds = trainer.network.rounds;
        if rounds.is_multiple_of(CHECKPOINT_ROUNDS) || rounds == options.rounds {
            trainer.network.save(path).map_err(about(path))?;
        }
        println!(
            "round {rounds}/{}: without search, made the next 1024 in {three:.1}% under three walls, {four:.1}% under four, {five:.1}% under five",
            options.rounds
        );
    }
    Ok(())
}

/// Leg `n` starts when the tiles from 256 up add up to `256 * n`, so its bits are those tiles.
fn walls_in(leg: usize) -> u32 {
    (leg / LEGS_A_WALL).count_ones()
}

/// Each leg of the endgame, as many times as its share of the practice.
fn timetable() -> Vec<usize> {
    let legs = (FIRST_LEG..LEGS).filter(|&leg| walls_in(leg) >= FEWEST_WALLS);
    legs.flat_map(|leg| {
        let lesser_tiles = (leg % LEGS_A_WALL).count_ones();
        let share = 3_usize.pow(walls_in(leg) + lesser_tiles) >> lesser_tiles;
        std::iter::repeat_n(leg, share)
    })
    .collect()
}

/// The leg that a position is in, or `None` while two of its large tiles have yet to merge.
fn leg_of(position: Bits) -> Option<usize> {
    let mut leg = 0;
    for &exponent in lines(position).map(unpack_line).as_flattened() {
        let bit = (1 << exponent) >> LEG_EXPONENT;
        if leg & bit != 0 {
            return None;
        }
        leg |= bit;
    }
    Some(leg)
}

struct Step {
    after: Bits,
    features: Features,
}

struct Trainer<'a> {
    network: TrainableEndgame,
    reader: FeatureReader,
    player: SelfPlay<'a>,
    /// For each leg, positions in which the one before has lately ended.
    starts: Vec<Vec<Bits>>,
    path: Vec<Step>,
    /// Learnt from in this round.
    moves: u64,
}

impl Trainer<'_> {
    /// Returns the share of tries at the next wall that got through, in each stage.
    fn round(&mut self, moves: u64) -> [f64; STAGES] {
        let (timetable, bar) = (timetable(), progress::bar(moves));
        let mut tallies = [[(0.0, 0.0); LEGS_A_WALL]; STAGES];
        self.moves = 0;
        while self.moves < moves {
            let leg = timetable[self.player.random.random_range(0..timetable.len())];
            let got_through = self.practise(leg);
            let stage = (walls_in(leg) - FEWEST_WALLS) as usize;
            let (wins, tries) = &mut tallies[stage][leg % LEGS_A_WALL];
            *wins += f64::from(u8::from(got_through));
            *tries += 1.0;
            if self.network.rounds >= SNAKE_ONLY_ROUNDS
                && self.player.random.random_ratio(1, OTHER_ARRANGEMENT_SHARE)
            {
                self.practise_other_arrangement(leg);
            }
            bar.set_position(self.moves);
        }
        bar.finish_and_clear();
        self.network.end_round();
        tallies.map(|legs| legs.iter().map(|(wins, tries)| wins / tries).product())
    }

    /// Returns whether play got through the leg.
    fn practise(&mut self, leg: usize) -> bool {
        let (known, random) = (&self.starts[leg], &mut self.player.random);
        let start = if known.is_empty() || random.random_ratio(1, MADE_UP_SHARE) {
            self.made_up_start(leg, SNAKE_CELLS)
        } else {
            known[random.random_range(0..known.len())]
        };
        let Some(end) = self.learn_leg(start, leg) else {
            let before_loss = [(); REPLAYS].map(|()| {
                let back = self.player.random.random_range(REPLAY_MOVES);
                self.path[self.path.len().saturating_sub(back)].after
            });
            for start in before_loss {
                self.learn_leg(start, leg);
            }
            return false;
        };
        if walls_in(leg + 1) >= FEWEST_WALLS && is_snake(end) {
            self.keep_start(leg + 1, end);
        }
        true
    }

    fn practise_other_arrangement(&mut self, leg: usize) {
        let random = &mut self.player.random;
        let mut arrangement =
            arrangements::OTHERS[random.random_range(0..arrangements::OTHERS.len())];
        if random.random_ratio(1, 4) {
            let first = random.random_range(1..arrangement.len());
            arrangement.swap(first - 1, first);
        }
        let start = self.made_up_start(leg, arrangement);
        // The second leg starts from a position that play has shaped, unlike a made-up one.
        if let Some(end) = self.learn_leg(start, leg)
            && walls_in(leg + 1) >= FEWEST_WALLS
        {
            self.learn_leg(end, leg + 1);
        }
    }

    /// Returns the position at the end of the leg, or `None` if the game was lost.
    fn learn_leg(&mut self, start: Bits, leg: usize) -> Option<Bits> {
        let end = self.play(start, leg);
        let target = match &end {
            None => 1.0,
            Some(end) if walls_in(leg + 1) >= FEWEST_WALLS => {
                risk(self.network.log_odds(&end.features))
            }
            Some(end) if is_snake(end.after) => 0.0,
            Some(_) => FINAL_DISORDER_RISK,
        };
        self.learn_path(target);
        self.moves += self.path.len() as u64;
        end.map(|end| end.after)
    }

    /// The large tiles with a few small ones, and at times some careless moves, as a person might leave it.
    fn made_up_start(&mut self, leg: usize, arrangement: Arrangement) -> Bits {
        let mut after = arrangements::lay_out((leg as u32) << LEG_EXPONENT, arrangement);
        for _ in 0..3 {
            after = self.player.spawn(after);
        }
        if self.player.random.random_ratio(1, 2) {
            for _ in 0..self.player.random.random_range(1..=3) {
                let position = self.player.spawn(after);
                let (slid, _) =
                    self.player.tables.slides(position)[self.player.random.random_range(0..4)];
                if slid != position {
                    after = slid;
                }
            }
        }
        after
    }

    fn keep_start(&mut self, leg: usize, after: Bits) {
        let starts = &mut self.starts[leg];
        if starts.len() < STARTS_KEPT {
            starts.push(after);
        } else {
            starts[self.player.random.random_range(0..STARTS_KEPT)] = after;
        }
    }

    /// Fills `path`, and returns the step after it, or `None` if the game was lost.
    fn play(&mut self, start: Bits, leg: usize) -> Option<Step> {
        self.path.clear();
        let (mut step, mut moves_beyond) = (self.step(start), 0);
        while moves_beyond <= RUN_OUT {
            let position = self.player.spawn(step.after);
            self.path.push(step);
            step = self.safest(position)?;
            moves_beyond += usize::from(leg_of(step.after) > Some(leg));
        }
        Some(step)
    }

    #[inline(always)]
    fn step(&self, after: Bits) -> Step {
        let features = self.reader.read(after);
        Step { after, features }
    }

    fn safest(&self, position: Bits) -> Option<Step> {
        let (mut safest, mut lowest) = (None, f32::INFINITY);
        for (after, _) in self.player.tables.slides(position) {
            if after != position {
                let log_odds = self.network.log_odds(&self.reader.read(after));
                if log_odds < lowest {
                    (safest, lowest) = (Some(after), log_odds);
                }
            }
        }
        safest.map(|after| self.step(after))
    }

    fn learn_path(&mut self, mut target: f32) {
        let (mut last_walls, mut is_in_order) = (0, true);
        for step in self.path.iter().rev() {
            if walls(step.after) != last_walls {
                (last_walls, is_in_order) = (walls(step.after), is_snake(step.after));
            }
            target *= 1.0 - 1.0 / HORIZONS[step.features.stage];
            if !is_in_order {
                target += DISORDER_RISK * (1.0 - target);
            }
            let learnt = self.network.learn(&step.features, target);
            target = LAMBDA * target + (1.0 - LAMBDA) * learnt;
        }
    }
}
