use crate::text::{Message, messages};

pub(super) const ENGLISH: &str = include_str!("en.ftl");

messages! {
    pub(super),
    SAID_AUTOPLAY_ON,
    SAID_AUTOPLAY_OFF,

    WHY,
    KEEP_HINTING,
    KEEP_HINTING_SPOKEN,
    REPEAT_TO_PLAY,
}
