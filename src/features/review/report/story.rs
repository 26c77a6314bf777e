//! The story of the game in words, its one next step, and the tiles that it names.

use std::rc::Rc;

use game2048_rules::engine::Board;
use game2048_solver::review::{Cause, Evidence, Fact, Fault, Habit, Role, Verdict};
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

fn is_players_own(game: &SavedGame) -> bool {
    game.info.source.is_own() && game.info.autoplay_from.is_none()
}

/// `best` is the player's best score on this board.
pub(crate) fn told(review: &Review, game: &SavedGame, best: u64) -> Vec<Message> {
    let top = game.record.board().top_exponent();
    let given = game.record.game_at(0).board().top_exponent();
    let has_won = (given + 1..=top).contains(&game.goal());
    let reach = match TileValue(top) {
        tile if !is_players_own(game) => Message::story_reached(tile),
        tile if has_won => Message::story_won(tile),
        tile if game.final_score() == best && best > 0 => Message::story_best(tile),
        tile => Message::story_made(tile),
    };
    let cause = review.ending.cause.iter().flat_map(|cause| in_words(cause));
    // A tile that the start supplied was not reached.
    (top > given)
        .then_some(reach)
        .into_iter()
        .chain(cause)
        .collect()
}

fn in_words(
    &Cause {
        fault,
        from,
        played,
        evidence,
        ..
    }: &Cause,
) -> Vec<Message> {
    match evidence {
        Evidence::Lasted { moves, of, role } => {
            let rest = of - moves;
            let measure = match fault {
                Fault::CornerLeft { .. } | Fault::NoCorner { .. } => {
                    Message::lasted_corner(rest, moves, of)
                }
                Fault::RowBroken { .. } => Message::lasted_row(rest, moves, of),
                Fault::Apart { tile } => Message::lasted_apart(rest, moves, of, TileValue(tile)),
                Fault::Buried { .. } => Message::lasted_buried(rest, moves, of),
                _ => Message::lasted_crowded(rest, moves, of),
            };
            let role = match role {
                Role::Began => Message::story_began,
                Role::Example => Message::story_example,
                Role::Preceded => Message::story_preceded,
            };
            vec![measure, role(played, from)]
        }
        Evidence::Cornered { tenths } => vec![
            Message::story_cornered(tenths.into()),
            match fault {
                Fault::CornerLeft { .. } => Message::story_left_corner(played, from),
                _ => Message::story_missed_corner(played, from),
            },
        ],
        Evidence::Ended { moves_later } => vec![Message::story_ended(moves_later, played, from)],
        Evidence::Odds { percent } => vec![Message::story_luck(from, percent)],
        Evidence::NoMistake { moves } => vec![Message::story_unclear(from, moves)],
    }
}

/// Why a move got its grade. For the story's move, that is the story's own flaw, whatever else the board shows.
pub(crate) fn reason(review: &Review, verdict: &Verdict) -> Message {
    let is_about_flaw = |cause: &&Cause| {
        matches!(
            cause.evidence,
            Evidence::Cornered { .. }
                | Evidence::Lasted {
                    role: Role::Began | Role::Example,
                    ..
                }
        )
    };
    match review.cause_at(verdict.index).filter(is_about_flaw) {
        Some(cause) if cause.habit() != verdict.judgement.fact.map(Fact::habit) => {
            Message::story_better(verdict.best())
        }
        _ => (&verdict.judgement).into(),
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct StoryProps {
    pub review: Rc<Review>,
    pub game: Rc<SavedGame>,
    pub best: u64,
    pub step: NextStep,
}

#[component]
pub(super) fn StoryCard(
    &StoryProps {
        ref review,
        ref game,
        best,
        step,
    }: &StoryProps,
) -> Html {
    let (language, dispatch) = (use_language(), use_dispatch());
    let cause = review.ending.cause.as_deref();
    let name = cause.map(|cause| cause.habit().map_or("luck", Habit::name));
    let turn = review.turn_to_try(game.position.moves());
    html! {
        <section class="story">
            <p data-cause={name} data-from={cause.map(|cause| cause.from.to_string())}>
                { language.sentences(&told(review, game, best)) }
            </p>
            if let Some(turn) = turn {
                <p class="note">{ language.text(&Message::find_better(turn.number())) }</p>
                <Button class="primary" label={Message::TRY_AGAIN} onclick={dispatch.sending(Msg::TryAgain(turn.index))} />
            } else {
                <NextStepButton class="primary" {step} />
            }
        </section>
    }
}

/// The cells of the tiles that the story speaks of, or else the reason for the next move's grade, if that is on screen.
pub(crate) fn named_cells(
    review: &Review,
    board: &Board,
    moves: usize,
    shows_reason: bool,
) -> Vec<usize> {
    let fact = review
        .verdict(moves)
        .and_then(|verdict| verdict.judgement.fact);
    match (review.cause_at(moves), fact) {
        (Some(cause), _) => cause.named.clone(),
        (None, Some(fact)) if shows_reason => fact.cells(board),
        _ => Vec::new(),
    }
}
