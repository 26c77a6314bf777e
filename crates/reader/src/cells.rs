//! Reads a board whose cells are drawn, in a picture that is straight.

use std::{cell::RefCell, collections::BTreeMap};

use game2048_rules::engine::{Board, Size};
use image::RgbImage;

use super::{
    Reading, Refusal,
    grid::{self, Extent},
    ink::{self, Ink},
    lattice::{self, LONGEST_LINE, Lattice, Node},
    model::Model,
    patches::{self, Area, Patch, Span},
};

/// A number that lies further than this from where the others lie in their cells may be part of a tile in motion.
const MOST_ADRIFT: f32 = 0.06;
/// With too few numbers to compare, one must lie this near to the middle of its cell.
const MOST_OFF_CENTRE: f32 = 0.12;
/// A slight mark may be a digit if it has this share of the height of one that was read.
const SPECK_TO_DIGIT: f32 = 0.7;
const FEWEST_TO_COMPARE: usize = 3;
/// Fewer cells than this are more likely buttons than a board.
const FEWEST_CELLS: usize = 8;
/// The spaces between tiles can pass for this many empty cells, on a board that draws none.
const EMPTY_BY_CHANCE: usize = 2;
/// The evidence that a 4x4 has before any of its cells is looked at.
const HEAD_START: i32 = 3;
/// Two cells whose colours differ by no more than this look the same.
const SAME_COLOUR: f32 = 4.0;
/// Only the lattices with the most members are read, which bounds the time on a busy picture.
const MOST_LATTICES: usize = 12;

#[derive(Clone, Copy)]
struct Cell {
    /// The best guess.
    exponent: u8,
    is_legible: bool,
    /// Where its number is, in shares of the cell.
    line: Option<Area>,
    /// The height of a slight mark in its middle that did not read as a number, likewise.
    speck: Option<f32>,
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

    /// How much this speaks for the cell being part of the board.
    fn evidence(self) -> i32 {
        match (self.is_legible, self.is_drawn, self.line) {
            (false, true, _) => -1,
            (false, false, _) => -2,
            (true, true, Some(_)) => 3,
            (true, true, None) => 2,
            (true, false, Some(line)) if is_centred(line) => 2,
            (true, false, _) => -1,
        }
    }
}

/// Reads the board in a picture, or the largest of several.
pub(super) fn read(picture: &RgbImage, model: &Model) -> Result<Reading, Refusal> {
    let patches = patches::find(picture);
    let mut lattices = lattice::find(&patches);
    let is_huge = |lattice: &Lattice| {
        lattice.members.len() > (LONGEST_LINE * LONGEST_LINE + LONGEST_LINE) as usize
    };
    let has_huge_grid = lattices.iter().any(is_huge);
    // Graph paper, say. One line too many may be only a title that stands in line by chance.
    lattices.retain(|lattice| Extent::around(lattice).longest_line() <= LONGEST_LINE as usize + 1);
    lattices.sort_by_key(|lattice| std::cmp::Reverse(lattice.members.len()));
    let boards = lattices.iter().take(MOST_LATTICES).filter_map(|lattice| {
        let cells = Cells {
            picture,
            model,
            lattice,
            known: RefCell::default(),
        };
        cells.board(&patches)
    });
    // A tile inside a cell makes a smaller lattice in the same place, so sizes must differ clearly.
    let largest = boards.reduce(|best, other| if other.0 > 1.3 * best.0 { other } else { best });
    let refusal = if has_huge_grid {
        Refusal::TooManyCells
    } else {
        Refusal::NoBoard
    };
    largest.map_or(Err(refusal), |(_, outcome)| outcome)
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
        // With no gaps, two like cells have no side between them. A place outside the board has one side at most.
        let has_sides =
            || grid::sides_seen(self.picture, area) >= if self.lattice.has_gaps() { 4 } else { 2 };
        let blank = || Cell {
            exponent: 0,
            is_legible: true,
            line: None,
            speck: None,
            is_drawn: is_member || has_sides(),
        };
        match ink::find(self.picture, area) {
            Ink::Blank => blank(),
            Ink::Smudge => Cell {
                exponent: 0,
                is_legible: false,
                line: None,
                speck: None,
                is_drawn: is_member,
            },
            Ink::Line {
                inputs,
                place,
                is_slight,
            } => {
                let (exponent, is_legible) = self.model.name(&inputs);
                if is_slight && !is_legible {
                    let is_central = (0..2).all(|axis| {
                        (place[axis].middle - area[axis].middle).abs()
                            < MOST_OFF_CENTRE * area[axis].len
                    });
                    return Cell {
                        speck: is_central.then(|| place[1].len / area[1].len),
                        ..blank()
                    };
                }
                // The place is given in the lattice's own cell, from which a tile in motion has strayed.
                let cell = self.lattice.cell(node);
                let line = [0, 1].map(|axis| Span {
                    middle: (place[axis].middle - cell[axis].start()) / cell[axis].len,
                    len: place[axis].len / cell[axis].len,
                });
                Cell {
                    exponent,
                    is_legible,
                    line: Some(line),
                    speck: None,
                    is_drawn: is_member || (is_legible && is_centred(line) && has_sides()),
                }
            }
        }
    }

    /// Where the cells that can be seen end, and whether that had to be guessed.
    fn drawn_extent(&self) -> (Extent, bool) {
        let is_cell = |node| self.at(node).is_drawn;
        let is_member = |node| self.lattice.members.contains_key(&node);
        let seen = Extent::around(self.lattice)
            .settled(is_cell)
            .squared(is_member);
        if seen.nodes().count() < FEWEST_CELLS / 2 || seen.longest_line() > LONGEST_LINE as usize {
            return (seen, false);
        }
        // Nearly every 2048 is 4x4, so that is tried even where some of its cells cannot be seen.
        let evidence = |extent: Extent| {
            extent
                .nodes()
                .map(|node| self.at(node).evidence())
                .sum::<i32>()
                + if [extent.len(0), extent.len(1)] == [4, 4] {
                    HEAD_START
                } else {
                    0
                }
        };
        let guesses = seen.classic_windows().chain(seen.completed(is_cell));
        let best = guesses
            .max_by_key(|&guess| evidence(guess))
            .filter(|&guess| evidence(guess) > evidence(seen));
        (best.unwrap_or(seen), best.is_some())
    }

    /// Each cell's exponent. One that cannot be read, and has the colour of the empty cells alone, is likely to be empty.
    fn guesses(&self, extent: Extent) -> Vec<u8> {
        let colour = |node| {
            let [across, down] = self.lattice.cell(node);
            ink::crop(self.picture, [across.part(0.3, 0.7), down.part(0.08, 0.16)])
                .map_or([0.0; 3], |strip| grid::mean_colour(&strip))
        };
        let guess = |node: Node| {
            let is_like = |other: Node| {
                colour(node)
                    .into_iter()
                    .zip(colour(other))
                    .all(|(one, other)| (one - other).abs() <= SAME_COLOUR)
            };
            let looks = |test: fn(Cell) -> bool| {
                extent
                    .nodes()
                    .any(|other| test(self.at(other)) && is_like(other))
            };
            let cell = self.at(node);
            if !cell.is_legible && looks(Cell::is_empty) && !looks(Cell::is_tile) {
                0
            } else {
                cell.exponent
            }
        };
        extent.nodes().map(guess).collect()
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
        let (extent, is_guessed) =
            backing.map_or_else(|| self.drawn_extent(), |backing| (backing, false));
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
        if backing.is_none()
            && ((undrawn > drawn && undrawn > tiles) || (drawn == 0 && rows != cols))
        {
            return None;
        }
        let exponents = self.guesses(extent);
        let size = Size::new(rows, cols)
            .ok()
            .filter(|size| size.cells() >= FEWEST_CELLS)?;
        let lines: Vec<Area> = cells
            .iter()
            .filter(|cell| cell.is_legible)
            .filter_map(|cell| cell.line)
            .collect();
        let is_sure = |cell: Cell| {
            cell.is_legible
                && cell.speck.is_none_or(|height| {
                    lines
                        .iter()
                        .all(|line| height < SPECK_TO_DIGIT * line[1].len)
                })
                && cell.line.is_none_or(|line| is_in_place(line, &lines))
                && (cell.is_drawn || cell.is_tile() || backing.is_some())
        };
        let reading = Reading {
            board: Board::from_cells(size, &exponents).ok()?.into(),
            doubts: (0..cells.len())
                .filter(|&cell| !is_sure(cells[cell]))
                .collect(),
            // Nearly every 2048 is square, so any other shape may be a square with a line too many or too few.
            // What passes for the backing of a larger board may be the page around a 4x4.
            is_size_doubted: rows != cols
                || is_guessed
                || (backing.is_some() && size != Size::CLASSIC && tiles < rows),
            frame: [across, down],
        };
        let is_flimsy = reading.is_size_doubted && illegible > 0 && tiles < FEWEST_TO_COMPARE;
        (!is_flimsy).then_some((covered, Ok(reading)))
    }
}

fn is_centred([across, _]: Area) -> bool {
    (across.middle - 0.5).abs() <= MOST_OFF_CENTRE
}

/// Whether a number stands in its cell as most of `lines` do: as high, and centred or flush with the same side.
fn is_in_place(line: Area, lines: &[Area]) -> bool {
    if lines.len() < FEWEST_TO_COMPARE {
        return is_centred(line) && (line[1].middle - 0.5).abs() <= MOST_OFF_CENTRE;
    }
    let is_usual = |measure: fn(&Area) -> f32, slack: f32| {
        let mut measures: Vec<f32> = lines.iter().map(measure).collect();
        measures.sort_by(f32::total_cmp);
        (measure(&line) - measures[measures.len() / 2]).abs() <= slack
    };
    // A terminal can centre a number only to half a letter.
    let slack = MOST_ADRIFT.max(0.35 * line[1].len).min(MOST_OFF_CENTRE);
    is_usual(|line| line[1].middle, MOST_ADRIFT)
        && (is_usual(|line| line[0].middle, slack)
            || is_usual(|line| line[0].start(), MOST_ADRIFT / 2.0)
            || is_usual(|line| line[0].end(), MOST_ADRIFT / 2.0))
}
