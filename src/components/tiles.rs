//! Tile identities. The engine's trace says where each tile went, so none is ever guessed.

use game2048_rules::engine::{Board, Origin, Size, Slide, Spawn, Turn};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Tile {
    pub id: usize,
    pub cell: u8,
    pub exponent: u8,
    pub role: Role,
}

/// What the last move did to a tile.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Role {
    Resting,
    New,
    /// The tile survived a merge, and has the new exponent.
    Merged,
    /// The tile slides under the survivor of a merge, and then goes.
    Leaving,
    /// An undo brought it back out of the merge on this cell.
    Split(u8),
}

/// Always in order of id, which only grows: Yew would re-insert a node whose order changed, and
/// that would cancel its slide.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Tiles {
    pub size: Size,
    pub list: Vec<Tile>,
    /// Counts the changes, so that the board knows which slide has landed.
    pub change: usize,
    /// The place in the list of one tile that the last change set sliding, if any.
    pub leader: Option<usize>,
    next_id: usize,
}

impl Tiles {
    /// Makes every tile anew, for a position that no move led to.
    pub fn reset(&self, board: &Board) -> Self {
        Self {
            list: Vec::new(),
            ..*self
        }
        .matching(board, Role::New)
    }

    /// Keeps the tiles that `board` has in the same place, and makes the rest with `role`.
    pub fn matching(&self, board: &Board, role: Role) -> Self {
        let mut tiles = Self {
            size: board.size(),
            ..self.next()
        };
        tiles.list.retain(|tile| {
            self.size == board.size() && board.cells()[usize::from(tile.cell)] == tile.exponent
        });
        for (cell, &exponent) in board.cells().iter().enumerate() {
            if exponent > 0 && tiles.on(cell as u8).is_none() {
                tiles.add(cell as u8, exponent, role);
            }
        }
        tiles
    }

    pub fn after(&self, slide: &Slide, spawn: Option<Spawn>) -> Self {
        let mut tiles = self.next();
        let mut journeys = vec![(0, Role::Resting); self.size.cells()];
        for (cell, origin) in slide.trace().iter().enumerate() {
            match *origin {
                Origin::Empty => {}
                Origin::Single(from) => journeys[usize::from(from)] = (cell, Role::Resting),
                Origin::Merged(first, second) => {
                    journeys[usize::from(first)] = (cell, Role::Merged);
                    journeys[usize::from(second)] = (cell, Role::Leaving);
                }
            }
        }
        for (index, tile) in tiles.list.iter_mut().enumerate() {
            let (cell, role) = journeys[usize::from(tile.cell)];
            if cell != usize::from(tile.cell) {
                tiles.leader = Some(index);
            }
            *tile = Tile {
                cell: cell as u8,
                exponent: tile.exponent + u8::from(role == Role::Merged),
                role,
                ..*tile
            };
        }
        if let Some(spawn) = spawn {
            tiles.add(spawn.cell, spawn.exponent, Role::New);
        }
        tiles
    }

    /// Plays a turn backward.
    pub fn before(&self, turn: &Turn) -> Self {
        let mut tiles = self.next();
        tiles.list.retain(|tile| tile.cell != turn.spawn.cell);
        for index in 0..tiles.list.len() {
            let Tile { cell, exponent, .. } = tiles.list[index];
            match turn.slide.trace()[usize::from(cell)] {
                Origin::Empty => {}
                Origin::Single(from) => tiles.list[index].cell = from,
                Origin::Merged(first, second) => {
                    tiles.list[index] = Tile {
                        cell: first,
                        exponent: exponent - 1,
                        ..tiles.list[index]
                    };
                    tiles.add(second, exponent - 1, Role::Split(cell));
                }
            }
            if tiles.list[index].cell != cell {
                tiles.leader = Some(index);
            }
        }
        tiles
    }

    fn on(&self, cell: u8) -> Option<&Tile> {
        self.list
            .iter()
            .find(|tile| tile.cell == cell && tile.role != Role::Leaving)
    }

    /// The last change, finished at once.
    fn next(&self) -> Self {
        let staying = self.list.iter().filter(|tile| tile.role != Role::Leaving);
        let list = staying
            .map(|&tile| Tile {
                role: Role::Resting,
                ..tile
            })
            .collect();
        Self {
            list,
            change: self.change + 1,
            leader: None,
            ..*self
        }
    }

    fn add(&mut self, cell: u8, exponent: u8, role: Role) {
        self.list.push(Tile {
            id: self.next_id,
            cell,
            exponent,
            role,
        });
        self.next_id += 1;
    }
}
