//! Writes the part of the network file that `solver::points` reads.

use std::{io, path::PathBuf};

use super::{CHECKPOINT, trainable::TrainablePoints};
use crate::{
    about, network_file,
    packing::{deflate, list, zigzag},
};
use game2048::solver::tuples::{GROUP_LEN, TABLE_GROUPS, TABLES};

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, default_value = CHECKPOINT)]
    checkpoint: PathBuf,
    #[arg(long, default_value = "assets/network.bin")]
    output: PathBuf,
    /// Weights are rounded to multiples of this many points
    #[arg(long, default_value_t = 32, value_parser = clap::value_parser!(u16).range(1..))]
    step: u16,
    /// A group with fewer recent updates than this is replaced by its table's fallback
    #[arg(long, default_value_t = 60.0)]
    min_visits: f32,
    /// A member gets a correction if its recent updates times the correction's square, in points, reach this
    #[arg(long, default_value_t = 4.8e7)]
    min_gain: f32,
}

pub fn run(options: &Options) -> io::Result<()> {
    let network = TrainablePoints::load(&options.checkpoint).map_err(about(&options.checkpoint))?;
    let weights: Vec<(f32, f32)> = network.weights().collect();
    let step = f32::from(options.step);
    let shared_weight = |group: &[(f32, f32)]| {
        let visits: f32 = group.iter().map(|member| member.1).sum();
        let sum: f32 = group.iter().map(|(weight, visits)| weight * visits).sum();
        (visits >= options.min_visits && visits > 0.0).then(|| (sum / visits / step).round() as i16)
    };
    let groups = weights.chunks(GROUP_LEN).enumerate();
    let shared: Vec<Option<i16>> = groups
        .map(|(group, members)| shared_weight(members).filter(|_| !is_endgame(group)))
        .collect();
    let fallbacks: Vec<i16> = shared.chunks(TABLE_GROUPS).map(pessimistic).collect();

    let mut stored = vec![0_u8; TABLES * TABLE_GROUPS / 8];
    let (mut differences, mut masks, mut corrections, mut last) =
        (Vec::new(), Vec::new(), Vec::new(), 0_i16);
    for (group, members) in weights.chunks(GROUP_LEN).enumerate() {
        // A file without an endgame is of version 1, whose first readers take any weight that
        // equals the fallback for an unknown one.
        let fallback = fallbacks[group / TABLE_GROUPS];
        let avoid_fallback = |weight: i16| {
            if weight == fallback {
                weight + 1
            } else {
                weight
            }
        };
        let Some(shared) = shared[group].map(avoid_fallback) else {
            continue;
        };
        stored[group / 8] |= 1 << (group % 8);
        differences.push(zigzag(shared.wrapping_sub(last)));
        last = shared;
        let mut mask = 0;
        for (member, &(weight, visits)) in members.iter().enumerate() {
            let correction = avoid_fallback((weight / step).round() as i16).wrapping_sub(shared);
            if visits * (f32::from(correction) * step).powi(2) >= options.min_gain {
                mask |= 1 << member;
                corrections.push(zigzag(correction));
            }
        }
        masks.push(mask);
    }

    let mut bytes = options.step.to_le_bytes().to_vec();
    bytes.extend(
        fallbacks
            .iter()
            .flat_map(|fallback| fallback.to_le_bytes())
            .chain(stored),
    );
    for numbers in [&differences, &masks, &corrections] {
        bytes.extend(list(numbers));
    }
    let part = deflate(&bytes);
    network_file::write_points(&options.output, &part).map_err(about(&options.output))?;
    println!(
        "{} rounds: {} groups and {} corrections, in {} bytes",
        network.rounds,
        masks.len(),
        corrections.len(),
        part.len()
    );
    Ok(())
}

/// A low weight for the table: what good play never visits is seldom good.
fn pessimistic(weights: &[Option<i16>]) -> i16 {
    let mut known: Vec<i16> = weights.iter().flatten().copied().collect();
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
