//! Rows and columns of like patches, evenly spaced. Any of them may be a board.

use std::collections::BTreeMap;

use super::patches::{Area, Patch, Span};

/// A cell is this many pixels or more each way, and at most this many times as long one way as the other.
const SHORTEST_SIDE: f32 = 16.0;
const MOST_STRETCH: f32 = 2.5;
/// A round tile with a large number still covers this much of its square.
const LEAST_FILL: f32 = 0.45;
/// Only the largest patches are tried, which bounds the time on a busy picture.
const MOST_PATCHES: usize = 1200;
/// How much the cells of one board differ in size, and stray from their places, as shares of a side.
const SIZE_SLACK: f32 = 0.18;
const PLACE_SLACK: f32 = 0.06;
/// The widest gap between two cells, likewise.
const WIDEST_GAP: f32 = 0.5;
/// The edge between two patches that touch takes up to this many pixels.
const NO_GAP: f32 = 3.0;
/// The nearest like patches to one that suggest a spacing.
const NEIGHBOURS: usize = 3;
pub(super) const LONGEST_LINE: i32 = 8;

/// A column and a row, counted from any one cell.
pub(super) type Node = [i32; 2];

#[derive(Clone, Debug)]
pub(super) struct Lattice {
    /// The cell at `[0, 0]`.
    origin: Area,
    pub pitch: [f32; 2],
    /// The patches that lie on it.
    pub members: BTreeMap<Node, Area>,
}

impl Lattice {
    pub fn cell(&self, node: Node) -> Area {
        [0, 1].map(|axis| Span {
            middle: self.origin[axis].middle + self.pitch[axis] * node[axis] as f32,
            len: self.origin[axis].len,
        })
    }

    pub fn has_gaps(&self) -> bool {
        self.pitch[0] - self.origin[0].len > NO_GAP
    }

    fn nearest_node(&self, area: Area) -> Node {
        [0, 1].map(|axis| {
            ((area[axis].middle - self.origin[axis].middle) / self.pitch[axis]).round() as i32
        })
    }

    fn has_member_at(&self, area: Area) -> bool {
        self.members
            .get(&self.nearest_node(area))
            .is_some_and(|&member| {
                (0..2).all(|axis| is_alike(member[axis], area[axis]))
                    && distance(member, area) <= PLACE_SLACK * area[0].len
            })
    }

    /// Takes in the patches that lie on it, from the nearest, and is fitted to them as it grows.
    fn gather(seed: Area, gap: f32, like: &[Area]) -> Self {
        let mut lattice = Self {
            origin: seed,
            pitch: seed.map(|span| span.len + gap),
            members: BTreeMap::from([([0, 0], seed)]),
        };
        for &area in like {
            let node = lattice.nearest_node(area);
            let cell = lattice.cell(node);
            let is_in_place = |axis: usize| {
                (area[axis].middle - cell[axis].middle).abs() <= 1.0 + PLACE_SLACK * cell[axis].len
                    && node[axis].abs() <= LONGEST_LINE
            };
            if is_in_place(0) && is_in_place(1) && !lattice.members.contains_key(&node) {
                lattice.members.insert(node, area);
                lattice.fit();
            }
        }
        lattice
    }

    /// Fits the lattice to its members by least squares.
    fn fit(&mut self) {
        for axis in 0..2 {
            let mean = |of: &dyn Fn(f32, Span) -> f32| {
                let terms = self
                    .members
                    .iter()
                    .map(|(node, area)| of(node[axis] as f32, area[axis]));
                terms.sum::<f32>() / self.members.len() as f32
            };
            let (index, middle) = (mean(&|index, _| index), mean(&|_, span| span.middle));
            let spread = mean(&|other, _| (other - index).powi(2));
            if spread > 0.01 {
                self.pitch[axis] =
                    mean(&|other, span| (other - index) * (span.middle - middle)) / spread;
            }
            self.origin[axis] = Span {
                middle: middle - self.pitch[axis] * index,
                len: mean(&|_, span| span.len),
            };
        }
    }
}

/// Finds the lattices that the patches form, those with the largest cells first.
pub(super) fn find(patches: &[Patch]) -> Vec<Lattice> {
    let mut cells: Vec<Area> = patches
        .iter()
        .filter(|patch| may_be_cell(patch))
        .map(|patch| patch.area)
        .collect();
    cells.sort_by(|one, other| (other[0].len * other[1].len).total_cmp(&(one[0].len * one[1].len)));
    cells.truncate(MOST_PATCHES);
    let mut distinct: Vec<Area> = Vec::new();
    for cell in cells {
        if !distinct.iter().any(|&other| is_same(cell, other)) {
            distinct.push(cell);
        }
    }
    let mut lattices: Vec<Lattice> = Vec::new();
    for &seed in &distinct {
        if !lattices.iter().any(|lattice| lattice.has_member_at(seed)) {
            lattices.extend(around(seed, &distinct));
        }
    }
    lattices
}

fn may_be_cell(
    &Patch {
        area: [across, down],
        fill,
    }: &Patch,
) -> bool {
    let (short, long) = (across.len.min(down.len), across.len.max(down.len));
    short >= SHORTEST_SIDE && long <= MOST_STRETCH * short && fill >= LEAST_FILL
}

pub(super) fn is_alike(one: Span, other: Span) -> bool {
    (one.len - other.len).abs() <= SIZE_SLACK * one.len
}

fn is_same(one: Area, other: Area) -> bool {
    let reach = 1.0 + PLACE_SLACK * one[0].len;
    (0..2).all(|axis| (one[axis].len - other[axis].len).abs() <= reach)
        && distance(one, other) <= reach
}

fn distance(one: Area, other: Area) -> f32 {
    (one[0].middle - other[0].middle).hypot(one[1].middle - other[1].middle)
}

/// The lattice through `seed` that has the most members.
fn around(seed: Area, cells: &[Area]) -> Option<Lattice> {
    let is_other = |cell: &Area| {
        (0..2).all(|axis| is_alike(seed[axis], cell[axis]))
            && distance(seed, *cell) > seed[0].len / 2.0
    };
    let mut like: Vec<Area> = cells.iter().copied().filter(is_other).collect();
    like.sort_by(|&one, &other| distance(seed, one).total_cmp(&distance(seed, other)));
    let gaps = like
        .iter()
        .take(NEIGHBOURS)
        .flat_map(|&other| gaps_between(seed, other));
    let lattices = gaps.map(|gap| Lattice::gather(seed, gap, &like));
    let best = lattices.reduce(|best, other| {
        if other.members.len() > best.members.len() {
            other
        } else {
            best
        }
    });
    best.filter(|lattice| lattice.members.len() > 1)
}

/// The gaps that would put both on one lattice, the widest first.
fn gaps_between(seed: Area, other: Area) -> impl Iterator<Item = f32> {
    let apart = [0, 1].map(|axis| (other[axis].middle - seed[axis].middle).abs());
    let axis = usize::from(apart[1] > apart[0]);
    let gaps = (1..LONGEST_LINE).map(move |cells| apart[axis] / cells as f32 - seed[axis].len);
    gaps.filter(move |gap| (0.0..=WIDEST_GAP * seed[axis].len).contains(gap))
}
