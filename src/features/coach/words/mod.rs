use game2048_rules::engine::Direction;

use crate::text::{Message, messages};

messages! {
    coach_plain(played: Direction, best: Direction),
    REPEAT_TO_PLAY,
}
