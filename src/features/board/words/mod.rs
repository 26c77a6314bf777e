use crate::{
    engine::Direction,
    text::{Message, messages},
};

pub(super) const ENGLISH: &str = include_str!("en.ftl");

messages! {
    pub(super),
    TILE_TO_PLACE,
    EMPTY_BRUSH,
    USE_MY_GAME,
    PASTE_POSITION,
    SHARE_POSITION,
    SHARE_EXERCISE,
    ratings_exact(points: u64),
    ratings_expected(points: u64),
    SOLVE_MY_BOARD,
    SOLVE_ENTERING,
    SOLVE_TYPING,
    SOLVE_NOW,
    solve_best(direction: Direction),
    solve_played(direction: Direction),
    SOLVE_OTHER,
    SOLVE_LANDING,
    SOLVE_CORRECT,
    SOLVE_START_OVER,
    NEW_TILES,
    NEW_TILES_TAPPED,
    NEW_TILES_RANDOM,

    POSITION_REFUSED,
    START_REFUSED,
    NEW_TILE,
    USE_SCREENSHOT,
    OTHER_PICTURE,
    READING_PICTURE,
    YOUR_PICTURE,
    which_tile(row: usize, column: usize),
    PICTURE_NO_BOARD,
    PICTURE_CUT_OFF,
    picture_too_large(megabytes: u64, megapixels: u64),
    PICTURE_UNREADABLE,
}
