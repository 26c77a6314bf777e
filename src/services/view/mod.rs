//! Parts of the page that several features have.

mod header;
mod level;
mod next;
mod solver;

pub(crate) use header::StudyHeader;
pub(crate) use level::LevelLine;
pub(crate) use next::NextStepButton;
pub(crate) use solver::{ExactSection, SolverProgress, Thinking};
