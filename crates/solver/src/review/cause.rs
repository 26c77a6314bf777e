//! Why a game ended.

use game2048_rules::{engine::Direction, record::Record, rounding::percent};

use super::{
    Habit, Verdict,
    lasting::{self, Lasting},
};

/// A sudden end is looked for in this many moves before it.
const LAST_MOVES: usize = 30;
/// A move that gave up this much, so near the end, ended a game that a fault of a few moves had not.
const FATAL_COST: f32 = 0.55;
const FATAL_MOVES: usize = 12;
const FEW_MOVES: usize = 24;
/// A fault that no move could avoid is put down to a bad move among this many before it.
const BLAMED_MOVES: usize = 8;
/// A strong player's error counts half as much for each of this many moves that they outlived it.
const HALF_LIFE: f32 = 150.0;

/// What ended a game. Tiles are exponents.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum Fault {
    /// The top tile left its corner, and never settled in one again.
    #[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
    CornerLeft {
        /// The top tile as it left.
        tile: u8,
    },
    /// The top tile was made away from the corners, and never settled in one.
    #[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
    NoCorner {
        /// The top tile.
        tile: u8,
    },
    /// The second largest tile stayed off the edges that meet at the top tile.
    #[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
    RowBroken {
        /// The second largest tile.
        tile: u8,
        /// The top tile.
        top: u8,
    },
    /// A small tile stayed boxed in by much larger ones.
    #[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
    Buried {
        /// The small tile.
        tile: u8,
    },
    /// Two equal big tiles stayed apart.
    #[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
    Apart {
        /// The exponent of the two equal tiles.
        tile: u8,
    },
    /// The board stayed nearly full.
    Crowded,
    /// One move lost the game.
    #[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
    Blunder {
        /// What would have avoided it.
        habit: Habit,
        /// The move's [cost](Verdict::cost), in percent.
        cost: u8,
    },
    /// The new tiles did more harm than the moves.
    Luck,
}

impl Fault {
    /// The exponents of the tiles that it names.
    #[doc(hidden)]
    pub fn tiles(self) -> Vec<u8> {
        match self {
            Self::CornerLeft { tile }
            | Self::NoCorner { tile }
            | Self::Buried { tile }
            | Self::Apart { tile } => vec![tile],
            Self::RowBroken { tile, top } => vec![tile, top],
            Self::Crowded | Self::Blunder { .. } | Self::Luck => Vec::new(),
        }
    }
}

/// Why a game ended, and since when.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Cause {
    /// What went wrong.
    pub fault: Fault,
    /// The number of the move after which it showed.
    pub began: usize,
    /// The number of the move at which the fault began, or of a bad move that left no way to avoid it.
    pub from: usize,
    /// The cells of the tiles that it is about, after the move `began`.
    pub cells: Vec<usize>,
}

impl Cause {
    /// The habit that would have avoided it. `None` for luck.
    pub fn habit(&self) -> Option<Habit> {
        Some(match self.fault {
            Fault::CornerLeft { .. } | Fault::NoCorner { .. } => Habit::KeepCorner,
            Fault::RowBroken { .. } => Habit::FillRow,
            Fault::Buried { .. } => Habit::KeepOrder,
            Fault::Apart { .. } => Habit::MergeBigTiles,
            Fault::Crowded => Habit::MakeRoom,
            Fault::Blunder { habit, .. } => habit,
            Fault::Luck => return None,
        })
    }

    fn at(number: usize, fault: Fault) -> Self {
        Self {
            fault,
            began: number,
            from: number,
            cells: Vec::new(),
        }
    }

    fn of_blunder(verdict: &Verdict) -> Self {
        let habit = verdict
            .judgement
            .fact
            .map_or(Habit::CheckDanger, |fact| fact.habit());
        Self::at(
            verdict.number(),
            Fault::Blunder {
                habit,
                cost: percent(verdict.cost()),
            },
        )
    }

    /// `verdicts` are those of the last moves, and `made_top` is the move that made the top tile.
    pub(super) fn for_learner(record: &Record, verdicts: &[Verdict], made_top: usize) -> Self {
        let lasting = lasting::worst(record);
        let is_old = lasting
            .as_ref()
            .is_some_and(|lasting| lasting.began + FEW_MOVES <= record.len());
        let fatal = costliest(last(verdicts, FATAL_MOVES))
            .filter(|verdict| verdict.cost() >= FATAL_COST && !is_old);
        if let Some(lasting) = lasting.filter(|_| fatal.is_none()) {
            return Self::of_lasting(lasting, record, verdicts, made_top);
        }
        let blunder = fatal.or(costliest(last(verdicts, LAST_MOVES)));
        blunder
            .map(Self::of_blunder)
            .unwrap_or_else(|| Self::of_no_one_move(record, verdicts))
    }

    /// A strong player's formations are their own business, so only the solver's values count.
    pub(super) fn for_expert(record: &Record, verdicts: &[Verdict]) -> Self {
        let weight = |verdict: &Verdict| {
            verdict.cost() * 0.5_f32.powf((record.len() - verdict.number()) as f32 / HALF_LIFE)
        };
        let errors = verdicts
            .iter()
            .filter(|verdict| verdict.grade().is_serious());
        let worst = errors.max_by(|one, other| weight(one).total_cmp(&weight(other)));
        worst
            .map(Self::of_blunder)
            .unwrap_or_else(|| Self::of_no_one_move(record, verdicts))
    }

    fn of_lasting(
        Lasting {
            began,
            fault,
            cells,
        }: Lasting,
        record: &Record,
        verdicts: &[Verdict],
        made_top: usize,
    ) -> Self {
        let before = *record.game_at(began - 1).board();
        if let Fault::CornerLeft { tile } = fault {
            let was_never_cornered =
                before.top_exponent() < tile || lasting::off_corner(&before).is_some();
            let is_long_ago = tile + 1 < record.board().top_exponent();
            let adrift = lasting::off_corner(record.game_at(made_top).board());
            if let Some((_, cells)) =
                adrift.filter(|_| (was_never_cornered && made_top >= began) || is_long_ago)
            {
                return Self {
                    cells,
                    ..Self::at(
                        made_top,
                        Fault::NoCorner {
                            tile: record.board().top_exponent(),
                        },
                    )
                };
            }
        }
        let mut afters = Direction::ALL
            .into_iter()
            .filter_map(|direction| before.after(direction));
        let was_forced = afters.all(|(after, _)| lasting::holds(fault, &after));
        let earlier = verdicts.iter().filter(|verdict| {
            (verdict.number()..=verdict.number() + BLAMED_MOVES).contains(&began)
        });
        let blamed = costliest(earlier).filter(|_| was_forced);
        Self {
            fault,
            began,
            from: blamed.map_or(began, Verdict::number),
            cells,
        }
    }

    fn of_no_one_move(record: &Record, verdicts: &[Verdict]) -> Self {
        let ending = || last(verdicts, LAST_MOVES);
        let (cost, luck): (f32, f32) = (
            ending().map(Verdict::cost).sum(),
            ending().map(Verdict::luck).sum(),
        );
        match ending().min_by(|one, other| one.luck().total_cmp(&other.luck())) {
            Some(unluckiest) if -luck >= cost => Self::at(unluckiest.number(), Fault::Luck),
            _ => {
                let is_crowded =
                    |&moves: &usize| lasting::holds(Fault::Crowded, record.game_at(moves).board());
                let began = (1..=record.len()).rev().take_while(is_crowded).last();
                Self::at(began.unwrap_or(record.len()), Fault::Crowded)
            }
        }
    }
}

fn last(verdicts: &[Verdict], count: usize) -> impl Iterator<Item = &Verdict> {
    verdicts[verdicts.len().saturating_sub(count)..].iter()
}

/// The worst of any mistakes and blunders.
fn costliest<'a>(verdicts: impl Iterator<Item = &'a Verdict>) -> Option<&'a Verdict> {
    let errors = verdicts.filter(|verdict| verdict.grade().is_serious());
    errors.max_by(|one, other| one.cost().total_cmp(&other.cost()))
}
