//! What a game from a link is played for: a rival's game to beat with the same tiles, or a goal tile.

use std::{cmp::Ordering, rc::Rc};

use super::{Action, Notice, Page, Play, daily_start, new_game, open_days};
use crate::{
    record::{Record, Start},
    saves::{NotedTerms, SavedGame, Source, Terms, Win},
    text::{Message, TileValue},
};

impl Play {
    /// `had_help` is the rival's word, if the link has it.
    pub fn start_challenge(&mut self, rival: Record, had_help: Option<bool>, page: &mut Page) {
        // Today's tiles are the daily game, however a player comes to them.
        let day = open_days(page)
            .into_iter()
            .find(|&day| *rival.start() == daily_start(day));
        let source = match (rival.start().board(), day) {
            (Some(_), _) => Source::Board,
            (None, Some(day)) => Source::Daily(day.0),
            (None, None) => Source::Seed,
        };
        let is_first_try = day.is_some_and(|day| !self.has_tried(day));
        let game = new_game(
            source,
            is_first_try,
            Record::new(rival.start().clone()),
            page,
        );
        let terms = Terms::Challenge {
            rival: rival.into(),
            rival_had_help: had_help,
        };
        if !self.start(game, page) {
            return;
        }
        self.set_terms(terms);
        if is_first_try {
            page.notices.add_news(Message::CHALLENGE_IS_DAILY);
        }
    }

    pub(super) fn set_goal(&mut self, goal: u8, page: &mut Page) {
        self.current.edit().info.win = Win::Ahead;
        self.set_terms(Terms::Goal(goal));
        page.say_also(Message::goal_make(TileValue(goal)));
    }

    /// A game with a goal returns to its position, with other new tiles. Any other game starts afresh.
    pub(super) fn play_again(&mut self, page: &mut Page) {
        let start = self.game().record.start().clone();
        match (self.game().terms.as_deref(), start.board()) {
            (Some(&Terms::Goal(goal)), Some(&board)) => {
                let record = Record::new(Start::from_board(board, start.odds(), page.random()));
                let game = new_game(Source::Board, false, record, page);
                self.start(game, page);
                self.set_goal(goal, page);
            }
            _ => {
                page.then(Action::NewGame(start.size(), start.odds()));
                self.offer_rematch(page);
            }
        }
    }

    /// A challenge that is not over needs no such offer, as it can be resumed.
    fn offer_rematch(&self, page: &mut Page) {
        if let Some(Terms::Challenge {
            rival,
            rival_had_help,
        }) = self.game().terms.as_deref()
            && self.game().position.is_over()
        {
            let rematch = Action::Challenge(rival.clone(), *rival_had_help);
            let notice =
                Notice::status(Message::CHALLENGE_LEFT).offering(Message::REMATCH, rematch);
            page.then(notice);
        }
    }

    fn set_terms(&mut self, terms: Terms) {
        self.current.edit().terms = Some(Rc::new(terms));
    }

    /// They are saved with the next move. A save now would fork the game in a second tab.
    pub fn take_noted_terms(&mut self, game: u64, terms: NotedTerms) {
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

pub(crate) fn winner(points: u64, rival: u64) -> Message {
    match points.cmp(&rival) {
        Ordering::Greater => Message::CHALLENGE_WON,
        Ordering::Equal => Message::CHALLENGE_TIED,
        Ordering::Less => Message::CHALLENGE_LOST,
    }
}

pub(crate) fn who_had_help(player: bool, rival: Option<bool>) -> Message {
    match (player, rival) {
        (false, Some(false)) => Message::HELP_NEITHER,
        (true, Some(false)) => Message::HELP_ONLY_YOU,
        (false, Some(true)) => Message::HELP_ONLY_RIVAL,
        (true, Some(true)) => Message::HELP_BOTH,
        (false, None) => Message::HELP_NOT_YOU_RIVAL_UNKNOWN,
        (true, None) => Message::HELP_YOU_RIVAL_UNKNOWN,
    }
}
