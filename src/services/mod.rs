//! What the features share, and the game does without: the solver, the archive, the notebook, sharing, and the
//! messages by which one feature reaches another.

pub(crate) mod archive;
pub(crate) mod confirm;
mod context;
mod exact;
mod messages;
pub(crate) mod notes;
pub(crate) mod progress;
mod query;
mod question;
pub(crate) mod screenshot;
pub(crate) mod sharing;
pub(crate) mod solver;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod view;

pub(crate) use context::{Context, Key, ScreenModel, ViewContext};
pub(crate) use exact::Exact;
pub(crate) use messages::{Event, FeatureEffect, Navigate};
pub(crate) use query::{Query, Reply};
pub(crate) use question::{Ask, Posed};
pub(crate) use solver::{Solver, SolverStatus};
pub(crate) use view::{
    ExactSection, LevelLine, NextStepButton, SolverProgress, StudyHeader, Thinking,
};
