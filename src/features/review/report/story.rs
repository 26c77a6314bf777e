//! How far the game got, what ended it and since when, and the tiles that this names.

use std::rc::Rc;

use game2048_rules::engine::Board;
use game2048_solver::review::{Cause, Fault, Habit};
use yew::prelude::*;

use super::Review;
use crate::{
    components::{Button, use_language},
    features::review::Msg,
    reducer::use_dispatch,
    saves::{NextStep, SavedGame},
    services::NextStepButton,
    text::{Message, TileValue},
};

/// With more tiles of a size than this, marks would not show which one is meant.
const MOST_MARKED: usize = 2;

fn is_players_own(game: &SavedGame) -> bool {
    game.info.source.is_own() && game.info.autoplay_from.is_none()
}

/// `best` is the player's best score on this board.
pub(crate) fn told(review: &Review, game: &SavedGame, best: u64) -> Vec<Message> {
    let top = game.record.board().top_exponent();
    let given = game.record.game_at(0).board().top_exponent();
    let has_won = (given + 1..=top).contains(&game.goal());
    let reach = match TileValue(top) {
        tile if !is_players_own(game) || top == given => Message::story_reached(tile),
        tile if has_won => Message::story_won(tile),
        tile if game.final_score() == best && best > 0 => Message::story_best(tile),
        tile => Message::story_made(tile),
    };
    let cause = review.ending.cause.as_ref();
    let forced = cause
        .filter(|cause| cause.from < cause.began)
        .map(|cause| Message::cause_forced(cause.from));
    [Some(reach), cause.map(in_words), forced]
        .into_iter()
        .flatten()
        .collect()
}

fn in_words(&Cause { fault, began, .. }: &Cause) -> Message {
    match fault {
        Fault::CornerLeft { tile } => Message::cause_corner(began, TileValue(tile)),
        Fault::NoCorner { tile } => Message::cause_no_corner(began, TileValue(tile)),
        Fault::RowBroken { tile, top } => {
            Message::cause_row(began, TileValue(tile), TileValue(top))
        }
        Fault::Buried { tile } => Message::cause_buried(began, TileValue(tile)),
        Fault::Apart { tile } => Message::cause_apart(began, TileValue(tile)),
        Fault::Crowded => Message::cause_crowded(began),
        Fault::Blunder { .. } => Message::cause_blunder(began),
        Fault::Luck => Message::cause_luck(began),
    }
}

fn whether_held(habit: Habit, review: &Review) -> Message {
    if habit == Habit::KeepCorner && review.ending.kept_corner {
        Message::corner_held(review.progress())
    } else {
        Message::habit_slips(Message::lesson(habit), review.slips(habit))
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct StoryProps {
    pub review: Rc<Review>,
    pub game: Rc<SavedGame>,
    pub best: u64,
    /// What the player had worked on before this game.
    pub trained: Option<Habit>,
    pub step: NextStep,
}

#[component]
pub(super) fn StoryCard(
    &StoryProps {
        ref review,
        ref game,
        best,
        trained,
        step,
    }: &StoryProps,
) -> Html {
    let (language, dispatch) = (use_language(), use_dispatch());
    let cause = review.ending.cause.as_ref();
    let name = cause.map(|cause| cause.habit().map_or("luck", Habit::name));
    let turn = review
        .sequel(game.position.moves())
        .or(review.ending.sequels.first());
    html! {
        <section class="story">
            <p data-cause={name} data-from={cause.map(|cause| cause.from.to_string())}>
                { language.sentences(&told(review, game, best)) }
            </p>
            if let Some(habit) = trained.filter(|_| is_players_own(game)) {
                <p>{ language.text(&whether_held(habit, review)) }</p>
            }
            if let Some(turn) = turn {
                <p class="note">{ language.text(&Message::find_better(turn.index + 1)) }</p>
                <Button class="primary" label={Message::TRY_AGAIN} onclick={dispatch.sending(Msg::Practise)} />
            } else {
                <NextStepButton class="primary" {step} />
            }
        </section>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct NamedTilesProps {
    pub review: Rc<Review>,
    pub board: Board,
    pub moves: usize,
    /// Whether the reason for the next move's grade is on screen.
    pub shows_reason: bool,
}

/// Rings on the tiles that the story, or the reason for a grade, speaks of.
#[component]
pub(crate) fn NamedTiles(
    &NamedTilesProps {
        ref review,
        board,
        moves,
        shows_reason,
    }: &NamedTilesProps,
) -> Html {
    let cells_of = |tile: u8| {
        let cells: Vec<_> = (0..board.cells().len())
            .filter(|&cell| board.cells()[cell] == tile)
            .collect();
        if cells.len() <= MOST_MARKED {
            cells
        } else {
            Vec::new()
        }
    };
    let fact = review
        .verdict(moves)
        .and_then(|verdict| verdict.judgement.fact)
        .filter(|_| shows_reason);
    let cells = match (&review.ending.cause, fact) {
        (Some(cause), _) if cause.began == moves => cause.cells.clone(),
        (Some(cause), None) if cause.from == moves + 1 => {
            cause.fault.tiles().into_iter().flat_map(cells_of).collect()
        }
        (_, fact) => fact
            .iter()
            .flat_map(|fact| fact.tiles())
            .flat_map(cells_of)
            .collect(),
    };
    html! {
        <div class="named-tiles">
            for cell in 0..board.cells().len() {
                <div class={classes!(cells.contains(&cell).then_some("named"))}></div>
            }
        </div>
    }
}
