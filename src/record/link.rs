//! What the fragment of a link asks for.

use percent_encoding::percent_decode_str;

use super::{Error, Record};
use crate::engine::{self, Board, Odds, Size};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Link {
    Game(GameLink),
    Replay(Record),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct GameLink {
    pub size: Size,
    pub odds: Odds,
    pub seed: Option<u64>,
    pub board: Option<Board>,
    pub autoplay: bool,
    pub analysis: bool,
}

impl Link {
    /// Reads the link in a whole address, or in a fragment with or without its `#`. `None` if it
    /// has no key that is known here.
    pub fn find(address: &str) -> Option<Result<Self, Error>> {
        let fragment = address
            .split_once('#')
            .map_or(address, |(_, fragment)| fragment);
        let value = |wanted: &str| {
            let mut pairs = fragment.split('&').filter_map(|pair| pair.split_once('='));
            pairs
                .rfind(|(key, _)| *key == wanted)
                .map(|(_, value)| unescape(value))
        };
        if let Some(code) = value("replay") {
            return Some(Record::from_code(&code).map(Self::Replay));
        }
        let values = ["size", "odds", "seed", "board", "autoplay"].map(value);
        let analysis = value("view").is_some_and(|view| view == "analysis");
        values
            .iter()
            .any(Option::is_some)
            .then(|| read_game(values, analysis).map(Self::Game))
    }
}

fn read_game(
    [size, odds, seed, board, autoplay]: [Option<String>; 5],
    analysis: bool,
) -> Result<GameLink, Error> {
    let mut link = GameLink {
        analysis,
        ..GameLink::default()
    };
    if let Some(size) = size {
        link.size = playable(size.parse())?;
    }
    if let Some(odds) = odds {
        link.odds = odds.parse()?;
    }
    if let Some(seed) = seed {
        link.seed = Some(
            seed.parse()
                .ok()
                .filter(|_| !seed.starts_with('+'))
                .ok_or(Error::Seed)?,
        );
    }
    if let Some(board) = board {
        let board = Board::parse(link.size, &board)?;
        check_start(&board)?;
        link.board = Some(board);
    }
    if let Some(pace) = autoplay {
        link.autoplay = pace
            .eq_ignore_ascii_case("max")
            .then_some(true)
            .ok_or(Error::Autoplay)?;
    }
    Ok(link)
}

/// Narrows the engine's sizes to those of the page.
pub(crate) fn playable(size: Result<Size, engine::Error>) -> Result<Size, Error> {
    match size {
        Ok(size) if size.is_playable() => Ok(size),
        Ok(_) | Err(engine::Error::SizeRange) => Err(Error::SizeRange),
        Err(error) => Err(error.into()),
    }
}

/// Whether the page can show and play a position.
pub(crate) fn check_position(board: &Board) -> Result<(), Error> {
    playable(Ok(board.size()))?;
    if board.top_exponent() == 0 {
        Err(Error::NoTiles)
    } else {
        Ok(())
    }
}

/// Whether a game may start from a position.
pub(crate) fn check_start(board: &Board) -> Result<(), Error> {
    check_position(board)?;
    if board.tile_sum() > Board::MAX_START_SUM {
        Err(engine::Error::TilesTooLarge.into())
    } else {
        Ok(())
    }
}

/// Undoes percent escapes, which some apps add to links that they pass on.
fn unescape(value: &str) -> String {
    percent_decode_str(value).decode_utf8_lossy().trim().into()
}

impl GameLink {
    /// The fragment, without its `#`. Defaults are left out.
    pub fn fragment(&self) -> String {
        let pairs = [
            (self.size != Size::CLASSIC).then(|| format!("size={}", self.size)),
            (self.odds != Odds::Classic).then(|| format!("odds={}", self.odds.name())),
            self.board.map(|board| format!("board={board}")),
            self.seed.map(|seed| format!("seed={seed}")),
            self.analysis.then(|| "view=analysis".into()),
        ];
        pairs.into_iter().flatten().collect::<Vec<_>>().join("&")
    }
}
