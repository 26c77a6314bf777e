//! What the features share, and the game does without: the solver, the archive, the notebook,
//! sharing, and the way from one feature to another. [`Feature`] says what a feature is.

mod action;
pub(crate) mod archive;
pub(crate) mod confirm;
mod exact;
mod feature;
pub(crate) mod notes;
mod query;
pub(crate) mod screenshot;
pub(crate) mod sharing;
pub(crate) mod solver;
mod view;

pub(crate) use action::{Action, Effect, Event, Route};
pub(crate) use exact::Exact;
pub(crate) use feature::{
    Context, Dialog, Feature, GameScreen, Key, MenuEntry, Opener, Scene, Screen, Shown,
};
pub(crate) use query::{Query, Reply};
pub(crate) use solver::{Solver, SolverStatus};
pub(crate) use view::{ExactSection, NextStep, SolverProgress, StudyHeader, Thinking};
