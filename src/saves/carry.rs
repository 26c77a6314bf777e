//! What Continue on another device takes along: the game in play, the bests and the streak.

use game2048_rules::record::{Error, Record, link::check_replay_end};
use serde::{Deserialize, Serialize};

use super::{Best, Category, GameInfo, Lineage, Profile, SavedGame, Source, Terms, format::Format};
use crate::calendar::Day;

const SEALED: Format<Sealed> = Format::new(1);
/// Somewhere on Earth the date is at most this many days from the player's.
const DAYS_APART: u32 = 2;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Carry {
    pub game: SavedGame,
    pub(super) bests: Vec<(Category, Best)>,
    /// The days of the streak.
    pub(super) days: Vec<u32>,
}

/// All but the game's moves, which the link has as a replay code.
#[derive(Serialize, Deserialize)]
struct Sealed {
    info: GameInfo,
    lineage: Lineage,
    terms: Option<Terms>,
    /// How many moves come before the player's place.
    place: usize,
    bests: Vec<(Category, Best)>,
    first_day: u32,
    /// One bit for each day from the first, lowest first, which is set if that day was played.
    days: Vec<u8>,
}

impl Carry {
    /// The fragment of the link.
    pub fn fragment(game: &SavedGame, profile: &Profile, today: Day) -> String {
        let streak = today.streak(&profile.days) as u32;
        let first_day = today.0.saturating_sub(streak + DAYS_APART);
        let bits = |first: u32| {
            (0..8)
                .map(|bit| u8::from(profile.days.contains(&(first + bit))) << bit)
                .sum()
        };
        let sealed = SEALED.write(&Sealed {
            info: game.info,
            lineage: game.lineage.clone(),
            terms: game.terms.as_deref().cloned(),
            place: game.position.moves(),
            bests: profile.bests.iter().collect(),
            first_day,
            days: (first_day..=today.0 + DAYS_APART)
                .step_by(8)
                .map(bits)
                .collect(),
        });
        format!("carry={sealed}&replay={}", game.record)
    }

    pub fn read(record: Record, sealed: &str) -> Result<Self, Error> {
        let Sealed {
            info,
            lineage,
            terms,
            place,
            bests,
            first_day,
            days,
        } = SEALED.read(sealed)?;
        check_replay_end(record.board())?;
        let fits = |terms: &Terms| {
            terms.is_sound()
                && terms
                    .rival()
                    .is_none_or(|rival| rival.start() == record.start())
        };
        if info.source == Source::Replay || place > record.len() || !terms.as_ref().is_none_or(fits)
        {
            return Err(Error::Damaged);
        }
        let bits = days
            .iter()
            .flat_map(|byte| (0..8).map(move |bit| byte >> bit & 1 == 1));
        Ok(Self {
            game: SavedGame {
                slot: info.id,
                info,
                terms: terms.map(Into::into),
                lineage,
                position: record.game_at(place),
                record,
            },
            bests,
            days: (first_day..=u32::MAX)
                .zip(bits)
                .filter_map(|(day, is_played)| is_played.then_some(day))
                .collect(),
        })
    }
}
