use crate::text::{Message, messages};

messages! {
    start_game(shape: Message),
    GAME_GOES_TO_HISTORY,
}
