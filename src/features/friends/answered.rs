//! What the archive knows of a challenge.

use std::rc::Rc;

use crate::{
    game::{
        Notice, Page,
        notices::Kind,
        terms::{who_had_help, winner},
    },
    record::Start,
    saves::{Row, Terms},
    services::{Action, Context, Route, archive, notes},
    text::Message,
};

pub(super) fn look_up_earlier_tries(start: Start, page: &mut Page) {
    // The terms of a try from version 1 say whether it had help.
    notes::read(page);
    archive::run(
        async move |storage| Some(Action::anywhere(storage.rows_of(&start).await, compare)),
        page,
    );
}

/// A challenge that has been sent back meets the game that it answers.
fn compare(
    rows: Rc<[Row]>,
    Context {
        play,
        notebook,
        page,
        ..
    }: &mut Context,
) {
    let game = play.game();
    let Some(Terms::Challenge {
        rival,
        rival_had_help,
    }) = game.terms.as_deref()
    else {
        return;
    };
    let tries = rows.iter().map(|row| &row.summary).filter(|summary| {
        summary.start == *game.record.start()
            && summary.info.source.is_own()
            && summary.is_finished()
    });
    if game.record.is_empty()
        && let Some(earlier) = tries.max_by_key(|summary| summary.info.played_at)
    {
        let (points, theirs) = (earlier.outcome.score, rival.score());
        let mut sentences = vec![Message::challenge_scores(points, theirs)];
        if let Some(had_help) = notebook.had_help(&earlier.info) {
            sentences.push(who_had_help(had_help, *rival_had_help));
        }
        sentences.push(winner(points, theirs));
        let watch = Route::Link(format!("replay={rival}"));
        page.tell(Notice::new(Kind::Status, sentences).offering(Message::WATCH, watch));
    }
}

/// A game of version 1 has its rival or its goal in a note.
pub(super) fn look_up_noted_terms(game: u64, page: &mut Page) {
    archive::run(
        async move |storage| {
            let terms = storage.noted_terms(game).await?;
            Some(Action::anywhere(
                (game, terms),
                |(game, terms), Context { play, .. }| play.take_noted_terms(game, terms),
            ))
        },
        page,
    );
}
