//! Parts of the page that several screens have, and that know the reducer.

mod header;
mod notice;
mod solver;

pub(crate) use header::StudyHeader;
pub(crate) use notice::{Announcer, NoticeBar};
pub(crate) use solver::{ExactSection, RoughNote, SolverProgress};
