//! What a challenge or a reply leads to, given the games that the player has on its tiles.

use std::rc::Rc;

use crate::{
    game::{
        Effect, Notice, Page, Wish,
        notices::Kind,
        terms::{who_had_help, winner},
    },
    record::{Record, link::Duel},
    saves::{Request, SavedGame, Terms},
    services::{Action, Context, Route, archive, notes},
    text::Message,
};

type OwnGames = Vec<Rc<SavedGame>>;

/// Whether `challenge` is `game`, as it stood when it was sent.
pub(super) fn was_sent_from(challenge: &Record, game: &SavedGame) -> bool {
    !challenge.is_empty() && game.record.common_moves(challenge) == challenge.len()
}

pub(super) fn open_challenge(rival: Box<Record>, had_help: Option<bool>, page: &mut Page) {
    // The terms of a try from version 1 say whether it had help.
    notes::read(page);
    archive::look_up_link(
        async move |storage| (storage.own_games_of(rival.start()).await, rival, had_help),
        meet_challenge,
        page,
    );
}

fn meet_challenge(
    (own, rival, had_help): (OwnGames, Box<Record>, Option<bool>),
    Context {
        play,
        notebook,
        page,
        ..
    }: &mut Context,
) {
    let tries = || own.iter().filter(|game| game.rival() == Some(&rival));
    if let Some(game) = tries().rfind(|game| !game.position.is_over()) {
        return page.then(Wish::Resume(game.key()));
    }
    if let Some(game) = tries().next() {
        return page.then(Route::result_of(game.key()));
    }
    play.start_challenge(*rival.clone(), had_help, page);
    if own.iter().any(|game| was_sent_from(&rival, game)) {
        page.notices.add_news(Message::OWN_CHALLENGE);
    } else if let Some(first) = own.iter().find(|game| game.position.is_over()) {
        // Replies were once plain challenges, which do not say what they answer.
        let (points, theirs) = (first.score(), rival.score());
        let help = notebook
            .had_help(&first.info)
            .map(|own| who_had_help(own, had_help));
        let sentences = [
            Some(Message::challenge_scores(points, theirs)),
            help,
            Some(winner(points, theirs)),
        ];
        let notice = Notice::new(Kind::Status, sentences.into_iter().flatten().collect());
        page.tell(notice.offering(Message::WATCH, Route::Link(format!("replay={rival}"))));
    }
}

pub(super) fn open_reply(duel: Box<Duel>, page: &mut Page) {
    archive::look_up_link(
        async move |storage| (storage.own_games_of(duel.reply.start()).await, duel),
        meet_reply,
        page,
    );
}

/// A friend's reply joins the history as their game, with the challenge for its rival.
fn meet_reply((own, duel): (OwnGames, Box<Duel>), Context { page, .. }: &mut Context) {
    let is_reply = |game: &&Rc<SavedGame>| {
        game.rival() == Some(&duel.challenge) && game.played() == duel.reply
    };
    if let Some(game) = own.iter().find(is_reply) {
        return page.then(Route::result_of(game.key()));
    }
    let terms = Terms::Challenge {
        rival: duel.challenge.into(),
        rival_had_help: duel.challenge_had_help,
    };
    let mut game = SavedGame::of_replay(duel.reply, Some(terms), page.now);
    game.info.had_help = duel.reply_had_help;
    page.then(Route::result_of(game.key()));
    page.emit(Effect::Store(Request::Keep(game.into())));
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
