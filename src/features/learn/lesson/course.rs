//! The lessons, as data. A board is written as in a link, with its top row first.

use game2048_solver::review::Habit;

use super::tasks::{Goal, Task};

#[derive(Debug, PartialEq)]
pub(crate) struct Lesson {
    pub habit: Habit,
    pub(super) tasks: &'static [Task],
}

const fn task(board: &'static str, goal: Goal, moves: usize) -> Task {
    Task { board, goal, moves }
}

impl Lesson {
    pub const ALL: &[Self] = &[
        Self {
            habit: Habit::KeepCorner,
            tasks: &[
                task("0000 0000 0012 0620", Goal::Corner, 1),
                task("0000 0000 0340 6540", Goal::Make(7), 4),
                task("0000 0000 0135 7651", Goal::Make(8), 5),
            ],
        },
        Self {
            habit: Habit::FillRow,
            tasks: &[
                task("0000 0002 1200 8650", Goal::FullRow, 1),
                task("0000 0000 6100 8762", Goal::Make(9), 5),
                task("0001 0000 6200 8760", Goal::Make(9), 6),
            ],
        },
        Self {
            habit: Habit::MergeBigTiles,
            tasks: &[
                task("0300 0000 3103 6543", Goal::Make(7), 4),
                task("0001 0100 2334 7654", Goal::Make(8), 4),
                task("0000 0001 2234 8765", Goal::Make(9), 7),
            ],
        },
        Self {
            habit: Habit::KeepOrder,
            tasks: &[
                task("0000 0000 5100 8762", Goal::SideBySide(6, 5), 1),
                task("0000 0000 4300 8176", Goal::Free, 2),
                task("0000 0000 1060 8672", Goal::SideBySide(8, 7), 3),
            ],
        },
        Self {
            habit: Habit::MakeRoom,
            tasks: &[
                task("1122 1334 4523 7643", Goal::Room(2), 1),
                task("1213 2313 3324 8654", Goal::Room(4), 3),
                task("2112 3211 4431 8765", Goal::Room(4), 4),
            ],
        },
        Self {
            habit: Habit::CheckDanger,
            tasks: &[
                task("0000 1000 0320 0876", Goal::Corner, 1),
                task("1231 3412 5312 8743", Goal::Room(3), 4),
                task("1312 2423 3514 8134", Goal::Room(3), 5),
            ],
        },
    ];

    pub fn of(habit: Habit) -> &'static Self {
        let mut lessons = Self::ALL.iter();
        lessons
            .find(|lesson| lesson.habit == habit)
            .unwrap_or(&Self::ALL[0])
    }

    pub fn task_count(&self) -> usize {
        self.tasks.len()
    }
}
