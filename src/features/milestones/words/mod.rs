use crate::text::{Message, TileValue, messages};

messages! {
    cheer_first_tile(tile: TileValue),
    split_first(tile: TileValue, time: Message),
    split_ahead(tile: TileValue, time: Message, gap: Message),
    split_behind(tile: TileValue, time: Message, gap: Message),
}
