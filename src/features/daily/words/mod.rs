use crate::text::{Date, Message, messages};

messages! {
    days(days: usize),

    DAILY_GAME,
    DAILY_ABOUT,
    STREAK,
    NEXT_GAME_IN,
    daily_other_day(day: Date),
    DAILY_TODAY,
    day_played(day: Date),
    PREVIOUS_MONTH,
    NEXT_MONTH,
    DAILY_PLAY,
    DAILY_RESUME,
    SHARE_RESULT,
    daily_shared(day: Date, squares: String),
    daily_shared_streak(days: usize),
    CAUSE_DATE,
    PLAY_FROM_START,
}
