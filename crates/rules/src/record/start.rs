use serde::{Deserialize, Serialize};

use crate::engine::{Board, Game, Odds, Size};

/// Everything that is settled before the first move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Start {
    layout: Layout,
    odds: Odds,
    seed: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Layout {
    TwoTiles(Size),
    Given(Box<Board>),
}

impl Start {
    /// Two tiles, drawn from the seed.
    pub fn fresh(size: Size, odds: Odds, seed: u64) -> Self {
        Self {
            layout: Layout::TwoTiles(size),
            odds,
            seed,
        }
    }

    /// A given position. The seed draws the tiles that follow.
    pub fn from_board(board: Board, odds: Odds, seed: u64) -> Self {
        Self {
            layout: Layout::Given(Box::new(board)),
            odds,
            seed,
        }
    }

    /// The rows and columns.
    pub fn size(&self) -> Size {
        match &self.layout {
            Layout::TwoTiles(size) => *size,
            Layout::Given(board) => board.size(),
        }
    }

    /// How often a new tile is a 4.
    pub fn odds(&self) -> Odds {
        self.odds
    }

    /// The seed of the new tiles.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The position, if one was given.
    pub fn board(&self) -> Option<&Board> {
        match &self.layout {
            Layout::TwoTiles(_) => None,
            Layout::Given(board) => Some(board),
        }
    }

    /// The game before its first move.
    pub fn game(&self) -> Game {
        match self.board() {
            None => Game::new(self.size(), self.odds, self.seed),
            Some(board) => Game::from_board(*board, self.odds, self.seed),
        }
    }
}
