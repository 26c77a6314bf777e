use crate::{
    browser::local_date,
    engine::tile_value,
    english::counted,
    saves::{Source, Summary},
    state::{Action, Errand, Panel, Purpose, State},
    ui::{
        play::shape_name,
        widgets::{Send, Tag, button, div, note, picture, tag, text},
    },
};

/// How many games are listed at first, and added by each request for more.
pub(super) const PAGE: usize = 20;

pub(super) fn panel(state: &State, count: usize, send: &Send) -> Tag {
    let mut games = state
        .games
        .iter()
        .filter(|game| game.length > 0 || game.notes.id != state.run.notes.id);
    let list = tag("ul", "games").children(
        games
            .by_ref()
            .take(count)
            .map(|game| entry(state, game, send)),
    );
    let more = games.next().map(|_| {
        button(
            send,
            "",
            "Show more",
            Action::Open(Panel::History(count + PAGE)),
        )
    });
    let is_empty = state
        .games
        .iter()
        .all(|game| game.length == 0 && game.notes.id == state.run.notes.id);
    div("stack")
        .child(if is_empty {
            note("Your games will be listed here, finished or not.")
        } else {
            list
        })
        .maybe(more)
}

fn entry(state: &State, game: &Summary, send: &Send) -> Tag {
    let Summary { notes, outcome, .. } = game;
    let kind = match (notes.source, notes.ranked) {
        _ if notes.id == state.run.notes.id => "Playing now",
        (Source::Replay, _) => "Imported",
        (Source::Daily(_), true) => "Daily",
        (_, true) => "Ranked",
        (_, false) => "Practice",
    };
    let details = format!(
        "Top tile {} · {} · {}",
        tile_value(outcome.top),
        counted(outcome.moves as u64, "move"),
        duration(notes.playing_ms)
    );
    let origin = format!(
        "{} · {kind} · {}",
        shape_name(game.start.size(), game.start.odds()),
        local_date(notes.played_at)
    );
    let open = |label, purpose| button(send, "", label, Errand::Load(notes.id, purpose).into());
    let can_resume = notes.source != Source::Replay && !game.board.is_dead();
    let resume = if notes.id == state.run.notes.id {
        button(send, "", "Resume", Action::Close)
    } else {
        open("Resume", Purpose::Resume)
    };
    let buttons = div("buttons")
        .maybe(can_resume.then_some(resume))
        .maybe((game.length > 0).then(|| open("Replay", Purpose::Watch)))
        .maybe((game.length > 0).then(|| open("Review", Purpose::Review)));
    let about = div("about")
        .child(text("h3", "", &counted(outcome.score, "point")))
        .child(note(&details))
        .child(note(&origin));
    tag("li", "")
        .child(picture(&game.board, "Its last position"))
        .child(about)
        .child(buttons)
}

fn duration(milliseconds: u64) -> String {
    match milliseconds / 1000 {
        seconds @ ..60 => format!("{seconds}\u{a0}s"),
        seconds @ ..3600 => format!("{}\u{a0}min", seconds / 60),
        seconds => format!("{}\u{a0}h {}\u{a0}min", seconds / 3600, seconds / 60 % 60),
    }
}
