//! Whether a player's level stays put while their play does, and whether it and the habits follow better play.

use std::collections::BTreeMap;

use game2048_solver::review::{Habit, Level};

use super::learners::Learner;
use crate::parallel;

/// Each learner plays this many games.
const GAMES: usize = 40;
/// A player has made a real gain if their top tiles have doubled on average.
const GAIN: f32 = 1.0;

struct Played {
    tops: Vec<u8>,
    /// The mean share of each habit.
    held: [f32; Habit::ALL.len()],
}

impl Played {
    fn mean_top(&self) -> f32 {
        self.tops.iter().copied().map(f32::from).sum::<f32>() / GAMES as f32
    }
}

pub fn check(learners: &[Learner], first_seed: u64, threads: usize) {
    let mut players = parallel::map(
        learners.len() as u64,
        threads,
        || (),
        |(), index| {
            let seeds = (0..GAMES as u64).map(|game| first_seed + index * GAMES as u64 + game);
            let records: Vec<_> = seeds
                .map(|seed| learners[index as usize].play(seed))
                .collect();
            let mean = |habit: Habit| {
                records
                    .iter()
                    .map(|record| f32::from(habit.held_in(record)))
                    .sum::<f32>()
                    / GAMES as f32
            };
            Played {
                tops: records
                    .iter()
                    .map(|record| record.board().top_exponent())
                    .collect(),
                held: Habit::ALL.map(mean),
            }
        },
    );
    players.sort_by(|one, other| one.mean_top().total_cmp(&other.mean_top()));
    print_steadiness(&players);
    print_following(&players);
    print_habits(&players);
}

fn print_steadiness(players: &[Played]) {
    let (mut stays, mut steps) = (0, 0);
    for player in players {
        let tiles: Vec<u8> = (1..=GAMES)
            .filter_map(|games| Some(Level::after(&player.tops[..games])?.tile))
            .collect();
        stays += tiles.windows(2).filter(|pair| pair[0] == pair[1]).count();
        steps += tiles.len() - 1;
    }
    println!(
        "  the tile stays put from one game to the next: {:.1}% of {steps}",
        100.0 * stays as f64 / steps as f64
    );
}

/// Each player turns into the weakest of those who are a real gain ahead of them.
fn print_following(players: &[Played]) {
    let levels = players.iter().filter_map(|before| {
        let after = players
            .iter()
            .find(|other| other.mean_top() >= before.mean_top() + GAIN)?;
        Level::after(&before.tops).zip(Level::after(&[&before.tops, &after.tops[..10]].concat()))
    });
    let share = |has_risen: fn(&(Level, Level)) -> bool| {
        100.0 * levels.clone().filter(has_risen).count() as f64 / levels.clone().count() as f64
    };
    println!(
        "  ten games after each of {} gains: a higher tile in {:.1}%, and that or more games that made it in {:.1}%",
        levels.clone().count(),
        share(|(before, after)| after.tile > before.tile),
        share(|(before, after)| (after.tile, after.made) > (before.tile, before.made)),
    );
}

fn print_habits(players: &[Played]) {
    let mut by_tile = BTreeMap::<u32, Vec<&Played>>::new();
    for player in players {
        by_tile
            .entry(1 << player.mean_top().round() as u32)
            .or_default()
            .push(player);
    }
    println!("  held, for {:?}", Habit::ALL.map(Habit::name));
    for (tile, players) in by_tile {
        let mean = |habit: usize| {
            players.iter().map(|player| player.held[habit]).sum::<f32>() / players.len() as f32
        };
        let means: Vec<f32> = (0..Habit::ALL.len()).map(mean).collect();
        println!(
            "    {} players who usually make {tile}: {means:.0?}",
            players.len()
        );
    }
}
