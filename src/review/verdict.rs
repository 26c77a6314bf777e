use super::{Chance, Grade, Judgement, Reason};
use crate::{engine::Direction, solver::Basis};

/// The review of one move.
#[derive(Clone, Copy, Debug, PartialEq)]
// Only the app serialises it, for one build at a time: the layout is no promise.
#[cfg_attr(
    any(feature = "app", feature = "worker", test),
    derive(serde::Serialize, serde::Deserialize)
)]
pub struct Verdict {
    #[doc(hidden)]
    pub index: usize,
    #[doc(hidden)]
    pub judgement: Judgement,
    pub(crate) luck: f32,
    pub(crate) outlook: f32,
    /// What the solver's values rest on.
    pub(crate) basis: Basis,
    /// The move's cost as the solver sees it, which is one scale for every player.
    pub(crate) shortfall: f32,
    /// Whether the solver too finds the move clearly worse than the advised one.
    pub(crate) is_confirmed: bool,
    /// Whether it came after the top tile was made, and not too long before the end.
    pub(crate) is_in_last_stage: bool,
    /// The cost of the best of the other moves.
    pub(crate) runner_up: f32,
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

    /// The move that is advised.
    pub fn best(&self) -> Direction {
        self.judgement.best
    }

    /// How good the played move was.
    pub fn grade(&self) -> Grade {
        self.judgement.grade
    }

    /// From 0 to 1: the share of what was at stake that the move gave up. Where there is a
    /// [`chance`](Self::chance), this is its fall.
    pub fn cost(&self) -> f32 {
        self.judgement.cost
    }

    /// What the spawn after the move gave or took, in the units of [`cost`](Self::cost). Over all
    /// the spawns that could have come, it averages 0.
    pub fn luck(&self) -> f32 {
        self.luck
    }

    /// Whether it comes after the top tile was made, and not too long before the end.
    #[doc(hidden)]
    pub fn is_in_last_stage(&self) -> bool {
        self.is_in_last_stage
    }

    /// From 0 (lost) to 1: the position after the move, beside the best of those shortly before.
    /// It is an index, not a chance.
    pub fn outlook(&self) -> f32 {
        self.outlook
    }

    /// The player's chance of the next big tile, if the grade rests on that.
    pub fn chance(&self) -> Option<Chance> {
        self.judgement.chance()
    }

    /// What the solver's values for the position rest on.
    pub fn basis(&self) -> Basis {
        self.basis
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
