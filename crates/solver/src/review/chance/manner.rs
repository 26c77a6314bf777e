//! A player's style and strength, as their choices show them. How the game ended plays no part.

use std::array::from_fn;

use game2048_rules::{
    engine::{Board, Direction},
    record::Record,
};

use super::{
    inputs::anchored,
    measures::{LineMeasures, empty_count, legal_moves, mean_cell_weight},
};
use crate::solver::bitboard::{Bits, pack};

pub(crate) const AIMS: usize = Aim::ALL.len();
/// Every game starts with this many choices' worth of a casual manner, so that a few prove little.
const PRIOR_CHOICES: f32 = 10.0;
/// Highest in the corners, and lowest in the middle.
const OUTSKIRTS: [u32; 16] = [3, 1, 1, 3, 1, 0, 0, 1, 1, 0, 0, 1, 3, 1, 1, 3];

/// What a move can be chosen for. The model's inputs depend on the order.
#[derive(Clone, Copy)]
enum Aim {
    /// Keeping cells empty.
    Room,
    /// Equal neighbours.
    Pairs,
    /// Big tiles in the corners and along the edges.
    Corner,
    /// Lines that rise or fall all the way.
    Order,
    /// Neighbours of a like size.
    Smoothness,
    /// The most room that the next move could bring.
    NextRoom,
    /// The most order that it could bring.
    NextOrder,
    /// The most smoothness that it could bring.
    NextSmoothness,
}

impl Aim {
    const ALL: [Self; 8] = [
        Self::Room,
        Self::Pairs,
        Self::Corner,
        Self::Order,
        Self::Smoothness,
        Self::NextRoom,
        Self::NextOrder,
        Self::NextSmoothness,
    ];
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Manner {
    /// How often the player pursues each `Aim`: 0 is as often as by chance, and 1 is at every opportunity.
    pub aims: [f32; AIMS],
    /// How often the player picks each `Direction`: 0 is never, and a half is as often as by chance.
    pub leanings: [f32; 4],
}

impl Manner {
    /// Keeps the top left corner, and looks no further than the move. From `lab learners manners`.
    pub const CASUAL: Self = Self {
        aims: [0.89, -0.13, 0.86, 0.87, 0.5, 0.28, -0.1, 0.34],
        leanings: [0.97, 0.08, 0.58, 0.51],
    };
    /// A player like the casual one, who also thinks ahead.
    pub const CAREFUL: Self = Self {
        aims: [0.76, 0.05, 0.9, 0.89, 0.46, 0.52, 0.06, 0.51],
        leanings: [0.95, 0.1, 0.63, 0.44],
    };

    /// Turned, so that its own corner is where the big tiles of `board` are.
    pub fn at_home_on(self, board: &Board) -> Self {
        let mut leanings = self.leanings;
        if let Some(board) = pack(board) {
            for (direction, leaning) in anchored(board).directions.into_iter().zip(self.leanings) {
                leanings[direction] = leaning;
            }
        }
        Self { leanings, ..self }
    }

    pub fn of_game(record: &Record) -> Self {
        let (mut choices, mut game) = (Choices::default(), record.game_at(0));
        for step in record.steps() {
            if let Some(board) = pack(game.board()) {
                choices.add(board, step.direction);
            }
            game.play_listed(step.direction, Some(step.spawn));
        }
        choices.manner()
    }
}

/// How the moves that were played compare with the others that were legal.
#[derive(Default)]
pub struct Choices {
    count: f32,
    /// Beyond the mean of the legal moves: what was got for each aim, and the most that could have been.
    got: [f32; AIMS],
    possible: [f32; AIMS],
    /// How often each direction was played, and would have been by chance.
    played: [f32; 4],
    by_chance: [f32; 4],
}

impl Choices {
    pub fn add(&mut self, board: Bits, played: Direction) {
        let moves: Vec<_> = legal_moves(board)
            .map(|(direction, after)| (direction, aim_scores(after)))
            .collect();
        let Some(&(_, chosen)) = moves
            .iter()
            .find(|(direction, _)| *direction == played && moves.len() > 1)
        else {
            return;
        };
        let share = 1.0 / moves.len() as f32;
        for (aim, chosen) in chosen.into_iter().enumerate() {
            let scores = moves.iter().map(|(_, aims)| aims[aim]);
            let mean = scores.clone().sum::<f32>() * share;
            self.got[aim] += chosen - mean;
            self.possible[aim] += scores.fold(mean, f32::max) - mean;
        }
        for (direction, _) in moves {
            self.by_chance[direction as usize] += share;
        }
        self.played[played as usize] += 1.0;
        self.count += 1.0;
    }

    pub fn manner(&self) -> Manner {
        let ratio = |part: f32, whole: f32| if whole > 0.0 { part / whole } else { 0.0 };
        let trust = self.count / (self.count + PRIOR_CHOICES);
        let blend = |seen: f32, assumed: f32| trust * seen + (1.0 - trust) * assumed;
        Manner {
            aims: from_fn(|aim| {
                blend(
                    ratio(self.got[aim], self.possible[aim]),
                    Manner::CASUAL.aims[aim],
                )
            }),
            leanings: from_fn(|way| blend(ratio(self.played[way], self.by_chance[way]), 1.0) / 2.0),
        }
    }
}

/// How well a position just after a slide meets each aim.
fn aim_scores(after: Bits) -> [f32; AIMS] {
    let tidiness = |board| {
        let measures = LineMeasures::of(board);
        [
            empty_count(board),
            -f32::from(measures.disorder),
            -f32::from(measures.roughness),
        ]
    };
    let [room, order, smoothness] = tidiness(after);
    let next = legal_moves(after).map(|(_, next)| tidiness(next));
    let best = next.reduce(|best, other| from_fn(|aim| best[aim].max(other[aim])));
    let [next_room, next_order, next_smoothness] = best.unwrap_or([room, order, smoothness]);
    Aim::ALL.map(|aim| match aim {
        Aim::Room => room,
        Aim::Pairs => LineMeasures::of(after).pairs.into(),
        Aim::Corner => mean_cell_weight(after, &OUTSKIRTS),
        Aim::Order => order,
        Aim::Smoothness => smoothness,
        Aim::NextRoom => next_room,
        Aim::NextOrder => next_order,
        Aim::NextSmoothness => next_smoothness,
    })
}
