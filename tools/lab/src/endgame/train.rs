//! Temporal-difference learning of the risk of losing, by self-play.
//!
//! Whole games would seldom reach the hard parts. So the way from 8192 to 32768 is cut into legs,
//! each of which adds 256 to the large tiles, and the crowded legs are practised most.

use std::{fs, io, ops::RangeInclusive, path::PathBuf};

use game2048_rules::engine::Size;
use game2048_solver::solver::{
    bitboard::{Bits, MoveTables, lines, tile_sum, unpack_line},
    endgame_tuples::{BLOCK_SET, FeatureReader, Features, STAGES, WALL, stage, walls},
    formation::is_block,
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

use super::{
    CHECKPOINT,
    allowances::Allowances,
    arrangements::{self, Arrangement, Formation},
    trainable::{TrainableEndgame, risk},
};
use crate::{about, progress, self_play::SelfPlay, starts::Starts};

/// How far an error is passed back along a game.
const LAMBDA: f32 = 0.5;
/// About how many moves ahead a loss counts. A broken formation often takes this long to lose the game.
const HORIZON: f32 = 400.0;
/// How much practice the way to one more 1024 gets, in each stage.
const SHARES: [usize; STAGES] = [3, 2, 10, 45];
/// A block is at its hardest once there is a 512. It follows a snake in this many legs of ten, by
/// their 256 and 512.
const BLOCK_SHARES: [u32; LEGS_A_WALL] = [2, 2, 4, 9];
/// A leg goes on for this many moves after its merges, as far as a search looks.
const RUN_OUT: usize = 12;
/// In each formation, one leg in this many starts from a made-up position, so that play cannot settle in a rut.
const MADE_UP_SHARES: [u32; 2] = [10, 2];
/// A lost leg is played again this many times, from up to `REPLAY_MOVES` before its end.
const REPLAYS: usize = 3;
const REPLAY_MOVES: RangeInclusive<usize> = 5..=45;
/// One leg in this many is played again after a slip, so that a person's moves get true values.
const SLIP_SHARE: u32 = 4;
/// One leg in this many is followed by practice in another arrangement, so that hints there are sound.
const OTHER_ARRANGEMENT_SHARE: u32 = 4;
/// A made-up position with fewer would often have no move that spares its large tiles.
const MOST_SMALL_TILES: usize = 7;
const CHECKPOINT_ROUNDS: u32 = 8;

const LEG_EXPONENT: u8 = 8;
const FIRST_LEG: usize = 8192 >> LEG_EXPONENT;
const LEGS: usize = 32768 >> LEG_EXPONENT;
const LEGS_A_WALL: usize = 1 << (WALL - LEG_EXPONENT);

#[derive(clap::Args)]
pub struct Options {
    /// Stop when the checkpoint has had this many rounds
    #[arg(long, default_value_t = 80)]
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
    /// Without a checkpoint, training goes on from the weights in this file
    #[arg(long, default_value = "assets/network.bin")]
    network: PathBuf,
}

pub fn run(options: &Options) -> io::Result<()> {
    let path = &options.checkpoint;
    let network = if path.exists() {
        TrainableEndgame::load(path).map_err(about(path))?
    } else {
        fs::read(&options.network)
            .and_then(|file| TrainableEndgame::from_network(&file).map_err(io::Error::other))
            .map_err(about(&options.network))?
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
        starts: vec![Default::default(); LEGS],
        allowances: Allowances::new(),
        path: Vec::new(),
        moves: 0,
        formation: Formation::Snake,
    };
    while trainer.network.rounds < options.rounds {
        let shares = trainer.round(options.round_moves);
        let rounds = trainer.network.rounds;
        if rounds.is_multiple_of(CHECKPOINT_ROUNDS) || rounds == options.rounds {
            trainer.network.save(path).map_err(about(path))?;
        }
        println!(
            "round {rounds}/{}: without search, % that made the next 1024 in each stage: snake {:.1?}, block {:.1?}",
            options.rounds,
            shares[0],
            &shares[1][2..]
        );
    }
    Ok(())
}

/// Leg `n` starts when the tiles from 256 up add up to `256 * n`, so its bits are those tiles.
fn stage_of(leg: usize) -> usize {
    stage((leg / LEGS_A_WALL).count_ones())
}

/// Whether a leg has large tiles enough.
fn can_be_block(leg: usize) -> bool {
    is_block(arrangements::lay_out(
        (leg as u32) << LEG_EXPONENT,
        Formation::Block.usual_order(),
    ))
}

/// Each leg, as many times as its share of the practice. A 256 or a 512 doubles that.
fn timetable() -> Vec<usize> {
    let share = |leg: usize| SHARES[stage_of(leg)] << (leg % LEGS_A_WALL).count_ones();
    (FIRST_LEG..LEGS)
        .flat_map(|leg| std::iter::repeat_n(leg, share(leg)))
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

#[derive(Clone, Copy)]
struct Step {
    after: Bits,
    features: Features,
}

struct Trainer<'a> {
    network: TrainableEndgame,
    reader: FeatureReader,
    player: SelfPlay<'a>,
    /// The starts of each leg, in each formation.
    starts: Vec<[Starts; 2]>,
    allowances: Allowances,
    path: Vec<Step>,
    /// The formation of the leg that is being played.
    formation: Formation,
    /// Learnt from in this round.
    moves: u64,
}

impl Trainer<'_> {
    /// Returns the percentage of tries at the next wall that got through, by formation and stage.
    fn round(&mut self, moves: u64) -> [[f64; STAGES]; 2] {
        let (timetable, bar) = (timetable(), progress::bar(moves));
        let mut tallies = [[[(0.0, 0.0); LEGS_A_WALL]; STAGES]; 2];
        self.moves = 0;
        while self.moves < moves {
            let leg = timetable[self.player.random.random_range(0..timetable.len())];
            let has_block = can_be_block(leg)
                && self
                    .player
                    .random
                    .random_ratio(BLOCK_SHARES[leg % LEGS_A_WALL], 10);
            for &formation in &[Formation::Snake, Formation::Block][..1 + usize::from(has_block)] {
                self.formation = formation;
                let got_through = self.practise(leg);
                let (wins, tries) =
                    &mut tallies[formation as usize][stage_of(leg)][leg % LEGS_A_WALL];
                *wins += f64::from(u8::from(got_through));
                *tries += 1.0;
                if self.player.random.random_ratio(1, OTHER_ARRANGEMENT_SHARE) {
                    self.practise_other_arrangement(leg);
                }
            }
            bar.set_position(self.moves);
        }
        bar.finish_and_clear();
        self.network.end_round();
        let percent = |legs: [(f64, f64); LEGS_A_WALL]| {
            legs.iter()
                .fold(100.0, |share, (wins, tries)| share * wins / tries)
        };
        tallies.map(|stages| stages.map(percent))
    }

    /// Returns whether play got through the leg.
    fn practise(&mut self, leg: usize) -> bool {
        let formation = self.formation;
        let random = &mut self.player.random;
        let start = self.starts[leg][formation as usize]
            .pick(random)
            .filter(|_| !random.random_ratio(1, MADE_UP_SHARES[formation as usize]))
            .unwrap_or_else(|| self.made_up_start(leg, formation.usual_order()));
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
        if self.player.random.random_ratio(1, SLIP_SHARE) {
            let midway = self.path[self.player.random.random_range(0..self.path.len())].after;
            let start = self.slip(midway);
            self.learn_leg(start, leg);
        }
        if formation.holds(end) && self.goes_on_after(leg) {
            self.starts[leg + 1][formation as usize].keep(end, &mut self.player.random);
        }
        self.learn_way_back(end, leg);
        true
    }

    /// Plays on from the end of a leg while the walls are out of their formation, for up to one more wall.
    /// Such a position is no model for others, but training has to learn what it leads to.
    fn learn_way_back(&mut self, mut end: Bits, leg: usize) {
        for leg in leg..leg + LEGS_A_WALL {
            if self.formation.holds(end) || !self.goes_on_after(leg) {
                return;
            }
            let Some(next_end) = self.learn_leg(end, leg + 1) else {
                return;
            };
            end = next_end;
        }
    }

    fn practise_other_arrangement(&mut self, leg: usize) {
        let random = &mut self.player.random;
        let mut arrangement =
            arrangements::OTHERS[random.random_range(0..arrangements::OTHERS.len())];
        if random.random_ratio(1, 4) {
            let first = random.random_range(1..arrangement.len());
            arrangement.swap(first - 1, first);
        }
        // With few walls, people get by with them almost anywhere.
        if stage_of(leg) == 0 && random.random_ratio(1, 2) {
            arrangement.shuffle(random);
        }
        let start = self.made_up_start(leg, arrangement);
        self.formation = if is_block(start) {
            Formation::Block
        } else {
            Formation::Snake
        };
        // The second leg starts from a position that play has shaped, unlike a made-up one.
        if let Some(end) = self.learn_leg(start, leg)
            && self.goes_on_after(leg)
        {
            self.learn_leg(end, leg + 1);
        }
    }

    fn goes_on_after(&self, leg: usize) -> bool {
        leg + 1 < LEGS && (self.formation == Formation::Snake || can_be_block(leg + 1))
    }

    /// Returns the position at the end of the leg, or `None` if the game was lost.
    fn learn_leg(&mut self, start: Bits, leg: usize) -> Option<Bits> {
        let end = self.play(start, leg);
        let target = match &end {
            None => 1.0,
            Some(end) if self.goes_on_after(leg) => risk(self.network.log_odds(&end.features)),
            Some(_) => 0.0,
        };
        self.learn_path(target);
        self.moves += self.path.len() as u64;
        end.map(|end| end.after)
    }

    /// The large tiles with a few small ones, and at times some careless moves, as a person might leave it.
    fn made_up_start(&mut self, leg: usize, arrangement: Arrangement) -> Bits {
        let mut after = arrangements::lay_out((leg as u32) << LEG_EXPONENT, arrangement);
        for _ in 0..self.player.random.random_range(3..=MOST_SMALL_TILES) {
            after = self.player.spawn(after);
        }
        if self.player.random.random_ratio(1, 2) {
            for _ in 0..self.player.random.random_range(1..=3) {
                after = self.slip(after);
            }
        }
        after
    }

    /// A new tile and a careless move, or neither if that move is blocked.
    fn slip(&mut self, after: Bits) -> Bits {
        let position = self.player.spawn(after);
        let (slid, _) = self.player.tables.slides(position)[self.player.random.random_range(0..4)];
        if slid == position { after } else { slid }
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
        let mut features = self.reader.read(after);
        if self.formation == Formation::Block {
            features.stage = BLOCK_SET;
        }
        Step { after, features }
    }

    fn safest(&self, position: Bits) -> Option<Step> {
        let slides = self.player.tables.slides(position).map(|(after, _)| after);
        // All the slides are read before any is weighed, so that the waits for memory overlap.
        let steps = slides.map(|after| (after != position).then(|| self.step(after)));
        let log_odds = steps.each_ref().map(|step| {
            step.as_ref()
                .map_or(f32::INFINITY, |step| self.network.log_odds(&step.features))
        });
        let safest =
            (0..steps.len()).min_by(|&one, &other| log_odds[one].total_cmp(&log_odds[other]));
        steps[safest?]
    }

    fn learn_path(&mut self, mut target: f32) {
        let (mut last_walls, mut charge) = (0, 0.0);
        for step in self.path.iter().rev() {
            if walls(step.after) != last_walls {
                (last_walls, charge) = (walls(step.after), self.formation.charge(step.after));
            }
            target *= 1.0 - 1.0 / HORIZON;
            target += charge * (1.0 - target);
            target = self
                .allowances
                .deduct(self.formation, tile_sum(step.after), target);
            let learnt = self.network.learn(&step.features, target);
            target = LAMBDA * target + (1.0 - LAMBDA) * learnt;
        }
    }
}
