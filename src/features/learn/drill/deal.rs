//! A drill, to and from its address.

use std::fmt;

use game2048_rules::engine::{Direction, tile_value};
use game2048_solver::tables::{Drill, Exercise};

/// The limit on an address's moves. No drill lasts so long: the largest goal is 512, and each move adds a tile.
const MOST_DRILL_MOVES: usize = 1_000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Deal {
    pub exercise: Exercise,
    /// The seed gives the position and its new tiles. With none, the drill takes a fresh one.
    pub seed: Option<u64>,
    /// How often the position has been tried again. Each try has other new tiles.
    pub retries: u16,
    pub moves: Vec<Direction>,
}

impl Deal {
    pub fn fresh(exercise: Exercise) -> Self {
        Self {
            exercise,
            seed: None,
            retries: 0,
            moves: Vec::new(),
        }
    }

    pub fn read(drill: &str, goal: &str, deal: &[&str]) -> Option<Self> {
        let (drill, tile): (Drill, u64) = (drill.parse().ok()?, goal.parse().ok()?);
        let &goal = drill
            .goals()
            .iter()
            .find(|&&goal| tile_value(goal) == tile)?;
        let (seed, initials) = match *deal {
            [] => return Some(Self::fresh(Exercise { drill, goal })),
            [seed] => (seed, ""),
            [seed, initials] if initials.len() <= MOST_DRILL_MOVES => (seed, initials),
            _ => return None,
        };
        let (seed, retries) = seed.split_once('-').unwrap_or((seed, "0"));
        let direction = |letter| {
            Direction::ALL
                .into_iter()
                .find(|&direction| initial(direction) == letter)
        };
        Some(Self {
            exercise: Exercise { drill, goal },
            seed: Some(seed.parse().ok()?),
            retries: retries.parse().ok()?,
            moves: initials.chars().map(direction).collect::<Option<_>>()?,
        })
    }
}

impl fmt::Display for Deal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Exercise { drill, goal } = self.exercise;
        write!(f, "/drill/{}/{}", <&str>::from(drill), tile_value(goal))?;
        if let Some(seed) = self.seed {
            write!(f, "/{seed}")?;
        }
        if self.retries > 0 {
            write!(f, "-{}", self.retries)?;
        }
        if !self.moves.is_empty() {
            let initials: String = self.moves.iter().copied().map(initial).collect();
            write!(f, "/{initials}")?;
        }
        Ok(())
    }
}

fn initial(direction: Direction) -> char {
    match direction {
        Direction::Up => 'u',
        Direction::Down => 'd',
        Direction::Left => 'l',
        Direction::Right => 'r',
    }
}
