//! A position that comes from a picture, and the cells of it that are in doubt.

mod view;

use std::rc::Rc;

use super::{Msg, NewTiles, Solve, SolveState};
use crate::{
    game::speech,
    reducer::Env,
    services::{
        Query, Reply,
        screenshot::{Fault, Outcome, Screenshot, Source},
    },
    text::Message,
};

pub(super) use view::{DoubtMarks, PictureButton, PictureFailure, SizeQuestion};

/// What is left of the picture that the board was read from, if any. It goes when the tiles move.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Picture {
    pub cutting: Option<Rc<str>>,
    /// The cells that the player has yet to name.
    pub doubts: Vec<usize>,
    /// The player has yet to say that the whole board was read.
    pub is_size_doubted: bool,
}

impl Picture {
    pub fn has_doubts(&self) -> bool {
        self.is_size_doubted || !self.doubts.is_empty()
    }
}

/// The last picture that was given to the tool.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Reading {
    pub source: Source,
    pub outcome: Query<Outcome>,
}

impl Reading {
    pub fn fault(&self) -> Option<Fault> {
        self.outcome.answer()?.as_ref().err().copied()
    }

    /// The value of `data-reading`.
    pub fn status(&self) -> &'static str {
        match self.outcome.answer() {
            None => "running",
            Some(Ok(_)) => "done",
            Some(Err(_)) => "failed",
        }
    }
}

impl Solve {
    pub(super) fn read_picture(&mut self, source: Source, env: &mut Env) {
        let mut outcome = Query::default();
        outcome.ask_reader(source.clone(), Msg::Read, env);
        self.reading = Some(Reading { source, outcome });
        env.notices.clear();
    }

    /// Returns whether the board has changed.
    pub(super) fn take_reading(&mut self, reply: Reply<Outcome>, env: &mut Env) -> bool {
        let outcome = self
            .reading
            .as_mut()
            .and_then(|reading| reading.outcome.take(reply));
        let Some(Ok(Screenshot { reading, cutting })) = outcome else {
            return false;
        };
        self.replace(
            SolveState::new(*reading.board, self.state.odds, NewTiles::Tapped),
            env,
        );
        env.announce(speech::position(Message::YOUR_PICTURE, &reading.board));
        self.picture = Picture {
            cutting: Some(cutting),
            doubts: reading.doubts,
            is_size_doubted: reading.is_size_doubted,
        };
        true
    }

    /// The player has gone on without it.
    pub(super) fn forget_failed_picture(&mut self) {
        self.reading.take_if(|reading| reading.fault().is_some());
    }
}
