//! Readers of version 1 of each format. In that version, any help turned a ranked game into practice.

use serde::Deserialize;

use super::version_2::attempt;
use crate::saves::{
    Best, Category, GameInfo, GameKey, Lineage, Note, Outcome, Row, SavedGame, Solving,
    SolvingStep, Source, Summary, Win,
    format::{self, Format, Head},
    profile::ProfileCopy,
    settings::Entries,
};
use game2048_rules::{
    engine::{Board, Size},
    record::{Error, Start, envelope::Version},
};

/// The journal's key for the settings, and the start of its keys for the bests.
pub const SETTINGS_KEY: &str = "2048.settings";
pub const BESTS_KEY: &str = "2048.best.";

/// Hands seldom keep up three moves a second. Autoplay is quicker at every speed but its slowest.
const HAND_MS: u64 = 333;
/// From the exponent of 4096, people take their time, and so the slowest speed can be told too.
const HARD_TILE: u8 = 12;
const HARD_HAND_MS: u64 = 700;
/// Fewer moves than this say nothing of who made them.
const TELLING_MOVES: usize = 50;
/// The exponent of 1024. On 4x4 and up, the solver does not lose with less.
const SOLVERS_LEAST: u8 = 10;

pub fn read_settings(text: &str) -> Result<Entries, Error> {
    const CHOICES: [(&str, &[&str]); 3] = [
        ("theme", &["system", "light", "dark", "contrast", "classic"]),
        ("motion", &["off", "fast", "normal", "slow"]),
        ("pace", &["slow", "brisk", "fast", "max"]),
    ];
    const FLAGS: [&str; 6] = ["muted", "arrows", "haptics", "letter-keys", "aids", "coach"];
    let (choices, flags): ([u8; 3], [bool; 6]) = Format::new(1).read(text)?;
    let mut entries = Entries::new();
    for ((name, values), choice) in CHOICES.into_iter().zip(choices) {
        let &value = values.get(usize::from(choice)).ok_or(Error::Damaged)?;
        entries.push((name.into(), value.into()));
    }
    entries.extend(
        FLAGS
            .into_iter()
            .zip(flags)
            .map(|(name, is_on)| (name.into(), is_on.to_string())),
    );
    Ok(entries)
}

pub fn read_best(text: &str) -> Result<(Category, Best), Error> {
    Format::<BestV1>::new(1).read(text).map(Into::into)
}

pub fn read_profile(text: &str) -> Result<ProfileCopy, Error> {
    let (settings, bests, days, in_play): (_, Vec<BestV1>, _, _) = Format::new(1).read(text)?;
    Ok(ProfileCopy {
        settings,
        bests: bests.into_iter().map(Into::into).collect(),
        days,
        in_play,
    })
}

pub fn read_row(text: &str) -> Result<Row, Error> {
    let (key, summary): (GameKey, SummaryV1) = Format::new(1).read(text)?;
    Ok(Row {
        key,
        summary: summary.into(),
    })
}

/// Versions 2 and 3 of notes only added kinds.
pub fn read_note(text: &str) -> Result<Note, Error> {
    Format::new(2)
        .or_earlier(|text| Format::new(1).read(text))
        .read(text)
}

/// A whole game of version 1 has all its moves in its head.
pub fn read_head(text: &str) -> Result<Head, Error> {
    let (summary, moves) = format::open_head::<SummaryV1>(Version(1), text)?;
    Ok(Head {
        banked: Banked(summary.banked),
        summary: summary.into(),
        lineage: Lineage::default(),
        terms: None,
        moves,
        pages: 0,
    })
}

#[derive(Deserialize)]
struct BestV1 {
    category: Category,
    ranked: bool,
    score: u64,
}

/// A practice best may be autoplay's, or from a set position, so it stands for nothing.
impl From<BestV1> for (Category, Best) {
    fn from(best: BestV1) -> Self {
        (
            best.category,
            Best::unhelped(if best.ranked { best.score } else { 0 }),
        )
    }
}

#[derive(Deserialize)]
struct SummaryV1 {
    id: u64,
    source: Source,
    ranked: bool,
    /// Where a ranked game stood when it turned into practice.
    banked: Option<Outcome>,
    win: Win,
    played_at: u64,
    playing_ms: u64,
    carried: u64,
    start: Start,
    board: Board,
    outcome: Outcome,
    length: usize,
}

impl SummaryV1 {
    /// Autoplay left no mark, so it is told by its speed.
    fn autoplay_from(&self) -> Option<usize> {
        let from = self.banked.map_or(0, |banked| banked.moves);
        let is_in_doubt = !self.ranked
            && self.source.is_own()
            && self.length.saturating_sub(from) >= TELLING_MOVES;
        let hand_ms = if self.outcome.top < HARD_TILE {
            HAND_MS
        } else {
            HARD_HAND_MS
        };
        let is_quick = self.playing_ms / hand_ms < self.length as u64;
        let was_lost_early = self.board.is_dead()
            && self.board.size().cells() >= Size::CLASSIC.cells()
            && self.outcome.top < SOLVERS_LEAST;
        (is_in_doubt && is_quick && !was_lost_early).then_some(from)
    }
}

impl From<SummaryV1> for Summary {
    fn from(old: SummaryV1) -> Self {
        let is_first_try = old.ranked || old.banked.is_some() || old.source == Source::Fresh;
        let info = GameInfo {
            id: old.id,
            source: old.source,
            attempt: attempt(is_first_try, old.source),
            had_help: is_first_try.then_some(!old.ranked),
            autoplay_from: old.autoplay_from(),
            is_autoplay_guessed: old.autoplay_from().is_some(),
            win: old.win,
            played_at: old.played_at,
            playing_ms: old.playing_ms,
            carried: old.carried,
        };
        Self {
            info,
            start: old.start,
            board: old.board,
            outcome: old.outcome,
            length: old.length,
            is_challenge: false,
        }
    }
}

/// Where a game of version 1 stood when it turned into practice, if it did.
#[derive(Clone, Copy, Default)]
pub struct Banked(Option<Outcome>);

impl Banked {
    /// Stepping back through a finished ranked game also made it practice. That was no help.
    pub fn correct(self, game: &mut SavedGame) {
        let end = (game.record.len(), game.final_score());
        if self
            .0
            .is_some_and(|banked| (banked.moves, banked.score) == end)
            && game.record.board().is_dead()
        {
            game.info.had_help = Some(false);
        }
    }
}

/// Version 1 had only the position on screen.
pub(in crate::saves) fn read_solving(text: &str) -> Result<Solving, Error> {
    let step = SolvingStep {
        place: Format::new(1).read(text)?,
        ..SolvingStep::default()
    };
    Ok(Solving {
        steps: vec![step],
        ..Solving::default()
    })
}
