//! What the fragment of a link asks for.

use serde::{Deserialize, Serialize};

use super::{
    Error, MAX_MOVES, Record,
    link_text::{Pairs, read_code},
    text,
};
use crate::engine::{self, Board, Odds, Size, tile_value};

/// The most that play can add to the sum of the tiles: a 4 for each move of the longest game.
const MOST_SPAWNED: u64 = 4 * MAX_MOVES as u64;

#[derive(Clone, Debug, PartialEq)]
pub enum Link {
    Game(GameLink),
    Replay(Record, Claim),
    /// A game to beat.
    Challenge(Record, Claim),
    Reply(Box<Duel>),
    /// A game on its way to its player's other device, with the rest of what travels still sealed.
    Carry(Record, String),
    /// A date, as it was written.
    Daily(String),
}

/// A player's own word on how their game came about. It is stored with a challenge, so its fields are part of that format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Claim {
    /// `None` if the link does not say.
    pub had_help: Option<bool>,
    /// The player had played these tiles before.
    pub is_repeat: bool,
}

impl Claim {
    /// `prefix` stands before each key. The last value of a link may have other words after it.
    fn read(prefix: &str, pairs: &Pairs) -> Self {
        let word = |key| {
            let value = pairs.get(&format!("{prefix}{key}"))?;
            match value
                .split(|letter: char| !letter.is_ascii_alphabetic())
                .next()?
            {
                "yes" => Some(true),
                "no" => Some(false),
                _ => None,
            }
        };
        Self {
            had_help: word("help"),
            is_repeat: word("repeat") == Some(true),
        }
    }

    fn pairs(self, prefix: &str) -> Vec<String> {
        let pair = |key, word| format!("{prefix}{key}={}", if word { "yes" } else { "no" });
        let repeat = self.is_repeat.then(|| pair("repeat", true));
        let help = self.had_help.map(|word| pair("help", word));
        repeat.into_iter().chain(help).collect()
    }
}

/// A challenge and the game that answers it.
#[derive(Clone, Debug, PartialEq)]
pub struct Duel {
    pub challenge: Record,
    pub challenge_claim: Claim,
    pub reply: Record,
    pub reply_claim: Claim,
}

impl Duel {
    /// The fragment of the reply's link. The reply's code goes last, so that any cut is noticed.
    pub fn fragment(&self) -> String {
        [
            self.challenge_claim.pairs("answers-"),
            vec![format!("answers={}", self.challenge)],
            self.reply_claim.pairs(""),
            vec![format!("challenge={}", self.reply)],
        ]
        .concat()
        .join("&")
    }
}

/// The fragment of a link to a whole game.
pub fn replay(record: &Record, claim: Claim) -> String {
    [vec![format!("replay={record}")], claim.pairs("")]
        .concat()
        .join("&")
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct GameLink {
    pub size: Size,
    pub odds: Odds,
    pub seed: Option<u64>,
    pub board: Option<Board>,
    /// The exponent of the tile that wins. It only goes with a board.
    pub goal: Option<u8>,
    pub autoplay: bool,
    pub analysis: bool,
}

impl Link {
    /// Reads the link in an address, in a fragment with or without its `#`, or in the words around
    /// either. `None` if there is no key that is known here.
    pub fn find(text: &str) -> Option<Result<Self, Error>> {
        let mut first_fault = None;
        for pairs in Pairs::readings(text) {
            let link = match ["carry", "replay", "challenge", "daily"].map(|key| pairs.get(key)) {
                _ if pairs.is_cut() => Err(Error::CutOff { moves: 0 }),
                [Some(sealed), Some(code), ..] => {
                    read_code(code).map(|record| Self::Carry(record, text::without_spaces(sealed)))
                }
                [_, Some(code), ..] => {
                    read_code(code).map(|record| Self::Replay(record, Claim::read("", &pairs)))
                }
                [.., Some(code), _] => read_challenge(code, &pairs),
                [.., Some(date)] => Ok(Self::Daily(date.into())),
                _ => read_game(&pairs).map(Self::Game),
            };
            if link.is_ok() {
                return Some(link);
            }
            first_fault.get_or_insert(link);
        }
        first_fault
    }
}

fn read_challenge(code: &str, pairs: &Pairs) -> Result<Link, Error> {
    let record = read_code(code)?;
    check_start(record.game_at(0).board())?;
    let Some(challenge) = pairs.get("answers").map(read_code).transpose()? else {
        return Ok(Link::Challenge(record, Claim::read("", pairs)));
    };
    if challenge.start() != record.start() {
        return Err(Error::Damaged);
    }
    Ok(Link::Reply(Box::new(Duel {
        challenge,
        challenge_claim: Claim::read("answers-", pairs),
        reply: record,
        reply_claim: Claim::read("", pairs),
    })))
}

fn read_game(pairs: &Pairs) -> Result<GameLink, Error> {
    let mut link = GameLink {
        analysis: pairs.get("view") == Some("analysis"),
        ..GameLink::default()
    };
    if let Some(size) = pairs.get("size") {
        link.size = playable(size.parse())?;
    }
    if let Some(odds) = pairs.get("odds") {
        link.odds = odds.parse()?;
    }
    link.seed = pairs.get("seed").map(read_seed).transpose()?;
    if let Some(board) = pairs.get("board") {
        let board = Board::parse(link.size, board)?;
        check_start(&board)?;
        link.board = Some(board);
        link.goal = pairs.get("goal").map(read_goal).transpose()?;
    }
    if let Some(pace) = pairs.get("autoplay") {
        if !pace.eq_ignore_ascii_case("max") {
            return Err(Error::Autoplay);
        }
        link.autoplay = true;
    }
    Ok(link)
}

pub fn read_seed(text: &str) -> Result<u64, Error> {
    text.parse()
        .ok()
        .filter(|_| !text.starts_with('+'))
        .ok_or(Error::Seed)
}

fn read_goal(text: &str) -> Result<u8, Error> {
    let tile = text
        .parse::<u64>()
        .ok()
        .filter(|&tile| tile.is_power_of_two() && tile >= 4);
    tile.map(|tile| tile.ilog2() as u8).ok_or(Error::Goal)
}

/// Narrows the engine's sizes to those of the page.
pub fn playable(size: Result<Size, engine::Error>) -> Result<Size, Error> {
    match size {
        Ok(size) if size.is_playable() => Ok(size),
        Ok(_) | Err(engine::Error::SizeRange) => Err(Error::SizeRange),
        Err(error) => Err(error.into()),
    }
}

/// Whether the page can show and play a position.
pub fn check_position(board: &Board) -> Result<(), Error> {
    playable(Ok(board.size()))?;
    if board.top_exponent() == 0 {
        Err(Error::NoTiles)
    } else {
        Ok(())
    }
}

/// A replay can be played on from, which must not reach a board that cannot be read back.
pub fn check_replay_end(board: &Board) -> Result<(), Error> {
    check_position(board)?;
    if board.tile_sum() >= Board::SUM_LIMIT - MOST_SPAWNED {
        return Err(engine::Error::TilesTooLarge.into());
    }
    Ok(())
}

/// Whether a game may start from a position.
pub fn check_start(board: &Board) -> Result<(), Error> {
    check_position(board)?;
    if board.tile_sum() > Board::MAX_START_SUM {
        Err(engine::Error::TilesTooLarge.into())
    } else {
        Ok(())
    }
}

impl GameLink {
    /// What `Link::find` would give for a sound fragment that only starts a game, in far less code.
    #[doc(hidden)]
    pub fn of_address(fragment: &str) -> Option<Self> {
        let pairs = Pairs::of_address(fragment).filter(Pairs::is_link)?;
        let is_game = ["replay", "challenge", "daily"]
            .iter()
            .all(|key| pairs.get(key).is_none());
        read_game(&pairs).ok().filter(|_| is_game)
    }

    /// The fragment, without its `#`. Defaults are left out.
    pub fn fragment(&self) -> String {
        let pairs = [
            (self.size != Size::CLASSIC).then(|| format!("size={}", self.size)),
            (self.odds != Odds::Classic).then(|| format!("odds={}", self.odds.name())),
            self.board.map(|board| format!("board={board}")),
            self.goal.map(|goal| format!("goal={}", tile_value(goal))),
            self.seed.map(|seed| format!("seed={seed}")),
            self.analysis.then(|| "view=analysis".into()),
        ];
        pairs.into_iter().flatten().collect::<Vec<_>>().join("&")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn checked(cells: &str) -> Result<(), Error> {
        check_replay_end(&Board::parse(Size::new(8, 8).unwrap(), &format!("{cells:0<64}")).unwrap())
    }

    #[test]
    fn a_position_that_play_could_take_past_the_largest_board_is_refused() {
        let two_short_of_the_limit = "zyxwvutsrqponmlkjihgfedcba987654321";
        assert_eq!(
            checked(two_short_of_the_limit),
            Err(engine::Error::TilesTooLarge.into())
        );
    }

    #[test]
    fn a_position_past_the_largest_start_is_kept_while_it_has_room() {
        assert_eq!(checked("zyx1"), Ok(()));
    }
}
