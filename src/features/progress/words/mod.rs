use crate::text::{Message, messages};

messages! {
    held_moves(lesson: Message, percent: u8),
    held_key_moves(lesson: Message, percent: u8),
    held_and_before(share: Message, percent: u8),
    habit_learnt(lesson: Message, games: usize),
    stage_tries(made: usize, tries: usize),
    puzzles_waiting(count: usize),
}
