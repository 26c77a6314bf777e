use crate::text::{Message, messages};

pub(super) const ENGLISH: &str = include_str!("en.ftl");

messages! {
    pub(super),
    challenge_shared(points: u64),
    challenge_answered(points: u64, rival: u64),

    SHARE_GAME,
    SHARE_GAME_ABOUT,
    SHARE_THIS_POSITION,
    SHARE_THIS_POSITION_ABOUT,
    SHARE_CHALLENGE,
    SHARE_CHALLENGE_ABOUT,
    A_PICTURE,
    A_PICTURE_ABOUT,
    EMBED,
    EMBED_ABOUT,
    SAVE_FOR_VERSE,
    SAVE_FOR_VERSE_ABOUT,
    NOTHING_IS_UPLOADED,

    VERSE_REFUSED,
    YOU,
    YOUR_RIVAL,
    THE_CHALLENGE,
    THE_REPLY,
    CHALLENGE_STANDS,
    REPLY_WINS,
    BOTH_HAD_HELP,
    CHALLENGE_HAD_HELP,
    REPLY_HAD_HELP,
    RESULT_ABOUT,
    OWN_CHALLENGE,
}
