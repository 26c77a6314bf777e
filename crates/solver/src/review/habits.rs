//! How well a game kept a habit, and the cells that a habit is about. Neither needs the solver.

use game2048_rules::{
    engine::{Board, Direction, Odds},
    record::Record,
    rounding::percent,
};

use super::{
    Habit,
    comparing::{CROWDED, RISK_TURNS},
    flaws::Flaw,
    shapes,
};
use crate::solver::survival;

/// Chances of surviving that differ by less than this are alike.
const RISK_STEP: f64 = 0.05;

impl Habit {
    /// Whether the habit is a way to choose moves, and not a state of the board. Boards get harder as a player gets
    /// further, so such a habit is measured only on the moves where the choice mattered.
    #[doc(hidden)]
    pub fn is_a_choice(self) -> bool {
        !matches!(self, Self::KeepCorner | Self::FillRow)
    }

    /// The percentage of a game's moves that kept the habit.
    #[doc(hidden)]
    pub fn held_in(self, record: &Record) -> u8 {
        let (mut game, mut kept, mut counted) = (record.game_at(0), 0_u32, 0_u32);
        for step in record.steps() {
            let before = *game.board();
            game.play_listed(step.direction, Some(step.spawn));
            let is_kept = match self {
                Self::KeepCorner => Some(shapes::cornered_top(game.board()).is_some()),
                Self::FillRow => Some(shapes::has_full_row(game.board())),
                _ => self.is_chosen(&before, game.odds(), step.direction),
            };
            kept += u32::from(is_kept == Some(true));
            counted += u32::from(is_kept.is_some());
        }
        if counted == 0 {
            100
        } else {
            percent(kept as f32 / counted as f32)
        }
    }

    /// The percentage from which a game has held the habit. Simulated learners who make 1024 or 2048 get about there.
    #[doc(hidden)]
    pub fn enough(self) -> u8 {
        match self {
            Self::MergeBigTiles => 60,
            Self::FillRow | Self::KeepOrder => 70,
            Self::KeepCorner => 80,
            Self::CheckDanger => 85,
            Self::MakeRoom => 90,
        }
    }

    /// Whether no move was better for the habit than `played`. `None` if all were alike.
    fn is_chosen(self, board: &Board, odds: Odds, played: Direction) -> Option<bool> {
        let harm = |direction| {
            let (after, _) = board.after(direction)?;
            Some(match self {
                Self::MergeBigTiles => Flaw::all_on(&after)
                    .filter(|flaw| matches!(flaw, Flaw::Apart(_)))
                    .count(),
                Self::KeepOrder => shapes::trapped(&after).count(),
                Self::MakeRoom => usize::from(CROWDED).saturating_sub(after.empty_cells().count()),
                _ => ((1.0 - survival(&after, odds, RISK_TURNS)) / RISK_STEP) as usize,
            })
        };
        let harms = Direction::ALL.map(harm);
        let (least, most) = (harms.iter().flatten().min(), harms.iter().flatten().max());
        (least < most).then(|| harms[played as usize].as_ref() == least)
    }

    /// The cells to keep an eye on.
    #[doc(hidden)]
    pub fn cells(self, board: &Board) -> Vec<usize> {
        let room = board.empty_cells().count();
        match self {
            Self::KeepCorner => vec![shapes::home_corner(board)],
            Self::FillRow => shapes::home_line(board).unwrap_or(vec![shapes::home_corner(board)]),
            Self::MergeBigTiles => {
                let sizes = (0..=board.top_exponent()).filter(|&tile| shapes::is_big(board, tile));
                let sizes = sizes.map(|tile| shapes::cells_of(board, tile).collect::<Vec<_>>());
                sizes.filter(|cells| cells.len() > 1).flatten().collect()
            }
            Self::KeepOrder => shapes::trapped(board).collect(),
            Self::MakeRoom | Self::CheckDanger if room <= usize::from(CROWDED) => {
                board.empty_cells().collect()
            }
            Self::MakeRoom | Self::CheckDanger => Vec::new(),
        }
    }
}
