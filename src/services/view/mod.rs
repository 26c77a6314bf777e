//! Parts of the page that several features have.

mod header;
mod solver;

pub(crate) use header::StudyHeader;
pub(crate) use solver::{ExactSection, RoughNote, SolverProgress, Thinking};
