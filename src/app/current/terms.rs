//! What a game from a link is played for: a rival's game to beat with the same tiles, or a goal tile.

use std::{cmp::Ordering, rc::Rc};

use crate::{
    app::{
        Context, Effect, current,
        dialogs::daily,
        importing,
        notices::{self, Kind, Notice},
    },
    record::{Record, Start},
    saves::{Job, NotedTerms, Row, SavedGame, Source, Terms, Win},
    text::{Message, TileValue},
};

impl Context {
    /// `had_help` is the rival's word, if the link has it.
    pub fn start_challenge(&mut self, rival: Record, had_help: Option<bool>) {
        // Today's tiles are the daily game, however a player comes to them.
        let day = self
            .open_days()
            .into_iter()
            .find(|&day| *rival.start() == daily::start_of(day));
        let source = match (rival.start().board(), day) {
            (Some(_), _) => Source::Board,
            (None, Some(day)) => Source::Daily(day.0),
            (None, None) => Source::Seed,
        };
        let is_first_try = day.is_some_and(|day| !self.has_tried(day));
        let game = self.prepare_game(source, is_first_try, Record::new(rival.start().clone()));
        let terms = Terms::Challenge {
            rival: rival.into(),
            rival_had_help: had_help,
        };
        self.start_game(game);
        self.set_terms(terms);
        if is_first_try {
            self.notices.add_news(Message::CHALLENGE_IS_DAILY);
        }
    }

    /// For a challenge from a link, which may have been sent back.
    pub fn look_up_earlier_tries(&mut self) {
        // The terms of a try from version 1 say whether it had help.
        self.read_notebook();
        self.emit(Effect::Run(Job::ListStart(
            self.game().record.start().clone(),
        )));
    }

    /// A challenge that has been sent back meets the game that it answers.
    pub(in crate::app) fn compare_earlier_try(&mut self, rows: &[Row]) {
        let game = self.game();
        let Some(Terms::Challenge {
            rival,
            rival_had_help,
        }) = self.game().terms.as_deref()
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
            if let Some(had_help) = self.notebook.had_help(&earlier.info) {
                sentences.push(who_had_help(had_help, *rival_had_help));
            }
            sentences.push(winner(points, theirs));
            let watch = importing::Action::Link(format!("replay={rival}"));
            self.tell(Notice::new(Kind::Status, sentences).offering(Message::WATCH, watch));
        }
    }

    pub fn set_goal(&mut self, goal: u8) {
        self.current.edit().info.win = Win::Ahead;
        self.set_terms(Terms::Goal(goal));
        self.say_also(Message::goal_make(TileValue(goal)));
    }

    /// A game with a goal returns to its position, with other new tiles. Any other game starts afresh.
    pub(in crate::app) fn play_again(&mut self) {
        let start = self.game().record.start().clone();
        match (self.game().terms.as_deref(), start.board()) {
            (Some(&Terms::Goal(goal)), Some(&board)) => {
                let record = Record::new(Start::from_board(board, start.odds(), self.random()));
                let game = self.prepare_game(Source::Board, false, record);
                self.start_game(game);
                self.set_goal(goal);
            }
            _ => {
                self.then(current::Action::NewGame(start.size(), start.odds()));
                self.offer_rematch();
            }
        }
    }

    /// A challenge that is not over needs no such offer, as it can be resumed.
    fn offer_rematch(&mut self) {
        if let Some(Terms::Challenge {
            rival,
            rival_had_help,
        }) = self.game().terms.as_deref()
            && self.game().position.is_over()
        {
            let rematch = current::Action::Challenge(rival.clone(), *rival_had_help);
            let notice =
                Notice::status(Message::CHALLENGE_LEFT).offering(Message::REMATCH, rematch);
            self.then(notices::Action::Show(notice.into()));
        }
    }

    fn set_terms(&mut self, terms: Terms) {
        self.current.edit().terms = Some(Rc::new(terms));
    }

    pub(in crate::app) fn look_up_terms(&mut self) {
        if self.game().may_have_noted_terms() {
            self.emit(Effect::Run(Job::FindNotedTerms(self.game().info.id)));
        }
    }

    /// They are saved with the next move. A save now would fork the game in a second tab.
    pub(in crate::app) fn take_noted_terms(&mut self, game: u64, terms: NotedTerms) {
        if game == self.game().info.id {
            terms.give_to(Rc::make_mut(&mut self.current.game));
        }
    }
}

/// The result of a challenge, in words.
pub(crate) struct HeadToHead {
    pub winner: Message,
    pub scores: Message,
    /// Whether either side had help.
    pub help: Message,
}

pub(crate) fn head_to_head(game: &SavedGame) -> Option<HeadToHead> {
    let Terms::Challenge {
        rival,
        rival_had_help,
    } = game.terms.as_deref()?
    else {
        return None;
    };
    let (points, rival) = (game.score(), rival.score());
    Some(HeadToHead {
        winner: winner(points, rival),
        scores: Message::challenge_scores(points, rival),
        help: who_had_help(game.info.had_help == Some(true), *rival_had_help),
    })
}

fn winner(points: u64, rival: u64) -> Message {
    match points.cmp(&rival) {
        Ordering::Greater => Message::CHALLENGE_WON,
        Ordering::Equal => Message::CHALLENGE_TIED,
        Ordering::Less => Message::CHALLENGE_LOST,
    }
}

fn who_had_help(player: bool, rival: Option<bool>) -> Message {
    match (player, rival) {
        (false, Some(false)) => Message::HELP_NEITHER,
        (true, Some(false)) => Message::HELP_ONLY_YOU,
        (false, Some(true)) => Message::HELP_ONLY_RIVAL,
        (true, Some(true)) => Message::HELP_BOTH,
        (false, None) => Message::HELP_NOT_YOU_RIVAL_UNKNOWN,
        (true, None) => Message::HELP_YOU_RIVAL_UNKNOWN,
    }
}
