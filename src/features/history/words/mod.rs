use crate::{
    saves::{Filter, Order},
    text::{Message, messages},
};

messages! {
    moves(moves: usize),

    CHART_MEASURE,
    TOP_TILE,

    HISTORY,
    statistics_of(shape: Message),
    IMPORT_AND_EXPORT,
    HISTORY_EMPTY,
    HISTORY_NO_MATCH,
    FILTER_ALL,
    FILTER_STARRED,
    FILTER_UNFINISHED,
    SORT_BY,
    ORDER_LATEST,
    STAR,
    with_accuracy(accuracy: u8),
    HISTORY_LOADING,
    SHOW_MORE,
    SHOW_EARLIER_VERSIONS,
    SHOW_GAMES,
    EARLIER_VERSIONS_ABOUT,
    PLAYING_NOW,
    DAILY,
    DELETE,
    UNDO_DELETE,
    GAMES,
    BEST_WITHOUT_HELP,
    FINISHED_GAMES,
    AVERAGE,
    NO_FIGURE,
    TILES_REACHED,
    FASTEST_TIMES,
    IMPORT_FILE,
    IMPORT_FILE_ABOUT,
    EXPORT_EVERYTHING,
    EXPORT_EVERYTHING_ABOUT,
    PASTE_REPLAY,
    IMPORT_LIMITS,
    GAME_DELETED,
    GAME_RESTORED,
    RECENTLY_DELETED,
    RECENTLY_DELETED_ABOUT,
    RESTORE,
    HISTORY_UNREADABLE,
    REPLY_TO_CHALLENGE,
    MORE_STATISTICS,
}

impl From<Filter> for Message {
    fn from(filter: Filter) -> Self {
        match filter {
            Filter::All => Self::FILTER_ALL,
            Filter::Starred => Self::FILTER_STARRED,
            Filter::Unhelped => Self::NO_HELP,
            Filter::Daily => Self::DAILY,
            Filter::Unfinished => Self::FILTER_UNFINISHED,
        }
    }
}

impl From<Order> for Message {
    fn from(order: Order) -> Self {
        match order {
            Order::Latest => Self::ORDER_LATEST,
            Order::Score => Self::SCORE,
            Order::Accuracy => Self::ACCURACY,
        }
    }
}
