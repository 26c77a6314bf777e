//! The list of games.

use std::rc::Rc;

use strum::VariantArray;
use yew::prelude::*;

use super::{History, Msg};
use crate::{
    calendar::Day,
    components::{
        Button, Failure, Icon, IconButton, Note, Pick, Picture, Select, StandingLabel, use_language,
    },
    game,
    reducer::use_dispatch,
    route::Route,
    saves::{Filter, GameKey, Notebook, Order, Row, Search, Shelf, Source},
    text::{Date, Message, TileValue},
};

#[derive(Clone, PartialEq, Properties)]
pub(super) struct GamesProps {
    pub history: History,
    pub in_play: GameKey,
    pub notebook: Rc<Notebook>,
}

#[component]
pub(super) fn Games(props: &GamesProps) -> Html {
    let dispatch = use_dispatch();
    let History { search, shelf, .. } = props.history;
    let filters = Pick::each(
        Filter::VARIANTS,
        search.filter,
        dispatch.reform(move |filter| Msg::Search(Search { filter, ..search })),
    );
    let orders = Pick::each(
        Order::VARIANTS,
        search.order,
        dispatch.reform(move |order| Msg::Search(Search { order, ..search })),
    );
    let has_nothing_to_sort = search == Search::default()
        && props
            .history
            .listing
            .answer()
            .is_some_and(|listing| listing.rows.len() < 2);
    html! {
        <div class="stack">
            if shelf == Shelf::EarlierVersions {
                <Note text={Message::EARLIER_VERSIONS_ABOUT} />
            } else if shelf == Shelf::Deleted {
                <Note text={Message::RECENTLY_DELETED_ABOUT} />
            } else if !has_nothing_to_sort {
                <div class="game-search">
                    <Select label={Message::GAMES} options={filters} />
                    <Select label={Message::SORT_BY} options={orders} />
                </div>
            }
            <Rows ..props.clone() />
        </div>
    }
}

#[component]
fn Rows(
    GamesProps {
        history,
        in_play,
        notebook,
    }: &GamesProps,
) -> Html {
    let dispatch = use_dispatch();
    let Some(listing) = history.listing.answer() else {
        return html! { <Note text={Message::HISTORY_LOADING} /> };
    };
    html! {
        <>
            if listing.is_partial {
                <Failure cause={Message::HISTORY_UNREADABLE} label={Message::RETRY} onclick={dispatch.sending(Msg::Reread)} />
            } else if listing.rows.is_empty() {
                <Note text={if history.search == Search::default() { Message::HISTORY_EMPTY } else { Message::HISTORY_NO_MATCH }} />
            }
            if !listing.rows.is_empty() {
                <ul class="games">
                    for row in &listing.rows {
                        <GameRow
                            key={row.key.to_string()}
                            row={row.clone()}
                            accuracy={notebook.digest(row).map(|digest| digest.accuracy)}
                            is_starred={notebook.is_starred(row.summary.info.id)}
                            is_in_play={row.key == *in_play}
                            is_visited={Some(row.key) == history.visited}
                            is_deleted={history.shelf == Shelf::Deleted}
                        />
                    }
                </ul>
            }
            if listing.has_more {
                <Button label={Message::SHOW_MORE} onclick={dispatch.sending(Msg::ShowMore)} />
            }
            if history.shelf != Shelf::Games {
                <Button label={Message::SHOW_GAMES} onclick={dispatch.sending(Msg::ShowShelf(Shelf::Games))} />
            } else {
                if listing.has_deleted {
                    <Button label={Message::RECENTLY_DELETED} onclick={dispatch.sending(Msg::ShowShelf(Shelf::Deleted))} />
                }
                if listing.has_earlier_versions {
                    <Button label={Message::SHOW_EARLIER_VERSIONS} onclick={dispatch.sending(Msg::ShowShelf(Shelf::EarlierVersions))} />
                }
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct GameRowProps {
    row: Row,
    accuracy: Option<u8>,
    is_starred: bool,
    is_in_play: bool,
    /// The player has just come back from this game, so its row takes the focus and comes back into view.
    is_visited: bool,
    is_deleted: bool,
}

#[component]
fn GameRow(
    GameRowProps {
        row: Row { key, summary },
        accuracy,
        is_starred,
        is_in_play,
        is_visited,
        is_deleted,
    }: &GameRowProps,
) -> Html {
    let (language, dispatch) = (use_language(), use_dispatch());
    let (game, info, outcome) = (*key, summary.info, summary.outcome);
    let can_resume = info.source != Source::Replay && !summary.is_finished();
    let kind = match info.source {
        _ if *is_in_play && !summary.is_finished() => Some(Message::PLAYING_NOW),
        Source::Replay if summary.is_challenge => Some(Message::REPLY_TO_CHALLENGE),
        Source::Daily(_) => Some(Message::DAILY),
        _ => summary.is_challenge.then_some(Message::CHALLENGE),
    };
    let mut result = vec![
        Message::with_top_tile(TileValue(outcome.top)),
        Message::moves(outcome.moves),
    ];
    // A replay link has no times.
    if info.playing_ms > 0 {
        result.push(Message::duration(info.playing_ms));
    }
    let date = match info.source {
        Source::Daily(day) => Date::Utc(Day(day).start()),
        _ => Date::Local(info.played_at),
    };
    let origin = [
        Some(language.text(&Message::shape(summary.start.size(), summary.start.odds()))),
        kind.map(|kind| language.text(&kind)),
        Some(language.date(date)),
    ];
    // Looking at a game that can go on must not cost it its mark.
    let (label, open) = if summary.is_challenge && info.source == Source::Replay {
        (
            Message::SEE_RESULT,
            Msg::Open(game, Route::ChallengeResult(game)),
        )
    } else if can_resume && info.had_help != Some(true) {
        (
            Message::WATCH,
            Msg::Open(game, Route::Replay { game, at: None }),
        )
    } else {
        (
            Message::REVIEW,
            Msg::Open(game, Route::Review { game, at: None }),
        )
    };
    html! {
        <li data-game={(!is_deleted).then_some("")} data-standing={summary.standing().name()} data-points={outcome.score.to_string()}>
            <Picture board={summary.board} label={Message::LAST_POSITION} />
            <div class="about">
                <div class="outcome">
                    <h3>{ language.text(&Message::points(outcome.score)) }</h3>
                    <StandingLabel standing={summary.standing()} is_unhelped={summary.is_unhelped() && summary.is_finished()} />
                </div>
                { line_of_facts(result.iter().map(|fact| language.text(fact)).collect()) }
                { line_of_facts(origin.into_iter().flatten().collect()) }
                if let Some(accuracy) = *accuracy {
                    <p class="note"><b>{ language.text(&Message::with_accuracy(accuracy)) }</b></p>
                }
            </div>
            if *is_deleted {
                <div class="buttons">
                    <Button label={Message::RESTORE} onclick={dispatch.sending(Msg::Restore(*key))} />
                </div>
            } else {
                <IconButton icon={Icon::STAR} label={Message::STAR} onclick={dispatch.sending(Msg::Star(info.id, !is_starred))} pressed={*is_starred} />
                <div class="buttons">
                    if can_resume {
                        <Button label={Message::RESUME} onclick={dispatch.sending(game::Msg::Resume(*key))} />
                    }
                    if summary.is_challenge && summary.is_finished() && info.source.is_own() {
                        <Button label={Message::SEE_RESULT} onclick={dispatch.sending(Msg::Open(game, Route::ChallengeResult(game)))} />
                    }
                    if outcome.moves > 0 {
                        <Button class={classes!(is_visited.then_some("first-stop"))} {label} onclick={dispatch.sending(open)} />
                    }
                    <IconButton icon={Icon::BIN} label={Message::DELETE} onclick={dispatch.sending(Msg::Delete(*key))} />
                </div>
            }
        </li>
    }
}

/// A line that wraps between facts, and never within one.
fn line_of_facts(facts: Vec<String>) -> Html {
    html! {
        <p class="note">
            for (index, fact) in facts.into_iter().enumerate() {
                { if index > 0 { "\u{a0}· " } else { "" } }
                <span>{ fact }</span>
            }
        </p>
    }
}
