use yew::prelude::*;

use super::{Action, History};
use crate::{
    app::{
        current, navigation,
        route::{ScreenRoute, ViewerMode},
    },
    components::{Button, Icon, IconButton, Note, Picture, use_language},
    saves::{GameKey, Row, Source},
    text::{Date, Message, TileValue},
};

#[derive(PartialEq, Properties)]
pub(crate) struct HistoryProps {
    pub history: History,
    pub in_play: GameKey,
}

#[component]
pub(crate) fn HistoryView(HistoryProps { history, in_play }: &HistoryProps) -> Html {
    let Some(listing) = &history.listing else {
        return html! { <Note text={Message::HistoryLoading} /> };
    };
    html! {
        <div class="stack">
            if history.shows_earlier_versions {
                <Note text={Message::EarlierVersionsAbout} />
            } else if listing.rows.is_empty() {
                <Note text={Message::HistoryEmpty} />
            }
            if !listing.rows.is_empty() {
                <ul class="games">
                    for row in &listing.rows {
                        <GameRow key={row.key.to_string()} row={row.clone()} is_in_play={row.key == *in_play} is_visited={Some(row.key) == history.visited} />
                    }
                </ul>
            }
            if listing.has_more {
                <Button label={Message::ShowMore} action={Action::ShowMore} />
            }
            if history.shows_earlier_versions {
                <Button label={Message::ShowGames} action={Action::ShowEarlierVersions(false)} />
            } else if listing.has_earlier_versions {
                <Button label={Message::ShowEarlierVersions} action={Action::ShowEarlierVersions(true)} />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct GameRowProps {
    row: Row,
    is_in_play: bool,
    /// It takes the focus, which brings it back into view.
    is_visited: bool,
}

#[component]
fn GameRow(
    GameRowProps {
        row: Row { key, summary },
        is_in_play,
        is_visited,
    }: &GameRowProps,
) -> Html {
    let language = use_language();
    let (info, outcome) = (summary.info, summary.outcome);
    let kind = match (info.source, info.ranked) {
        _ if *is_in_play && !summary.is_finished() => Message::PlayingNow,
        (Source::Replay, _) => Message::Imported,
        (Source::Daily(_), true) => Message::Daily,
        (_, true) => Message::Ranked,
        (_, false) => Message::Practice,
    };
    let result = [
        Message::WithTopTile {
            tile: TileValue(outcome.top),
        },
        Message::Moves {
            moves: outcome.moves,
        },
        Message::duration(info.playing_ms),
    ];
    let origin = [
        language.text(&Message::shape(summary.start.size(), summary.start.odds())),
        language.text(&kind),
        language.date(Date::Local(info.played_at)),
    ];
    let view = |mode| navigation::Action::Show(ScreenRoute::viewer(mode, *key));
    html! {
        <li data-game="" data-points={outcome.score.to_string()}>
            <Picture board={summary.board} label={Message::LastPosition} />
            <div class="about">
                <h3>{ language.text(&Message::Points { points: outcome.score }) }</h3>
                <p class="note">{ result.map(|fact| language.text(&fact)).join(" · ") }</p>
                <p class="note">{ origin.join(" · ") }</p>
            </div>
            <IconButton icon={Icon::BIN} label={Message::Delete} action={Action::Delete(*key)} />
            <div class="buttons">
                if info.source != Source::Replay && !summary.is_finished() {
                    <Button label={Message::Resume} action={current::Action::Resume(*key)} />
                }
                if outcome.moves > 0 {
                    <Button class={classes!(is_visited.then_some("first-stop"))} label={Message::Replay} action={view(ViewerMode::Replay)} />
                    <Button label={Message::Review} action={view(ViewerMode::Review)} />
                }
            </div>
        </li>
    }
}
