use game2048_rules::{engine::Direction, rounding::percent};

use super::{Chance, Grade, Judgement, Reason};
use crate::solver::Basis;

/// The review of one move.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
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
    /// Whether the move was rated with the whole budget of a hint.
    pub(crate) is_confirmed: bool,
    /// Whether the move came after the top tile was made, and not too long before the end.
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

    /// The share of what was at stake that the move gave up, from 0 to 1. Where there is a [`chance`](Self::chance),
    /// this is its fall.
    pub fn cost(&self) -> f32 {
        self.judgement.cost
    }

    /// Whether there was a clearly better move, as a hint too would say.
    #[doc(hidden)]
    pub fn is_blameable(&self) -> bool {
        self.is_confirmed && !self.grade().is_sound()
    }

    /// The percentage of what was at stake that the move kept, by the solver's values.
    #[doc(hidden)]
    pub fn kept_percent(&self) -> u8 {
        percent(1.0 - self.shortfall)
    }

    /// What the spawn after the move gave or took, in the units of [`cost`](Self::cost). Over all
    /// the spawns that could have come, it averages 0.
    pub fn luck(&self) -> f32 {
        self.luck
    }

    /// Whether the move came after the top tile was made, and not too long before the end.
    #[doc(hidden)]
    pub fn is_in_last_stage(&self) -> bool {
        self.is_in_last_stage
    }

    /// An index of the position after the move, from 0 (lost) to 1, beside the best of the positions shortly before. It
    /// is not a chance.
    pub fn outlook(&self) -> f32 {
        self.outlook
    }

    /// The player's chance of the next big tile, if the review has a model of them.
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
