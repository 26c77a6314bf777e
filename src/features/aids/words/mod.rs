use crate::text::{Message, messages};

messages! {
    SAID_AUTOPLAY_ON,
    SAID_AUTOPLAY_OFF,

    WHY,
    KEEP_HINTING,
    KEEP_HINTING_SPOKEN,
}
