use game2048_rules::engine::Direction;
use game2048_solver::{
    review::{Grade, Habit},
    tables::{Drill, Exercise},
};

use crate::text::{Fraction, Message, TileValue, messages};

messages! {

    LESSONS,
    LESSON_DONE,
    IDEA_CORNER,
    IDEA_ROW,
    IDEA_CHAIN,
    IDEA_ORDER,
    IDEA_ROOM,
    IDEA_TROUBLE,
    goal_corner(tile: TileValue),
    goal_full_row(tile: TileValue),
    goal_side_by_side(smaller: TileValue, tile: TileValue),
    GOAL_FREE,
    goal_room(cells: usize),
    task_number(number: usize, total: usize),
    lesson_limit(moves: usize),
    lesson_limit_with_corner(moves: usize, tile: TileValue),
    lesson_on_track(moves: usize),
    lesson_left_corner(tile: TileValue),
    LESSON_OUT_OF_REACH,
    TASK_DONE,
    LESSON_FINISHED,
    SHOW_ME,
    TAKE_BACK,
    NEXT,
    PUZZLES,
    FIND_BETTER_MOVE,
    puzzles_about(count: usize),
    PUZZLE_PROMPT,
    PUZZLE_NEW,
    puzzle_from_play(count: usize),
    PUZZLE_RIGHT,
    PUZZLE_WRONG,
    puzzle_fall(goal: TileValue, before: u8, after: u8),
    puzzle_also_good(played: Direction, best: Direction),
    puzzle_tally(count: usize, total: usize),

    DRILLS,
    DRILLS_ABOUT,
    DRILL_TWO_ROWS,
    DRILL_NINE_CELLS,
    DRILL_TWO_BY_FOUR,
    NEW_POSITION,
    DRILL_GOAL,
    DRILL_SHOW,
    DRILL_AFTER,
    DRILL_BEFORE,
    drill_make(tile: TileValue),
    drill_last_move(direction: Direction, grade: Grade),
    DRILL_SHIFTED,
    drill_lost(tile: TileValue),
    DRILL_SCORE,
    DRILL_RUN,
    DRILL_LONGEST_RUN,
    DRILL_SCORING,
    said_drill_score(share: Fraction),
    CHANCES_NOW,
    CHANCES_BEFORE,

    LEARN,
    HELP_RULES,
    CONTROLS,
    KEYS_MOVE,
    KEYS_MOVE_MEANING,
    KEYS_UNDO_MEANING,
    KEYS_LOOK,
    KEYS_LOOK_MEANING,
    KEYS_READ_MEANING,
    HELP_LAYOUT,
    HELP_PAD,
    HELP_CREDIT,
    DRILL_UNLUCKY,
    DRILL_CORNER_BLOCK,
}

impl From<Drill> for Message {
    fn from(drill: Drill) -> Self {
        match drill {
            Drill::TwoRows => Self::DRILL_TWO_ROWS,
            Drill::NineCells => Self::DRILL_NINE_CELLS,
            Drill::TwoByFour => Self::DRILL_TWO_BY_FOUR,
            Drill::CornerBlock => Self::DRILL_CORNER_BLOCK,
        }
    }
}

impl Message {
    /// Where tiles are locked, one of them may be the goal's size already.
    pub(super) fn drill_goal(exercise: Exercise) -> Self {
        let tile = TileValue(exercise.goal);
        match exercise.drill {
            Drill::TwoRows | Drill::NineCells | Drill::CornerBlock => Self::drill_make(tile),
            Drill::TwoByFour => Self::goal_make(tile),
        }
    }

    pub(super) fn lesson_idea(habit: Habit) -> Self {
        match habit {
            Habit::KeepCorner => Self::IDEA_CORNER,
            Habit::FillRow => Self::IDEA_ROW,
            Habit::MergeBigTiles => Self::IDEA_CHAIN,
            Habit::KeepOrder => Self::IDEA_ORDER,
            Habit::MakeRoom => Self::IDEA_ROOM,
            Habit::CheckDanger => Self::IDEA_TROUBLE,
        }
    }
}
