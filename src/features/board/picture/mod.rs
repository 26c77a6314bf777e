//! A position that comes from a picture, and the cells of it that are in doubt.

mod view;

use std::rc::Rc;

pub(super) use view::{DoubtMarks, DoubtQuestion, PictureButton, PictureFailure};

use super::{Action, NewTiles, Place, Solve};
use crate::{
    game::{Page, speech},
    services::{
        Query, Reply,
        screenshot::{self, Fault, Outcome, Screenshot, Source},
    },
    text::Message,
};

/// The picture that the board was read from. It goes when the tiles move.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Picture {
    pub cutting: Rc<str>,
    /// The cells that the player has yet to name. The first is being asked about.
    pub doubts: Vec<usize>,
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

    /// For `data-reading`.
    pub fn status(&self) -> &'static str {
        match self.outcome.answer() {
            None => "running",
            Some(Ok(_)) => "done",
            Some(Err(_)) => "failed",
        }
    }
}

impl Solve {
    pub(super) fn read_picture(&mut self, source: Source, page: &mut Page) {
        let mut outcome = Query::default();
        outcome.wait_for(screenshot::read(source.clone(), Action::Read, page));
        self.reading = Some(Reading { source, outcome });
        page.notices.clear();
    }

    /// Returns whether the board has changed.
    pub(super) fn take_reading(&mut self, reply: Reply<Outcome>, page: &mut Page) -> bool {
        let outcome = self
            .reading
            .as_mut()
            .and_then(|reading| reading.outcome.take(reply));
        let Some(Ok(Screenshot { reading, cutting })) = outcome else {
            return false;
        };
        self.replace(
            Place::new(*reading.board, self.place.odds, NewTiles::Tapped),
            page,
        );
        page.say(speech::position(Message::YOUR_PICTURE, &reading.board));
        let doubts = reading.doubts;
        self.picture = Some(Picture { cutting, doubts });
        true
    }

    /// The player has gone on without it.
    pub(super) fn forget_failed_picture(&mut self) {
        self.reading.take_if(|reading| reading.fault().is_some());
    }

    pub(super) fn doubts(&self) -> &[usize] {
        self.picture.as_ref().map_or(&[], |picture| &picture.doubts)
    }

    pub(super) fn ask_about(&mut self, cell: usize) {
        if let Some(picture) = &mut self.picture {
            picture.doubts.sort_by_key(|&other| (other != cell, other));
        }
    }

    pub(super) fn settle_doubt(&mut self, cell: usize) {
        if let Some(picture) = &mut self.picture {
            picture.doubts.retain(|&other| other != cell);
        }
    }
}
