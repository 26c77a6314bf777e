use crate::text::{Message, messages};

pub(super) const ENGLISH: &str = include_str!("en.ftl");

messages! {
    pub(super),
    EXPORT_PARTIAL,
    backup_due(games: u64),
    backup_merged(games: u64, added: usize),
    backup_named(name: String),
    BACKUP_SETTINGS_DIFFER,
    USE_ITS_SETTINGS,
    backup_stopped(name: String, kept: usize, games: u64),
    replay_kept(name: String),
    link_passed_over(name: String),

    LINK_REFUSED,
    TEXT_REFUSED,
    file_refused(name: String),
    CAUSE_DATE,
    CAUSE_UNREADABLE,
    BACKUP_HAS_DELETED,
}
