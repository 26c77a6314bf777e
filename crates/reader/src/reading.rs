//! From a picture to a position.

use std::{cell::RefCell, collections::BTreeMap};

use game2048_rules::engine::{Board, Size};
use image::RgbImage;

use super::{
    Reading, Refusal,
    grid::{self, Extent},
    ink::{self, Ink},
    lattice::{self, LONGEST_LINE, Lattice, Node},
    model::{Model, NO_TILE},
    patches::{self, Patch},
};

/// A number that the model is less sure of than this is shown as a doubt.
const SURE: f32 = 0.9;
/// A number that lies further than this to one side of its cell is a doubt too, as it may be part of a tile in motion.
const MOST_OFF_CENTRE: f32 = 0.12;
/// Fewer cells than this are more likely buttons than a board.
const FEWEST_CELLS: usize = 8;
/// The spaces between tiles can pass for this many empty cells, on a board that draws none.
const EMPTY_BY_CHANCE: usize = 2;
/// Only the lattices with the most members are read, which bounds the time on a busy picture.
const MOST_LATTICES: usize = 12;

#[derive(Clone, Copy)]
struct Cell {
    /// The best guess.
    exponent: u8,
    is_legible: bool,
    is_centred: bool,
    /// Whether the cell itself can be seen. A number alone may be a score that stands in line with the board.
    is_drawn: bool,
}

impl Cell {
    fn is_empty(self) -> bool {
        self.is_legible && self.exponent == 0
    }

    fn is_tile(self) -> bool {
        self.is_legible && self.exponent > 0
    }
}

/// Reads the board in a picture, or the largest of several.
pub fn read(picture: &RgbImage) -> Result<Reading, Refusal> {
    let (patches, model) = (patches::find(picture), Model::bundled());
    let mut lattices = lattice::find(&patches);
    // Graph paper, say. One line too many may be only a title that stands in line by chance.
    lattices.retain(|lattice| Extent::around(lattice).longest_line() <= LONGEST_LINE as usize + 1);
    lattices.sort_by_key(|lattice| std::cmp::Reverse(lattice.members.len()));
    let boards = lattices.iter().take(MOST_LATTICES).filter_map(|lattice| {
        let cells = Cells {
            picture,
            model: &model,
            lattice,
            known: RefCell::default(),
        };
        cells.board(&patches)
    });
    // A tile inside a cell makes a smaller lattice in the same place, so sizes must differ clearly.
    let largest = boards.reduce(|best, other| if other.0 > 1.3 * best.0 { other } else { best });
    largest.map_or(Err(Refusal::NoBoard), |(_, outcome)| outcome)
}

/// The cells of one lattice, each read at most once.
struct Cells<'a> {
    picture: &'a RgbImage,
    model: &'a Model,
    lattice: &'a Lattice,
    known: RefCell<BTreeMap<Node, Cell>>,
}

impl Cells<'_> {
    fn at(&self, node: Node) -> Cell {
        *self
            .known
            .borrow_mut()
            .entry(node)
            .or_insert_with(|| self.read(node))
    }

    fn read(&self, node: Node) -> Cell {
        let member = self.lattice.members.get(&node);
        let area = member.copied().unwrap_or_else(|| self.lattice.cell(node));
        let is_member = member.is_some();
        let has_sides = || grid::has_sides(self.picture, area);
        match ink::find(self.picture, area) {
            Ink::Blank => Cell {
                exponent: 0,
                is_legible: true,
                is_centred: true,
                is_drawn: is_member || has_sides(),
            },
            Ink::Smudge => Cell {
                exponent: 0,
                is_legible: false,
                is_centred: false,
                is_drawn: is_member,
            },
            Ink::Line { inputs, off_centre } => {
                let chances = self.model.pass(&inputs).chances;
                let likeliest =
                    (0..NO_TILE).max_by(|&one, &other| chances[one].total_cmp(&chances[other]));
                let exponent = likeliest.unwrap_or(0);
                let (is_legible, is_centred) =
                    (chances[exponent] >= SURE, off_centre <= MOST_OFF_CENTRE);
                Cell {
                    exponent: exponent as u8,
                    is_legible,
                    is_centred,
                    is_drawn: is_member || (is_legible && is_centred && has_sides()),
                }
            }
        }
    }

    /// What comes of the lattice, with the area that it covers. `None` if it is no board.
    fn board(&self, patches: &[Patch]) -> Option<(f32, Result<Reading, Refusal>)> {
        let lattice = self.lattice;
        let empty_members = lattice
            .members
            .keys()
            .filter(|&&node| self.at(node).is_empty());
        let backing = (empty_members.count() <= EMPTY_BY_CHANCE)
            .then(|| Extent::of_backing(lattice, patches, self.picture))
            .flatten();
        let is_cell = |node| self.at(node).is_drawn;
        let extent = backing.unwrap_or_else(|| Extent::around(lattice).settled(is_cell));
        let (rows, cols) = (extent.len(1), extent.len(0));
        if extent.longest_line() > LONGEST_LINE as usize {
            return None;
        }
        let cells: Vec<Cell> = extent.nodes().map(|node| self.at(node)).collect();
        let count = |test: fn(&&Cell) -> bool| cells.iter().filter(test).count();
        let (tiles, illegible) = (count(|cell| cell.is_tile()), count(|cell| !cell.is_legible));
        if tiles == 0 || illegible > tiles || 3 * illegible > cells.len() {
            return None;
        }
        let [across, down] = extent.area(lattice);
        let covered = across.len * down.len;
        if extent.is_cut_off(lattice, patches, self.picture) {
            return Some((covered, Err(Refusal::CutOff)));
        }
        // Without a backing, only the empty cells show where a board ends, unless it is a full square.
        let (drawn, undrawn) = (
            count(|cell| cell.is_empty() && cell.is_drawn),
            count(|cell| cell.is_empty() && !cell.is_drawn),
        );
        if backing.is_none() && (undrawn > drawn || (drawn == 0 && rows != cols)) {
            return None;
        }
        let exponents: Vec<u8> = cells.iter().map(|cell| cell.exponent).collect();
        let size = Size::new(rows, cols)
            .ok()
            .filter(|size| size.cells() >= FEWEST_CELLS)?;
        let is_sure = |cell: Cell| {
            cell.is_legible
                && cell.is_centred
                && (cell.is_drawn || cell.is_tile() || backing.is_some())
        };
        let reading = Reading {
            board: Board::from_cells(size, &exponents).ok()?.into(),
            doubts: (0..cells.len())
                .filter(|&cell| !is_sure(cells[cell]))
                .collect(),
            frame: [across.start(), down.start(), across.len, down.len],
        };
        Some((covered, Ok(reading)))
    }
}
