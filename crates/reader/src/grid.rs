//! Where on a lattice the board begins and ends. A wrong size would be a wrong reading that shows no
//! doubt, so each outer line must prove that it belongs.

use std::ops::RangeInclusive;

use image::RgbImage;

use super::{
    ink::crop,
    lattice::{LONGEST_LINE, Lattice, Node, is_alike},
    patches::{Area, Patch, Span},
};

/// The least step in a cell's mean colour, at its side, that shows it to be there.
const FAINTEST_SIDE: f32 = 2.0;
/// The widest rim of a board, as a share of the distance between two cells.
const WIDEST_RIM: f32 = 0.45;
/// A cell with more than this share beyond the picture is cut off.
const MOST_HIDDEN: f32 = 0.15;
const FIRST_TILES: usize = 2;

/// The first and last column, and the first and last row.
#[derive(Clone, Copy, Debug)]
pub(super) struct Extent([[i32; 2]; 2]);

/// An axis, and which of its two ends.
const SIDES: [(usize, usize); 4] = [(0, 0), (0, 1), (1, 0), (1, 1)];

impl Extent {
    pub fn around(lattice: &Lattice) -> Self {
        Self([0, 1].map(|axis| {
            let indices = lattice.members.keys().map(|node| node[axis]);
            [indices.clone().min(), indices.max()].map(Option::unwrap_or_default)
        }))
    }

    pub fn len(self, axis: usize) -> usize {
        self.indices(axis).count()
    }

    pub fn longest_line(self) -> usize {
        self.len(0).max(self.len(1))
    }

    fn indices(self, axis: usize) -> RangeInclusive<i32> {
        self.0[axis][0]..=self.0[axis][1]
    }

    /// The lattice's nodes within this extent, in reading order.
    pub fn nodes(self) -> impl Iterator<Item = Node> {
        self.indices(1)
            .flat_map(move |row| self.indices(0).map(move |col| [col, row]))
    }

    pub fn area(self, lattice: &Lattice) -> Area {
        let [first, last] = [0, 1].map(|end| lattice.cell([self.0[0][end], self.0[1][end]]));
        [0, 1].map(|axis| Span::between(first[axis].start(), last[axis].end()))
    }

    /// This extent, with one side moved outward by `lines`.
    fn moved(mut self, (axis, end): (usize, usize), lines: i32) -> Self {
        self.0[axis][end] += if end == 0 { -lines } else { lines };
        self
    }

    /// How many cells of an outer line pass a test, as a share of the line.
    fn share(mut self, (axis, end): (usize, usize), test: impl Fn(Node) -> bool) -> f32 {
        self.0[axis] = [self.0[axis][end]; 2];
        self.nodes().filter(|&node| test(node)).count() as f32 / self.len(1 - axis).max(1) as f32
    }

    /// Sheds the outer lines that are mostly not cells, the worst first, and takes in those that mostly are.
    pub fn settled(mut self, is_cell: impl Fn(Node) -> bool) -> Self {
        while self.nodes().next().is_some() {
            let shares = SIDES.map(|side| (side, self.share(side, &is_cell)));
            match shares
                .into_iter()
                .min_by(|one, other| one.1.total_cmp(&other.1))
            {
                Some((side, share)) if share <= 0.5 => self = self.moved(side, -1),
                _ => break,
            }
        }
        for side in SIDES {
            while self.len(side.0) <= LONGEST_LINE as usize
                && self.moved(side, 1).share(side, &is_cell) > 0.5
            {
                self = self.moved(side, 1);
            }
        }
        self
    }

    /// Sheds outer lines in which few cells stand out by themselves, if that leaves a square. A title or a row of
    /// buttons often lies in line with the board.
    pub fn squared(self, is_member: impl Fn(Node) -> bool) -> Self {
        let (mut extent, axis) = (self, usize::from(self.len(1) > self.len(0)));
        while extent.len(axis) > extent.len(1 - axis) {
            let [first, last] = [0, 1].map(|end| extent.share((axis, end), &is_member));
            if first.min(last) > 0.5 || first == last {
                return self;
            }
            extent = extent.moved((axis, usize::from(last < first)), -1);
        }
        extent
    }

    /// The square that one more line would make, if half of that line's cells can be seen. A tile in motion hides two.
    pub fn completed(self, is_cell: impl Fn(Node) -> bool) -> Option<Self> {
        let short = SIDES
            .into_iter()
            .filter(|&(axis, _)| self.len(axis) + 1 == self.len(1 - axis));
        let mut squares = short.map(|side| (self.moved(side, 1), side));
        let (square, _) = squares.find(|&(square, side)| square.share(side, &is_cell) >= 0.5)?;
        Some(square)
    }

    /// Each 4x4 that holds this extent or lies within it, along each axis.
    pub fn classic_windows(self) -> impl Iterator<Item = Self> {
        let spans = |[first, last]: [i32; 2]| {
            (first.min(last - 3)..=first.max(last - 3)).map(|start| [start, start + 3])
        };
        spans(self.0[0])
            .flat_map(move |across| spans(self.0[1]).map(move |down| Self([across, down])))
    }

    /// For a board that draws no empty cells: the smallest patch that holds its tiles, and has room
    /// for whole cells inside an even rim.
    pub fn of_backing(lattice: &Lattice, patches: &[Patch], picture: &RgbImage) -> Option<Self> {
        let tiles = Self::around(lattice).area(lattice);
        let holds_tiles = |area: &Area| {
            (0..2).all(|axis| {
                area[axis].start() <= tiles[axis].start() && area[axis].end() >= tiles[axis].end()
            })
        };
        let areas = patches.iter().map(|patch| patch.area).filter(holds_tiles);
        let fitting = areas.filter_map(|backing| {
            // A patch as wide as the picture is the page, unless the picture is a close crop.
            let is_page = backing[0].len >= picture.width() as f32
                && backing[1].len >= picture.height() as f32;
            let may_be_board = |extent: &Self| {
                extent.longest_line() <= LONGEST_LINE as usize
                    && (!is_page || extent.len(0) == extent.len(1))
                    // Once tiles have moved, one lies against a side.
                    && (lattice.members.len() <= FIRST_TILES || SIDES.into_iter().any(|side| extent.share(side, |node| lattice.members.contains_key(&node)) > 0.0))
            };
            Self::inside(backing, lattice).filter(may_be_board)
        });
        fitting.min_by_key(|extent| extent.nodes().count())
    }

    fn inside(backing: Area, lattice: &Lattice) -> Option<Self> {
        let (origin, mut rims) = (lattice.cell([0, 0]), Vec::new());
        let extent = Self([0, 1].map(|axis| {
            let room = [
                origin[axis].start() - backing[axis].start(),
                backing[axis].end() - origin[axis].end(),
            ];
            let [before, after] = room.map(|room| room / lattice.pitch[axis] + 0.05);
            rims.extend([before.fract(), after.fract()]);
            [-(before as i32), after as i32]
        }));
        let is_even = rims
            .iter()
            .all(|rim| *rim < WIDEST_RIM && (rim - rims[0]).abs() < 0.06);
        is_even.then_some(extent)
    }

    /// Whether the board goes on, or may go on, where it cannot be seen.
    pub fn is_cut_off(self, lattice: &Lattice, patches: &[Patch], picture: &RgbImage) -> bool {
        let (area, lens) = (self.area(lattice), [picture.width(), picture.height()]);
        // The room between the last cells and the edge of the picture, in cells.
        let room = |(axis, end): (usize, usize)| {
            [area[axis].start(), lens[axis] as f32 - area[axis].end()][end] / lattice.pitch[axis]
        };
        SIDES.into_iter().any(|side @ (axis, end)| {
            let gap = 1.0 - lattice.cell([0, 0])[axis].len / lattice.pitch[axis];
            let has_stump = |node| {
                patches
                    .iter()
                    .any(|patch| is_stump(patch.area, lattice.cell(node), side))
            };
            // A square board that is cut between two lines would pass for an oblong one.
            let is_cut_in_gap = self.len(axis) < self.len(1 - axis)
                && room(side) < gap + 0.1
                && room((axis, 1 - end)) > room(side) + 0.25;
            room(side) < -MOST_HIDDEN
                || is_cut_in_gap
                || self.moved(side, 1).share(side, has_stump) > 0.5
        })
    }
}

/// Whether a patch is the near part of a cell beyond this side.
fn is_stump(patch: Area, cell: Area, (axis, end): (usize, usize)) -> bool {
    let near_edge = |area: Area| [area[axis].end(), area[axis].start()][end];
    let (along, of_cell) = (patch[1 - axis], cell[1 - axis]);
    is_alike(of_cell, along)
        && (along.middle - of_cell.middle).abs() < 0.2 * of_cell.len
        && (near_edge(patch) - near_edge(cell)).abs() < 0.08 * cell[axis].len
}

/// At how many sides of a cell the colour steps. Taking the mean along a side shows a step
/// that noise would hide in any one pixel.
pub(super) fn sides_seen(picture: &RgbImage, cell: Area) -> usize {
    let is_seen = |&(axis, end): &(usize, usize)| {
        let edge = [cell[axis].start(), cell[axis].end()][end];
        let line = |offset: i32| {
            let mut strip = cell.map(|span| span.part(0.3, 0.7));
            strip[axis] = Span {
                middle: edge + offset as f32,
                len: 1.0,
            };
            crop(picture, strip).map(|strip| mean_colour(&strip))
        };
        let reach = 3 + (0.04 * cell[axis].len) as i32;
        let lines: Vec<[f32; 3]> = (-reach..=reach).filter_map(line).collect();
        lines.windows(3).any(|lines| {
            (0..3).any(|channel| (lines[0][channel] - lines[2][channel]).abs() >= FAINTEST_SIDE)
        })
    };
    SIDES.into_iter().filter(is_seen).count()
}

pub(super) fn mean_colour(strip: &RgbImage) -> [f32; 3] {
    [0, 1, 2].map(|channel| {
        strip
            .pixels()
            .map(|pixel| f32::from(pixel[channel]))
            .sum::<f32>()
            / strip.pixels().len() as f32
    })
}
