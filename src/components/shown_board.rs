//! What the board is given to draw, and how that follows from each change.

use std::rc::Rc;

use game2048_rules::engine::{Board, Direction, Slide, Spawn, Turn};

use super::tiles::{Role, Tiles};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ShownBoard {
    pub position: Rc<Board>,
    pub tiles: Rc<Tiles>,
    /// The cell that is being read out or edited. It goes when the tiles move.
    pub cursor: Option<usize>,
}

impl ShownBoard {
    pub fn new(position: &Board) -> Self {
        Self {
            position: Rc::new(*position),
            tiles: Rc::new(Tiles::default().reset(position)),
            cursor: None,
        }
    }

    /// Shows a position that no move led to, with all new tiles.
    pub fn reset(&mut self, position: &Board) {
        self.show(position, self.tiles.reset(position));
    }

    /// Shows another place in the same game, without any motion.
    pub fn jump(&mut self, position: &Board) {
        self.show(position, self.tiles.matching(position, Role::Resting));
    }

    /// Shows a position in which a tile has been set by hand.
    pub fn edit(&mut self, position: &Board) {
        self.show(position, self.tiles.matching(position, Role::New));
    }

    pub fn slide(&mut self, slide: &Slide, spawn: Option<Spawn>) {
        let position = spawn.and_then(|spawn| slide.board().with_spawn(spawn));
        self.show(
            &position.unwrap_or(*slide.board()),
            self.tiles.after(slide, spawn),
        );
    }

    /// Plays a turn backward, to the position before it.
    pub fn slide_back(&mut self, turn: &Turn, position: &Board) {
        self.show(position, self.tiles.before(turn));
    }

    fn show(&mut self, position: &Board, tiles: Tiles) {
        *self = Self {
            position: Rc::new(*position),
            tiles: Rc::new(tiles),
            cursor: None,
        };
    }

    pub fn beside(&self, cell: usize, direction: Direction) -> usize {
        let size = self.position.size();
        let (row, col) = size.locate(cell);
        match direction {
            Direction::Up if row > 0 => cell - size.cols(),
            Direction::Down if row + 1 < size.rows() => cell + size.cols(),
            Direction::Left if col > 0 => cell - 1,
            Direction::Right if col + 1 < size.cols() => cell + 1,
            _ => cell,
        }
    }
}
