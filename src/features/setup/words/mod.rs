use crate::text::{Message, messages};

messages! {
    start_game(shape: Message),
}
