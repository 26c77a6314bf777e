use super::{
    Reason,
    grade::{Grade, Judgement, stake},
};
use crate::{
    engine::{Board, Direction},
    record::Record,
    solver::{Basis, Budget, Solver},
};

/// About a millisecond a move in a browser.
const BUDGET: Budget = Budget::nodes(12_000);
/// How quickly the outlook forgets a better position, as a share for each move.
const FORGETTING: f32 = 0.02;

/// The review of one move.
#[derive(Clone, Copy, Debug, PartialEq)]
// Only the worker's messages are serialised: the layout is no promise.
#[cfg_attr(
    any(feature = "app", feature = "worker", test),
    derive(serde::Serialize, serde::Deserialize)
)]
pub struct Verdict {
    pub(crate) index: usize,
    pub(crate) judgement: Judgement,
    pub(crate) luck: f32,
    pub(crate) outlook: f32,
}

impl Verdict {
    /// The move's number, counted from 1.
    pub fn number(&self) -> usize {
        self.index + 1
    }

    /// The move that was played.
    pub fn played(&self) -> Direction {
        self.judgement.played
    }

    /// The solver's move.
    pub fn best(&self) -> Direction {
        self.judgement.best
    }

    /// How good the played move was.
    pub fn grade(&self) -> Grade {
        self.judgement.grade
    }

    /// From 0 to 1: the share of what was at stake that the move gave up.
    pub fn cost(&self) -> f32 {
        self.judgement.cost
    }

    /// What the spawn after the move gave or took, in the units of [`cost`](Self::cost). Over all
    /// the spawns that could have come, it averages 0.
    pub fn luck(&self) -> f32 {
        self.luck
    }

    /// From 0 (lost) to 1: the position after the move, beside the best of those shortly before.
    /// It is an index, not a chance.
    pub fn outlook(&self) -> f32 {
        self.outlook
    }

    /// What the values behind the grade rest on.
    pub fn basis(&self) -> Basis {
        self.judgement.basis
    }

    /// Why the move got its grade, in plain English. The wording may change between releases.
    pub fn reason(&self) -> String {
        self.judgement.in_english()
    }

    /// Why the move got its grade, as a fact.
    pub fn why(&self) -> Reason {
        self.judgement.reason()
    }
}

/// Walks through a game, one move at a time.
#[derive(Clone, Debug)]
pub struct Reviewer {
    record: Record,
    board: Board,
    index: usize,
    /// The best value of late, and what it rests on.
    reference: (f32, Basis),
}

impl Reviewer {
    /// Starts before the first move.
    pub fn new(record: Record) -> Self {
        Self {
            board: *record.game_at(0).board(),
            record,
            index: 0,
            reference: (0.0, Basis::Exact),
        }
    }

    /// Reviews the next move, or returns `None` after the last.
    pub fn next_verdict(&mut self, solver: &mut Solver) -> Option<Verdict> {
        let (step, odds) = (self.record.step(self.index)?, self.record.start().odds());
        let ratings = solver.rate(&self.board, odds, BUDGET);
        let mut judgement = Judgement::new(&self.board, odds, &ratings, step.direction)?;
        judgement.fact = judgement.fact.map(|fact| fact.followed_by(step.spawn));
        let (after, _) = self.board.after(step.direction)?;
        let (came, expected) = solver.luck(&after, step.spawn, odds, ratings.basis());
        // A heuristic's values drift with the depth of the search, so only its own mean is a fair stake.
        let stake = if ratings.basis() == Basis::Heuristic {
            expected.max(f32::MIN_POSITIVE)
        } else {
            stake(&self.board, &ratings)
        };
        let outlook = self.outlook(came, ratings.basis(), stake);
        let verdict = Verdict {
            index: self.index,
            judgement,
            luck: (came - expected) / stake,
            outlook,
        };
        self.board = after.with_spawn(step.spawn)?;
        self.index += 1;
        Some(verdict)
    }

    /// Small falls are magnified by the same stake as the costs, and a fall to nothing gives 0.
    fn outlook(&mut self, value: f32, basis: Basis, stake: f32) -> f32 {
        let last = if self.reference.1 == basis {
            self.reference.0
        } else {
            value
        };
        let reference = value.max(last + (value - last) * FORGETTING);
        self.reference = (reference, basis);
        let kept = value / reference.max(f32::MIN_POSITIVE);
        if basis == Basis::Network {
            kept * stake / (stake + (reference - value) * kept)
        } else {
            kept
        }
    }
}
