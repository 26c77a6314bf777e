//! The choice of what to practise.
//!
//! Whole games would seldom reach the hard parts. So the way from 8192 to 32768 is cut into legs,
//! each of which adds 256 to the tile sum, and the crowded legs are practised most.

use std::{
    mem,
    ops::{Range, RangeInclusive},
};

use game2048_rules::engine::Size;
use game2048_solver::solver::{
    bitboard::{Bits, MoveTables, tile_sum, top},
    endgame::EndgameNetwork,
    memo::Memo,
    rules::{Evaluation, Rules},
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{
    arrangements::{self, Arrangement},
    samples::{Sample, Sampler, Style},
};
use crate::{self_play::with_new_tile, starts::Starts};

const LEG_SUM: u64 = 256;
/// Leg `n` starts when the tiles from 256 up add up to `256 * n`, so its bits are those tiles.
const LEGS: Range<usize> = 32..128;
const LEGS_PER_WALL: usize = 4;
/// A leg ends this far into the next one's sum, when its merges are mostly done.
const RUN_OUT: u64 = 64;
/// The stages have up to two walls, three, four and five.
const STAGES: usize = 4;
/// How much practice the way to one more 1024 gets, in each stage.
const STAGE_WEIGHTS: [usize; STAGES] = [2, 3, 14, 90];
/// One leg in this many starts from a made-up position, so that play cannot settle in a rut.
const MADE_UP_ONE_IN: u32 = 5;
/// Of those, one in this many is played with its large tiles locked.
const LOCKED_ONE_IN: u32 = 2;
/// One leg in this many is played again after a slip, so that a person's moves get true values.
const SLIP_ONE_IN: u32 = 8;
/// One leg in this many is followed by practice in another arrangement, so that hints there are sound.
const UNUSUAL_ONE_IN: u32 = 12;
/// The small tiles of a made-up position. With fewer, it would often have no move that spares its large tiles.
const SMALL_TILES: RangeInclusive<usize> = 3..=7;
/// A made-up position has fewer small tiles where they would leave fewer empty cells than this.
const LEAST_EMPTY_CELLS: usize = 3;

fn stage_of(leg: usize) -> usize {
    (leg / LEGS_PER_WALL).count_ones().saturating_sub(2) as usize
}

/// Each leg, as many times as its share of the practice. A 256 or a 512 doubles that.
fn timetable() -> Vec<usize> {
    let share = |leg: usize| STAGE_WEIGHTS[stage_of(leg)] << (leg % LEGS_PER_WALL).count_ones();
    LEGS.flat_map(|leg| std::iter::repeat_n(leg, share(leg)))
        .collect()
}

/// No leg follows the last, so that one goes on until 32768 is made.
fn has_ended(leg: usize, after: Bits) -> bool {
    tile_sum(after) >= (leg as u64 + 1) * LEG_SUM + RUN_OUT
        && (leg + 1 < LEGS.end || top(after) == 15)
}

pub struct Practice {
    sampler: Sampler,
    random: Xoshiro256PlusPlus,
    timetable: Vec<usize>,
    /// The starts of each leg, and the ends of the last.
    starts: Vec<Starts>,
    /// The wins and the tries in each leg of a wall, by stage.
    tallies: [[(u32, u32); LEGS_PER_WALL]; STAGES],
}

impl Practice {
    pub fn new(seed: u64) -> Self {
        Self {
            sampler: Sampler::new(MoveTables::new(Size::CLASSIC)),
            random: Xoshiro256PlusPlus::seed_from_u64(seed),
            timetable: timetable(),
            starts: vec![Starts::default(); LEGS.end + 1],
            tallies: Default::default(),
        }
    }

    /// Plays legs until they have given at least `count` samples.
    pub fn samples(&mut self, network: &EndgameNetwork, count: usize) -> Vec<Sample> {
        let memo = Memo::default();
        let network = memo.over(network);
        while self.sampler.samples.len() < count {
            let leg = self.timetable[self.random.random_range(0..self.timetable.len())];
            self.practise(&network, leg);
            if self.random.random_ratio(1, UNUSUAL_ONE_IN) {
                self.practise_unusual(&network, leg);
            }
        }
        mem::take(&mut self.sampler.samples)
    }

    /// The percentage of tries at the next wall that got through in each stage, since the last call.
    pub fn take_results(&mut self) -> [f64; STAGES] {
        mem::take(&mut self.tallies).map(|legs| {
            let shares = legs.map(|(wins, tries)| f64::from(wins) / f64::from(tries));
            100.0 * shares.iter().product::<f64>()
        })
    }

    fn practise(&mut self, network: &impl Evaluation<Bits>, leg: usize) {
        let met = self.starts[leg].pick(&mut self.random);
        let met = met.filter(|_| !self.random.random_ratio(1, MADE_UP_ONE_IN));
        let start = met.unwrap_or_else(|| {
            let arrangement = arrangements::usual(&mut self.random);
            self.made_up_start(leg, arrangement)
        });
        let first_sample = self.sampler.samples.len();
        let is_locked = met.is_none() && self.random.random_ratio(1, LOCKED_ONE_IN);
        let style = if is_locked {
            Style::Locked
        } else {
            Style::Free
        };
        let end = self.play(network, start, leg, style);
        if let Some(end) = end {
            self.starts[leg + 1].keep(end, &mut self.random);
        }
        if met.is_some() {
            let (wins, tries) = &mut self.tallies[stage_of(leg)][leg % LEGS_PER_WALL];
            *wins += u32::from(end.is_some());
            *tries += 1;
        }
        if self.random.random_ratio(1, SLIP_ONE_IN) {
            let samples = &self.sampler.samples;
            let midway = samples[self.random.random_range(first_sample..samples.len())].after;
            let start = self.slip(midway);
            self.play(network, start, leg, Style::Free);
        }
    }

    fn practise_unusual(&mut self, network: &impl Evaluation<Bits>, leg: usize) {
        let arrangement = arrangements::unusual(&mut self.random);
        let mut start = self.made_up_start(leg, arrangement);
        if self.random.random_ratio(1, 2) {
            for _ in 0..self.random.random_range(1..=3) {
                start = self.slip(start);
            }
        }
        // The second leg starts from a position that play has shaped, unlike a made-up one.
        if let Some(end) = self.play(network, start, leg, Style::Free)
            && leg + 1 < LEGS.end
        {
            self.play(network, end, leg + 1, Style::Free);
        }
    }

    fn play(
        &mut self,
        network: &impl Evaluation<Bits>,
        start: Bits,
        leg: usize,
        style: Style,
    ) -> Option<Bits> {
        let is_end = |after| has_ended(leg, after);
        self.sampler
            .play(network, start, style, is_end, &mut self.random)
    }

    /// The large tiles of some point in a leg, with a few small ones.
    fn made_up_start(&mut self, leg: usize, arrangement: Arrangement) -> Bits {
        let sum = leg as u64 * LEG_SUM + self.random.random_range(0..LEG_SUM);
        let mut after = arrangements::lay_out(sum, arrangement);
        let room = self.sampler.tables.empty_count(&after) - LEAST_EMPTY_CELLS;
        for _ in 0..self.random.random_range(SMALL_TILES).min(room) {
            after = with_new_tile(&self.sampler.tables, after, &mut self.random);
        }
        after
    }

    /// A new tile and a careless move, or neither if that move is blocked.
    fn slip(&mut self, after: Bits) -> Bits {
        let position = with_new_tile(&self.sampler.tables, after, &mut self.random);
        let (slid, _) = self.sampler.tables.slides(position)[self.random.random_range(0..4)];
        if slid == position { after } else { slid }
    }
}
