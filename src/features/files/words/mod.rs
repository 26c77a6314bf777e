use crate::text::{Message, messages};

messages! {
    EXPORT_PARTIAL,
    backup_due(games: u64),
    backup_merged(games: u64, added: usize),
    backup_named(name: String),
    BACKUP_SETTINGS_DIFFER,
    USE_ITS_SETTINGS,
    backup_stopped(name: String, kept: usize, games: u64),
    replay_kept(name: String),
    link_passed_over(name: String),

    TEXT_REFUSED,
    file_refused(name: String),
    CAUSE_UNREADABLE,
    BACKUP_HAS_DELETED,
}
