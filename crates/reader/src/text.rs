//! Reads a board that has no cells to go by, only numbers in rows and columns, as a terminal prints it.

use std::collections::BTreeMap;

use game2048_rules::engine::{Board, Size};
use image::RgbImage;

use super::{
    Reading, ink,
    lattice::{LONGEST_LINE, Node},
    model::Model,
    patches::{Area, Span, edges, regions},
};

/// The least step in colour at the outline of a letter.
const FAINTEST_OUTLINE: u8 = 26;
/// The heights of a digit, in pixels.
const DIGIT_HEIGHTS: std::ops::Range<f32> = 7.0..130.0;
/// A picture with more marks than this is a page of text, or a photo of something else.
const MOST_MARKS: usize = 1_500;
const MOST_NUMBERS: usize = 80;
const SHORTEST_LINE: usize = 3;
/// Where nothing marks an empty cell, it takes this many tiles to show a board.
const FEWEST_TILES: usize = 6;

#[derive(Clone, Copy)]
struct Word {
    area: Area,
    /// The likeliest tile, and whether it is sure.
    guess: (u8, bool),
}

impl Word {
    fn tile(&self) -> Option<u8> {
        let (exponent, is_sure) = self.guess;
        is_sure.then_some(exponent)
    }
}

/// Where a number may be set in its column, as a share of its width: flush right, in the middle, or flush left.
const ANCHORS: [f32; 3] = [1.0, 0.5, 0.0];

/// The words that lie on one set of rows and columns, as tiles. An empty cell's mark is 0.
struct Table {
    tiles: BTreeMap<Node, u8>,
    /// The middle of the cell at `[0, 0]`.
    origin: [f32; 2],
    pitch: [f32; 2],
    /// The height of its digits.
    height: f32,
}

pub(super) fn read(picture: &RgbImage, model: &Model) -> Option<Reading> {
    let words: Vec<Word> = words(picture)?
        .into_iter()
        .map(|area| Word {
            area,
            guess: if DIGIT_HEIGHTS.contains(&area[1].len) {
                model.name(&ink::inputs(picture, area))
            } else {
                (0, false)
            },
        })
        .collect();
    let numbers = words
        .iter()
        .filter(|word| word.tile() > Some(0))
        .take(MOST_NUMBERS);
    let tables = numbers
        .flat_map(|seed| ANCHORS.map(|anchor| Table::through(seed, anchor, &words)))
        .flatten();
    let readings = tables.filter_map(|table| Some((table.reading(&words)?, table.tiles.len())));
    let (best, _) = readings.max_by_key(|(reading, count)| {
        (
            !reading.is_size_doubted,
            *count,
            usize::MAX - reading.board.cells().len(),
        )
    })?;
    Some(best)
}

/// Joins the marks that stand side by side, at about one height.
fn words(picture: &RgbImage) -> Option<Vec<Area>> {
    let mut marks: Vec<Area> = regions(&edges(picture), |edge| edge >= FAINTEST_OUTLINE)
        .iter()
        .map(|mark| mark.area)
        .collect();
    marks.retain(|[across, down]| {
        down.len < DIGIT_HEIGHTS.end
            && across.len < 6.0 * down.len
            && across.len.min(down.len) >= 3.0
    });
    if marks.len() > MOST_MARKS {
        return None;
    }
    marks.sort_by(|one, other| one[0].start().total_cmp(&other[0].start()));
    let mut words = Vec::<Area>::new();
    for mark @ [across, down] in marks {
        let takes = |word: &&mut Area| {
            let is_inside = across.end() <= word[0].end()
                && (down.middle - word[1].middle).abs() < word[1].len / 2.0
                && down.len < word[1].len
                && word[1].len < 4.0 * down.len;
            let is_level = (down.middle - word[1].middle).abs() < 0.2 * down.len
                && (down.len - word[1].len).abs() < 0.25 * down.len;
            is_inside || (is_level && across.start() - word[0].end() < 0.4 * down.len)
        };
        match words.iter_mut().rev().find(takes) {
            Some(word) => *word = [0, 1].map(|axis| word[axis].joined(mark[axis])),
            None => words.push(mark),
        }
    }
    Some(words)
}

impl Table {
    /// The fullest table in which `seed` stands.
    fn through(seed: &Word, anchor: f32, words: &[Word]) -> Option<Self> {
        let height = seed.area[1].len;
        let place = |word: &Word| {
            [
                word.area[0].start() + anchor * word.area[0].len,
                word.area[1].middle,
            ]
        };
        let as_tile = |word: &Word| match word.area[1].len / height {
            // Longer numbers may be set smaller.
            0.68..1.47 => word.tile(),
            // A dot or a dash.
            ..0.5 if word.area[0].len < height => Some(0),
            _ => None,
        };
        let apart = |word: &Word| [0, 1].map(|axis| place(word)[axis] - place(seed)[axis]);
        let mut entries: Vec<([f32; 2], u8)> = words
            .iter()
            .filter_map(|word| Some((apart(word), as_tile(word)?)))
            .collect();
        let slack = 0.55 * height;
        // The nearest entries in the seed's row and in its column give the spacing.
        let [across, down] = [0, 1].map(|axis| {
            let in_line = entries
                .iter()
                .filter(|(apart, _)| apart[1 - axis].abs() < slack && apart[axis].abs() > height);
            in_line.map(|(apart, _)| apart[axis].abs()).reduce(f32::min)
        });
        let mut table = Self {
            tiles: BTreeMap::new(),
            origin: place(seed),
            pitch: [across?, down?],
            height,
        };
        entries.sort_by(|(one, _), (other, _)| {
            one[0].hypot(one[1]).total_cmp(&other[0].hypot(other[1]))
        });
        for (apart, tile) in entries {
            let node = [0, 1].map(|axis| (apart[axis] / table.pitch[axis]).round() as i32);
            let is_in_place = (0..2)
                .all(|axis| (apart[axis] - node[axis] as f32 * table.pitch[axis]).abs() < slack);
            let is_near = table
                .tiles
                .keys()
                .all(|other| (0..2).all(|axis| (other[axis] - node[axis]).abs() < LONGEST_LINE));
            let touches = table
                .tiles
                .keys()
                .any(|other| (0..2).all(|axis| (other[axis] - node[axis]).abs() <= 1));
            if is_in_place && touches && !is_near && tile > 0 {
                return None;
            }
            if is_in_place && is_near && (touches || table.tiles.is_empty()) {
                table.tiles.entry(node).or_insert(tile);
                // A far number gives the spacing more exactly than a near one.
                for axis in (0..2).filter(|&axis| tile > 0 && node[axis].abs() > 1) {
                    table.pitch[axis] = apart[axis] / node[axis] as f32;
                }
            }
        }
        table.origin[0] += 0.6 * (0.5 - anchor) * table.pitch[0];
        Some(table)
    }

    /// The indices of the rows or the columns. Where empty cells are marked, a line that is mostly missing is not one.
    fn lines(&self, axis: usize, has_marks: bool) -> Vec<i32> {
        let mut counts = BTreeMap::<i32, usize>::new();
        self.tiles
            .keys()
            .for_each(|node| *counts.entry(node[axis]).or_default() += 1);
        let fullest = counts.values().copied().max().unwrap_or(0);
        counts
            .into_iter()
            .filter(|&(_, count)| !has_marks || 2 * count > fullest)
            .map(|(index, _)| index)
            .collect()
    }

    fn reading(&self, words: &[Word]) -> Option<Reading> {
        let count = self.tiles.values().filter(|&&tile| tile > 0).count();
        let has_marks = self.tiles.len() - count >= 2;
        let [cols, rows] = [0, 1].map(|axis| self.lines(axis, has_marks));
        let size = Size::new(rows.len(), cols.len())
            .ok()
            .filter(|_| rows.len().min(cols.len()) >= SHORTEST_LINE)?;
        let nodes: Vec<Node> = rows
            .iter()
            .flat_map(|&row| cols.iter().map(move |&col| [col, row]))
            .collect();
        let cell = |node: Node| {
            [0, 1].map(|axis| Span {
                middle: self.origin[axis] + node[axis] as f32 * self.pitch[axis],
                len: self.pitch[axis],
            })
        };
        // A bar between two columns is narrow, and any other word of a digit's height may be a tile.
        let writing = |node: Node| {
            let holds = |word: &Word| {
                (0..2).all(|axis| {
                    (word.area[axis].middle - cell(node)[axis].middle).abs()
                        < self.pitch[axis] / 2.0
                })
            };
            words.iter().find(|word| {
                holds(word)
                    && word.area[1].len > 0.55 * self.height
                    && word.area[0].len > 0.45 * self.height
            })
        };
        let is_doubt =
            |node: Node| !self.tiles.contains_key(&node) && (has_marks || writing(node).is_some());
        let doubts: Vec<usize> = (0..nodes.len())
            .filter(|&index| is_doubt(nodes[index]))
            .collect();
        let is_board = if has_marks {
            count >= 2
        } else {
            count >= FEWEST_TILES
        };
        if !is_board || 5 * doubts.len() > nodes.len() {
            return None;
        }
        let tiles: Vec<u8> = nodes
            .iter()
            .map(|node| {
                self.tiles
                    .get(node)
                    .copied()
                    .or_else(|| Some(writing(*node)?.guess.0))
                    .unwrap_or(0)
            })
            .collect();
        Some(Reading {
            board: Board::from_cells(size, &tiles).ok()?.into(),
            doubts,
            // With no frame to go by, a line whose marks are faint is easily missed.
            is_size_doubted: size != Size::CLASSIC || !(has_marks || count == nodes.len()),
            frame: [0, 1]
                .map(|axis| cell(nodes[0])[axis].joined(cell(nodes[nodes.len() - 1])[axis])),
        })
    }
}
