//! Simulated people: each has a style, some foresight, a wavering judgement and the odd slip.

use std::fmt;

use game2048_rules::{
    engine::{Direction, Odds, Size},
    record::{Record, Start},
};
use game2048_solver::{
    review::chance::measures::{MOVES, legal_moves},
    solver::bitboard::{Bits, pack, top},
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::styles::{Style, Tastes};
use crate::self_play::with_new_tile;

pub type Random = Xoshiro256PlusPlus;

/// How many new tiles a careful learner imagines after each move.
const IMAGINED_TILES: usize = 4;
/// What a board without a move is worth to anyone.
const DEAD: f32 = -60.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Foresight {
    /// Sees the board after the move.
    OneMove,
    /// Sees the next move too, and forgets the new tile between them.
    TwoMoves,
    /// Also imagines a few new tiles.
    Careful,
}

#[derive(Clone, Copy, Debug)]
pub struct Learner {
    style: Style,
    tastes: Tastes,
    foresight: Foresight,
    /// The most by which it misjudges a move, in empty cells.
    wavering: f32,
    /// The share of its moves that are random.
    slips: f64,
}

impl Learner {
    /// A learner with a steady judgement, and the odd slip.
    pub fn typical(style: Style, foresight: Foresight) -> Self {
        Self {
            style,
            tastes: style.tastes(),
            foresight,
            wavering: 0.5,
            slips: 0.02,
        }
    }

    pub fn any(style: Style, random: &mut Random) -> Self {
        let foresights = [Foresight::OneMove, Foresight::TwoMoves, Foresight::Careful];
        let carelessness: f32 = random.random();
        Self {
            style,
            tastes: style.tastes().varied(random),
            foresight: foresights[random.random_range(0..foresights.len())],
            wavering: 0.1 + 3.0 * carelessness * random.random::<f32>(),
            slips: f64::from(carelessness.powi(10) * 0.9),
        }
    }

    /// `None` if the game is over.
    pub fn choose(&self, board: Bits, random: &mut Random) -> Option<(Direction, Bits)> {
        self.choose_among(legal_moves(board), random)
    }

    /// Chooses among moves, given with the boards that they leave.
    pub fn choose_among(
        &self,
        moves: impl Iterator<Item = (Direction, Bits)>,
        random: &mut Random,
    ) -> Option<(Direction, Bits)> {
        let is_slip = random.random_bool(self.slips);
        let rated = moves.map(|(direction, after)| {
            let mut liking = self.wavering * random.random::<f32>();
            if !is_slip {
                liking += self.tastes.leanings[direction as usize] + self.foresee(after, random);
            }
            (liking, (direction, after))
        });
        let best = rated.max_by(|(one, _), (other, _)| one.total_cmp(other));
        best.map(|(_, choice)| choice)
    }

    fn foresee(&self, after: Bits, random: &mut Random) -> f32 {
        let next = |board| {
            legal_moves(board)
                .map(|(_, after)| self.tastes.worth(after))
                .fold(DEAD, f32::max)
        };
        match self.foresight {
            Foresight::OneMove => self.tastes.worth(after),
            Foresight::TwoMoves => (self.tastes.worth(after) + next(after)) / 2.0,
            Foresight::Careful => {
                let futures =
                    (0..IMAGINED_TILES).map(|_| next(with_new_tile(&MOVES, after, random)));
                0.2 * self.tastes.worth(after) + 0.8 * futures.sum::<f32>() / IMAGINED_TILES as f32
            }
        }
    }

    /// Plays on from just after a slide, until the game has `goal` or is over.
    pub fn play_on(&self, mut after: Bits, goal: u8, random: &mut Random) -> Bits {
        while top(after) < goal {
            let board = with_new_tile(&MOVES, after, random);
            match self.choose(board, random) {
                Some((_, next)) => after = next,
                None => return board,
            }
        }
        after
    }

    /// A whole game.
    pub fn play(&self, seed: u64) -> Record {
        let mut record = Record::new(Start::fresh(Size::CLASSIC, Odds::Classic, seed));
        let mut random = Random::seed_from_u64(!seed);
        while let Some((direction, _)) =
            pack(record.board()).and_then(|board| self.choose(board, &mut random))
        {
            record.push(direction).expect("the move is legal");
        }
        record
    }
}

impl fmt::Display for Learner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (style, foresight, slips) = (self.style, self.foresight, 100.0 * self.slips);
        write!(
            f,
            "{style:?}, {foresight:?}, wavering {:.1}, slips {slips:.1}%",
            self.wavering
        )
    }
}

/// `count` learners, of these styles in turn.
pub fn roster(styles: &[Style], count: usize, seed: u64) -> Vec<Learner> {
    let mut random = Random::seed_from_u64(seed);
    let styles = styles.iter().cycle().take(count);
    styles
        .map(|&style| Learner::any(style, &mut random))
        .collect()
}
