//! Links, files and pasted text. What cannot be read changes nothing.

use std::rc::Rc;

use super::{Effect, Errand, Purpose, Screen, State};
use crate::{
    record::{
        Error, Record, Start, envelope,
        link::{GameLink, Link, check_position},
        position, read_verse, text,
    },
    saves::{Backup, BackupError, Pace, Run, Source},
};

enum Contents {
    Link(Link),
    Replay(Record, u64),
    Backup(Result<Backup, BackupError>),
}

fn contents(text: &str) -> Result<Contents, Error> {
    if let Some(backup) = Backup::read(text) {
        return Ok(Contents::Backup(backup));
    }
    if let Some(replay) = read_verse(text) {
        return replay.map(|replay| Contents::Replay(replay.record, replay.playing_ms));
    }
    let text = text::without_spaces(text);
    if let Some(link) = Link::find(&text) {
        return link.map(Contents::Link);
    }
    let record = Record::from_code(&text)?;
    check_position(record.board())?;
    Ok(Contents::Replay(record, 0))
}

impl State {
    pub(super) fn open_link(&mut self, address: &str) {
        if let Some(link) = Link::find(address) {
            self.open(link.map(Contents::Link), "That link cannot be opened");
        }
    }

    pub(super) fn open_file(&mut self, file: &[u8]) {
        self.open(text::read(file, contents), "That file cannot be opened");
    }

    /// On the analysis board, what is pasted is a position.
    pub(super) fn paste(&mut self, pasted: &str) {
        let Screen::Analysis(analysis) = &self.screen else {
            return self.open(text::read(pasted.as_bytes(), contents), "That text cannot be opened");
        };
        match position::read(pasted, analysis.board.size()) {
            Ok(board) => self.analyse(board, analysis.odds),
            Err(error) => self.refuse("That position cannot be read", &error),
        }
    }

    fn open(&mut self, contents: Result<Contents, Error>, refusal: &str) {
        match contents {
            Err(error) => self.refuse(refusal, &error),
            Ok(Contents::Backup(Err(error))) => self.refuse(refusal, &error),
            Ok(Contents::Backup(Ok(backup))) => self.emit(Effect::Shelf(Errand::Merge(Rc::new(backup)))),
            Ok(Contents::Link(Link::Game(link))) => self.open_game(&link),
            Ok(Contents::Link(Link::Replay(record))) => self.open_replay(record, 0),
            Ok(Contents::Replay(record, playing_ms)) => self.open_replay(record, playing_ms),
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
        self.begin(Run::new(self.entropy, source, ranked, Record::new(start), self.now));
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
