//! A short lesson on one habit: a few positions, each with a goal.

mod course;
mod model;
mod tasks;
mod view;

pub(crate) use course::Lesson;
pub(crate) use model::{LessonAttempt, Msg};
