//! The flaws that a board can have, each as a player would see it. Tiles are exponents.

use game2048_rules::engine::{Board, Direction, Size};

use super::{Habit, shapes};

/// A tile is buried by neighbours that are at least this many doublings larger.
const BURIAL_DEPTH: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Flaw {
    /// The top tile is in no corner.
    OffCorner,
    /// The second largest tile shares no row or column with the top tile.
    OutOfLine,
    /// There are several of this tile, and no two of them are side by side.
    Apart(u8),
    /// A small tile has only big ones around it.
    Buried,
    /// At most an eighth of the cells are empty.
    Crowded,
}

impl Flaw {
    /// The flaws of a board that are worth telling of.
    pub fn all_on(board: &Board) -> impl Iterator<Item = Self> {
        let is_big = |tile| shapes::is_big(board, tile);
        let big_tiles = (0..=board.top_exponent()).filter(move |&tile| is_big(tile));
        let has_big_pair = shapes::cornered_top(board).is_some() && is_big(second_largest(board));
        let others = [
            is_big(board.top_exponent()).then_some(Self::OffCorner),
            has_big_pair.then_some(Self::OutOfLine),
            Some(Self::Buried),
            // A small board is crowded however well it is played.
            (board.cells().len() >= Size::CLASSIC.cells()).then_some(Self::Crowded),
        ];
        (others.into_iter().flatten())
            .chain(big_tiles.map(Self::Apart))
            .filter(|flaw| flaw.is_on(board))
    }

    pub fn habit(self) -> Habit {
        match self {
            Self::OffCorner => Habit::KeepCorner,
            Self::OutOfLine => Habit::FillRow,
            Self::Apart(_) => Habit::MergeBigTiles,
            Self::Buried => Habit::KeepOrder,
            Self::Crowded => Habit::MakeRoom,
        }
    }

    pub fn is_on(self, board: &Board) -> bool {
        self.cells(board).is_some()
    }

    /// The cells of the tiles that make the flaw. `None` if the board does not have it.
    pub fn cells(self, board: &Board) -> Option<Vec<usize>> {
        let cells_of = |tile| shapes::cells_of(board, tile).collect::<Vec<_>>();
        let top = board.top_exponent();
        match self {
            Self::OffCorner => shapes::cornered_top(board).is_none().then(|| cells_of(top)),
            Self::OutOfLine => {
                let second = second_largest(board);
                let (tops, seconds) = (cells_of(top), cells_of(second));
                let are_in_line = |one: usize, other: usize| {
                    let [one_place, other_place] =
                        [one, other].map(|cell| board.size().locate(cell));
                    one != other && (one_place.0 == other_place.0 || one_place.1 == other_place.1)
                };
                let has_partner =
                    |&top: &usize| seconds.iter().any(|&second| are_in_line(top, second));
                (second > 0 && !tops.iter().any(has_partner)).then(|| [tops, seconds].concat())
            }
            Self::Apart(tile) => Some(cells_of(tile))
                .filter(|cells| cells.len() > 1 && !shapes::are_side_by_side(board, tile, tile)),
            Self::Buried => {
                Some(buried(board).collect::<Vec<_>>()).filter(|cells| !cells.is_empty())
            }
            Self::Crowded => {
                (board.empty_cells().count() <= board.cells().len() / 8).then(Vec::new)
            }
        }
    }

    /// Whether the board that one move leaves has the flaw, where the board that another leaves does not.
    /// Both are taken before their new tile.
    pub fn tells_apart(self, played: &Board, better: &Board) -> bool {
        let room = |board: &Board| board.empty_cells().count();
        self.is_on(played)
            && match self {
                Self::Crowded => room(better) > room(played),
                _ => !self.is_on(better),
            }
    }
}

/// Whether a move leaves the big tiles with a flaw that a better move does not.
pub(super) fn spoils_formation(board: &Board, played: Direction, better: Direction) -> bool {
    let [played, better] = [played, better].map(|direction| *board.slide(direction).board());
    Flaw::all_on(&played).any(|flaw| flaw != Flaw::Crowded && flaw.tells_apart(&played, &better))
}

/// The largest tile beside the top one, which it may equal.
pub(super) fn second_largest(board: &Board) -> u8 {
    let two_largest =
        |(first, second): (u8, u8), &tile: &u8| (first.max(tile), second.max(first.min(tile)));
    board.cells().iter().fold((0, 0), two_largest).1
}

fn buried(board: &Board) -> impl Iterator<Item = usize> {
    let cells = board.cells();
    (0..cells.len()).filter(move |&cell| {
        let wall = shapes::SMALLEST_BIG.max(cells[cell] + BURIAL_DEPTH);
        cells[cell] > 0 && shapes::neighbours(board.size(), cell).all(|other| cells[other] >= wall)
    })
}
