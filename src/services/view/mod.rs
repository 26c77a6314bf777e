//! Parts of the page that several features have.

mod header;
mod next;
mod solver;

pub(crate) use header::StudyHeader;
pub(crate) use next::NextStepButton;
pub(crate) use solver::{ExactSection, SolverProgress, Thinking};
