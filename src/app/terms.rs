//! What a game from a link is played for: a rival's game to beat with the same tiles, or a goal tile.

use std::{cmp::Ordering, rc::Rc};

use super::{Context, current};
use crate::{
    record::{Record, Start},
    saves::{SavedGame, Source, Subject, Terms, Win},
    text::{Message, TileValue},
};

impl Context {
    /// `had_help` is the rival's word, if the link has it.
    pub fn start_challenge(&mut self, rival: Record, had_help: Option<bool>) {
        let source = if rival.start().board().is_some() {
            Source::Board
        } else {
            Source::Seed
        };
        let game = self.prepare_game(source, false, Record::new(rival.start().clone()));
        let terms = Terms::Challenge {
            rival: rival.into(),
            rival_had_help: had_help,
            had_help: false,
        };
        self.start_game(game);
        self.set_terms(terms);
    }

    pub fn set_goal(&mut self, goal: u8) {
        self.current.edit().info.win = Win::Ahead;
        self.set_terms(Terms::Goal(goal));
        self.say_also(Message::GoalMake {
            tile: TileValue(goal),
        });
    }

    /// An exercise returns to its position, with other new tiles. Any other game starts afresh.
    pub(super) fn play_again(&mut self) {
        let start = self.game().record.start().clone();
        match (self.current.terms.as_deref(), start.board()) {
            (Some(&Terms::Goal(goal)), Some(&board)) => {
                let record = Record::new(Start::from_board(board, start.odds(), self.random()));
                let game = self.prepare_game(Source::Board, false, record);
                self.start_game(game);
                self.set_goal(goal);
            }
            _ => self.then(current::Action::NewGame(start.size(), start.odds())),
        }
    }

    fn set_terms(&mut self, terms: Terms) {
        self.note([Subject::Terms(self.game().info.id, terms.clone())]);
        self.current.terms = Some(Rc::new(terms));
    }

    /// Only a game from a link can have terms, so no other needs the notebook.
    pub(super) fn look_up_terms(&mut self) {
        if matches!(self.game().info.source, Source::Seed | Source::Board)
            && self.current.terms.is_none()
        {
            self.read_notebook();
        }
    }

    pub(super) fn recall_terms(&mut self) {
        if let Some(terms) = self.notebook.terms(self.game().info.id) {
            self.current.terms = Some(Rc::new(terms.clone()));
        }
    }

    /// Gives the terms to the game in play's id, which has just changed.
    pub(super) fn carry_terms(&mut self) {
        if let Some(terms) = self.current.terms.clone() {
            self.set_terms(Rc::unwrap_or_clone(terms));
        }
    }

    pub fn note_help_in_challenge(&mut self) {
        if let Some(Terms::Challenge {
            rival,
            rival_had_help,
            had_help: false,
        }) = self.current.terms.as_deref().cloned()
        {
            self.set_terms(Terms::Challenge {
                rival,
                rival_had_help,
                had_help: true,
            });
        }
    }

    /// `None` for a practice game of which that is not known.
    pub fn had_help(&self, game: &SavedGame) -> Option<bool> {
        match (self.notebook.terms(game.info.id), game.info.source) {
            (Some(Terms::Challenge { had_help, .. }), _) => Some(*had_help),
            _ if game.info.ranked => Some(false),
            (_, Source::Fresh) => Some(true),
            _ => game.info.banked.map(|_| true),
        }
    }
}

/// Who won, and then the scores and whether either side had help.
pub(crate) fn head_to_head(points: u64, terms: &Terms) -> Option<(Message, Vec<Message>)> {
    let Terms::Challenge {
        rival,
        rival_had_help,
        had_help,
    } = terms
    else {
        return None;
    };
    let title = match points.cmp(&rival.score()) {
        Ordering::Greater => Message::ChallengeWon,
        Ordering::Equal => Message::ChallengeTied,
        Ordering::Less => Message::ChallengeLost,
    };
    let help = match (had_help, rival_had_help) {
        (false, Some(false)) => Message::HelpNeither,
        (true, Some(false)) => Message::HelpOnlyYou,
        (false, Some(true)) => Message::HelpOnlyRival,
        (true, Some(true)) => Message::HelpBoth,
        (false, None) => Message::HelpNotYouRivalUnknown,
        (true, None) => Message::HelpYouRivalUnknown,
    };
    Some((
        title,
        vec![
            Message::ChallengeScores {
                points,
                rival: rival.score(),
            },
            help,
        ],
    ))
}
