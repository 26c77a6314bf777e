//! A network of points with only the weights that its file keeps, and the writer of that file's part.

use game2048_solver::solver::{
    bitboard::Bits,
    tuples::{GROUP_LEN, Patterns, TABLE_GROUPS, TABLES},
};

use super::trainable::TrainablePoints;
use crate::packing::{deflate, list, zigzag};

/// How much of a network its file leaves out.
#[derive(clap::Args)]
pub struct Pruning {
    /// Weights are rounded to multiples of this many points
    #[arg(long, default_value_t = 96, value_parser = clap::value_parser!(u16).range(1..))]
    pub step: u16,
    /// A group with fewer recent updates than this is replaced by its table's fallback
    #[arg(long, default_value_t = 60.0)]
    pub min_visits: f32,
    /// A member gets a correction if its recent updates times the correction's square, in points, reach this
    #[arg(long, default_value_t = 4.8e7)]
    pub min_gain: f32,
}

/// A stored group. Its weights are counted in steps.
struct Group {
    /// The weight of every member that has none of its own.
    shared: f32,
    own: [Option<f32>; GROUP_LEN],
}

pub struct PrunedPoints {
    patterns: Patterns,
    step: u16,
    groups: Vec<Option<Box<Group>>>,
    /// For each table, the weight of a group that is not stored.
    fallbacks: Vec<i16>,
}

impl PrunedPoints {
    pub fn new(network: &TrainablePoints, pruning: &Pruning) -> Self {
        let weights: Vec<(f32, f32)> = network.weights().collect();
        let step = f32::from(pruning.step);
        let prune = |(group, members): (usize, &[(f32, f32)])| {
            let visits: f32 = members.iter().map(|member| member.1).sum();
            if visits < pruning.min_visits || visits == 0.0 || is_endgame(group) {
                return None;
            }
            let sum: f32 = members.iter().map(|(weight, visits)| weight * visits).sum();
            let shared = (sum / visits / step).round();
            let own = std::array::from_fn(|member| {
                let (weight, visits) = ((members[member].0 / step).round(), members[member].1);
                (visits * ((weight - shared) * step).powi(2) >= pruning.min_gain).then_some(weight)
            });
            Some(Box::new(Group { shared, own }))
        };
        let groups: Vec<_> = weights.chunks(GROUP_LEN).enumerate().map(prune).collect();
        Self {
            patterns: network.patterns,
            step: pruning.step,
            fallbacks: groups.chunks(TABLE_GROUPS).map(pessimistic).collect(),
            groups,
        }
    }

    pub fn value(&self, after: Bits) -> f32 {
        let mut sum = 0.0;
        self.patterns.for_each_feature(after, |group, member| {
            sum += match &self.groups[group] {
                Some(group) => group.own[member].unwrap_or(group.shared),
                None => self.fallbacks[group / TABLE_GROUPS].into(),
            }
        });
        sum * f32::from(self.step)
    }

    /// Moves a position's value toward `target` by this share of the gap, and returns its value before.
    pub fn learn(&mut self, after: Bits, target: f32, rate: f32) -> f32 {
        let value = self.value(after);
        let change =
            rate * (target - value) / f32::from(self.step) / self.patterns.features() as f32;
        self.patterns.for_each_feature(after, |group, member| {
            if let Some(group) = self.groups[group].as_deref_mut() {
                *group.own[member].as_mut().unwrap_or(&mut group.shared) += change;
            }
        });
        value
    }

    /// The network's part of the file, as `solver::points` reads it. Its size is printed.
    pub fn pack(&self) -> Vec<u8> {
        let mut stored = vec![0_u8; TABLES * TABLE_GROUPS / 8];
        let (mut differences, mut masks, mut corrections, mut last) =
            (Vec::new(), Vec::new(), Vec::new(), 0_i16);
        for (index, group) in self.groups.iter().enumerate() {
            let Some(group) = group else { continue };
            let shared = group.shared.round() as i16;
            stored[index / 8] |= 1 << (index % 8);
            differences.push(zigzag(shared.wrapping_sub(last)));
            last = shared;
            let mut mask = 0;
            for (member, weight) in group.own.iter().enumerate() {
                if let Some(weight) = weight {
                    mask |= 1 << member;
                    corrections.push(zigzag((weight.round() as i16).wrapping_sub(shared)));
                }
            }
            masks.push(mask);
        }

        let mut bytes = self.step.to_le_bytes().to_vec();
        bytes.extend(
            self.fallbacks
                .iter()
                .flat_map(|fallback| fallback.to_le_bytes())
                .chain(stored),
        );
        for numbers in [&differences, &masks, &corrections] {
            bytes.extend(list(numbers));
        }
        let part = deflate(&bytes);
        println!(
            "{} groups and {} corrections, in {} bytes",
            masks.len(),
            corrections.len(),
            part.len()
        );
        part
    }
}

/// A low weight for the table: what good play never visits is seldom good.
fn pessimistic(groups: &[Option<Box<Group>>]) -> i16 {
    let mut known: Vec<i16> = groups
        .iter()
        .flatten()
        .map(|group| group.shared as i16)
        .collect();
    known.sort_unstable();
    known.get(known.len() / 5).copied().unwrap_or(0)
}

/// Whether a group's tiles are the endgame network's business. A search for points sees 8192 only as
/// it is made, when no other tile is large.
fn is_endgame(group: usize) -> bool {
    let mut tiles = [0, 4, 8, 12, 16].map(|shift| group >> shift & 15);
    tiles.sort_unstable();
    matches!(tiles, [.., (14..)] | [.., (9..), 13])
}
