use crate::text::{Message, messages};

pub(super) const ENGLISH: &str = include_str!("en.ftl");

messages! {
    pub(super),
    start_game(shape: Message),
    GAME_GOES_TO_HISTORY,
}
