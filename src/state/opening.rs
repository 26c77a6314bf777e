//! Links, files and pasted text. What cannot be read changes nothing.

use std::rc::Rc;

use super::{Effect, Errand, Purpose, Screen, State};
use crate::{
    record::{
        Contents, Error, Record, Start, envelope,
        link::{GameLink, Link, check_position},
        position, text,
    },
    saves::{Backup, BackupError, Pace, Run, Source},
};

enum Opened {
    Game(Box<Contents>),
    Backup(Result<Backup, BackupError>),
}

fn read(text: &str) -> Result<Opened, Error> {
    Backup::read(text).map_or_else(
        || Contents::read(text).map(|game| Opened::Game(game.into())),
        |backup| Ok(Opened::Backup(backup)),
    )
}

impl State {
    pub(super) fn open_link(&mut self, address: &str) {
        if let Some(link) = Link::find(address) {
            self.open(
                link.map(|link| Opened::Game(Contents::Link(link).into())),
                "That link cannot be opened",
            );
        }
    }

    pub(super) fn open_file(&mut self, file: &[u8]) {
        self.open(text::read(file, read), "That file cannot be opened");
    }

    /// On the analysis board, what is pasted is a position.
    pub(super) fn paste(&mut self, pasted: &str) {
        let Screen::Analysis(analysis) = &self.screen else {
            return self.open(
                text::read(pasted.as_bytes(), read),
                "That text cannot be opened",
            );
        };
        match position::read(pasted, analysis.board.size()) {
            Ok(board) => self.analyse(board, analysis.odds),
            Err(error) => self.refuse("That position cannot be read", &error),
        }
    }

    fn open(&mut self, opened: Result<Opened, Error>, refusal: &str) {
        let (record, playing_ms) = match opened {
            Err(error) => return self.refuse(refusal, &error),
            Ok(Opened::Backup(Err(error))) => return self.refuse(refusal, &error),
            Ok(Opened::Backup(Ok(backup))) => {
                return self.emit(Effect::Shelf(Errand::Merge(Rc::new(backup))));
            }
            Ok(Opened::Game(contents)) => match *contents {
                Contents::Link(Link::Game(link)) => return self.open_game(&link),
                Contents::Link(Link::Replay(record)) => (record, 0),
                Contents::Replay(record, playing_ms) => (record, playing_ms),
            },
        };
        match check_position(record.board()) {
            Ok(()) => self.open_replay(record, playing_ms),
            Err(error) => self.refuse(refusal, &error),
        }
    }

    fn open_game(&mut self, link: &GameLink) {
        let seed = link.seed.unwrap_or(self.entropy);
        let (start, source) = match (link.board, link.seed) {
            (Some(board), _) if link.analysis => return self.analyse(board, link.odds),
            (Some(board), _) => (Start::from_board(board, link.odds, seed), Source::Board),
            (None, Some(_)) => (Start::fresh(link.size, link.odds, seed), Source::Seed),
            (None, None) => (Start::fresh(link.size, link.odds, seed), Source::Fresh),
        };
        let ranked = source == Source::Fresh && !link.autoplay;
        self.begin(Run::new(
            self.entropy,
            source,
            ranked,
            Record::new(start),
            self.now,
        ));
        if link.autoplay && !self.run.now.is_over() {
            self.start_autoplay(Pace::Max);
        }
    }

    /// The replay joins the history, since its link is about to leave the address. Its id comes
    /// from its moves, so that opening it twice keeps it once.
    fn open_replay(&mut self, record: Record, playing_ms: u64) {
        let id = 1 << 63 | u64::from(envelope::checksum(record.to_code().as_bytes()));
        let mut run = Run::new(id, Source::Replay, false, record, self.now);
        run.notes.playing_ms = playing_ms;
        let run = Rc::new(run);
        self.emit(Effect::Shelf(Errand::Add(run.clone())));
        self.view(run, Purpose::Watch);
    }
}
