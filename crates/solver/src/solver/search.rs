//! Expectimax, deepened step by step under a budget of nodes.
//!
//! Depth is counted in tile sum: a spawned 2 uses one unit and a 4 uses two. The rare 4s are thus
//! searched less, the leaves are comparable, and a position has one depth however it is reached,
//! so every transposition hits.

use super::rules::{Evaluation, HASH_MULTIPLIER, Rules};

const MAX_DEPTH: i32 = 64;
/// The most that a pass is expected to cost, as a multiple of the one before. The first passes grow
/// faster than the later ones.
const MAX_GROWTH: f32 = 3.0;
/// About the most nodes that weighing a spawn takes. The number only sizes the table.
const LUCK_NODES: u32 = 1 << 14;

#[derive(Clone, Copy, Default)]
struct Entry {
    key: u64,
    value: f32,
    pass: u32,
}

/// Values of positions in the current pass. No search sees another's, so each is repeatable.
pub(crate) struct Transpositions {
    entries: Vec<Entry>,
    bits: u32,
    pass: u32,
}

impl Transpositions {
    const MAX_BITS: u32 = 19;

    pub fn new() -> Self {
        Self {
            entries: Vec::new(),
            bits: 0,
            pass: 0,
        }
    }

    /// A small search uses a corner of the table, which then stays in the processor's cache.
    fn fit(&mut self, budget: u32) {
        self.bits = (budget / 4).max(1 << 10).ilog2().min(Self::MAX_BITS);
        if self.entries.len() < 1 << self.bits {
            self.entries = vec![Entry::default(); 1 << self.bits];
        }
    }

    fn begin_pass(&mut self) {
        self.pass = self.pass.checked_add(1).unwrap_or_else(|| {
            self.entries.fill(Entry::default());
            1
        });
    }
}

/// A key's place in a table of `1 << bits` entries.
#[inline(always)]
pub(super) fn slot(key: u64, bits: u32) -> usize {
    ((key ^ key >> 31).wrapping_mul(HASH_MULTIPLIER) >> (64 - bits)) as usize
}

/// What a spawn gave or took is the difference between these two values.
#[derive(Clone, Copy)]
pub(crate) struct Luck {
    /// The value after the spawn that came.
    pub came: f32,
    /// The mean over all that could have come.
    pub expected: f32,
}

/// Which first moves get a full search.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Breadth {
    /// Every move is rated, so that they can be compared.
    Every,
    /// Only the moves that could be the best are rated. The others get no value.
    Contenders,
}

pub(crate) struct Search<'a, R, E> {
    rules: &'a R,
    evaluation: &'a E,
    table: &'a mut Transpositions,
    four_chance: f32,
    nodes: u32,
    limit: u32,
}

impl<'a, R: Rules, E: Evaluation<R::Position>> Search<'a, R, E> {
    pub fn new(
        rules: &'a R,
        evaluation: &'a E,
        table: &'a mut Transpositions,
        four_chance: f32,
    ) -> Self {
        Self {
            rules,
            evaluation,
            table,
            four_chance,
            nodes: 0,
            limit: u32::MAX,
        }
    }

    pub fn run(
        mut self,
        position: &R::Position,
        budget: u32,
        breadth: Breadth,
    ) -> [Option<f32>; 4] {
        self.table.fit(budget);
        let mut slides = self.rules.slides(position);
        let (mut values, mut depth) = (self.pass(&slides, 0), 0);
        let budget = (budget as f32 * E::effort(best_of(values))) as u32;
        self.limit = budget;
        let (mut last_cost, mut growth) = (self.nodes.max(1) as f32, 1.0);
        while depth < MAX_DEPTH && self.nodes as f32 + last_cost * growth <= budget as f32 {
            let best = best_of(values);
            if breadth == Breadth::Contenders && depth > 0 {
                let floor = E::contender_floor(best);
                for (slide, value) in slides.iter_mut().zip(values) {
                    if value.is_none_or(|value| value < floor) {
                        *slide = None;
                    }
                }
            }
            let settled = breadth == Breadth::Contenders && slides.iter().flatten().count() < 2;
            if settled || best == 0.0 {
                break;
            }
            let before = self.nodes;
            let deeper = self.pass(&slides, depth + 1);
            // Where every move is certain to lose, the last pass still tells which loses last.
            if self.nodes > budget || deeper.iter().flatten().all(|&value| value == 0.0) {
                break;
            }
            let cost = (self.nodes - before).max(1) as f32;
            growth = (cost / last_cost).clamp(1.0, MAX_GROWTH);
            (values, last_cost, depth) = (deeper, cost, depth + 1);
        }
        values
    }

    /// Weighs a spawn against the mean of all spawns. Both searches reach the same tile sum, so that they can be
    /// compared.
    pub fn luck(
        mut self,
        after: &R::Position,
        spawned: &R::Position,
        exponent: u8,
        depth: i32,
    ) -> Luck {
        self.table.fit(LUCK_NODES);
        self.table.begin_pass();
        Luck {
            came: self.best_value(spawned, depth - i32::from(exponent)),
            expected: self.mean_spawn(after, depth),
        }
    }

    fn pass(&mut self, slides: &[Option<(R::Position, f32)>; 4], depth: i32) -> [Option<f32>; 4] {
        self.table.begin_pass();
        slides.map(|slide| {
            slide.map(|(after, points)| Self::gain(points) + self.after_slide(&after, depth))
        })
    }

    #[inline(always)]
    fn gain(points: f32) -> f32 {
        if E::IN_POINTS { points } else { 0.0 }
    }

    #[inline(always)]
    fn leaf(&mut self, after: &R::Position) -> f32 {
        self.nodes += 1;
        self.evaluation.value(after)
    }

    fn after_slide(&mut self, after: &R::Position, depth: i32) -> f32 {
        if depth <= 0 {
            return self.leaf(after);
        }
        let key = self.rules.key(after);
        let slot = slot(key, self.table.bits);
        let entry = self.table.entries[slot];
        self.nodes += 1;
        // A pass that goes over the limit is thrown away, so any value will do for the rest of it.
        if (entry.key == key && entry.pass == self.table.pass) || self.nodes > self.limit {
            return entry.value;
        }
        let value = self.mean_spawn(after, depth);
        self.table.entries[slot] = Entry {
            key,
            value,
            pass: self.table.pass,
        };
        value
    }

    #[inline(always)]
    fn mean_spawn(&mut self, after: &R::Position, depth: i32) -> f32 {
        let (mut sum, mut cells) = (0.0, 0.0);
        let rules = self.rules;
        for (two, four) in rules.spawns(after, 1).zip(rules.spawns(after, 2)) {
            sum += (1.0 - self.four_chance) * self.best_value(&two, depth - 1);
            sum += self.four_chance * self.best_value(&four, depth - 2);
            cells += 1.0;
        }
        sum / cells
    }

    fn best_value(&mut self, position: &R::Position, depth: i32) -> f32 {
        let slides = self.rules.slides(position);
        // What each move looks worth before any search.
        let mut glances = [-1.0; 4];
        let mut top = 0.0;
        for (glance, slide) in glances.iter_mut().zip(&slides) {
            if let Some((after, points)) = slide {
                *glance = Self::gain(*points) + self.leaf(after);
                top = larger(top, *glance);
            }
        }
        if depth <= 0 {
            return top;
        }
        let (floor, mut best) = (E::contender_floor(top), 0.0);
        for (glance, slide) in glances.iter().zip(&slides) {
            if let Some((after, points)) = slide.as_ref().filter(|_| *glance >= floor) {
                best = larger(best, Self::gain(*points) + self.after_slide(after, depth));
            }
        }
        // A move that looked fine and then fails brings the others back into play.
        for (glance, slide) in glances.iter().zip(&slides) {
            if let Some((after, points)) =
                slide.as_ref().filter(|_| *glance < floor && *glance > best)
            {
                best = larger(best, Self::gain(*points) + self.after_slide(after, depth));
            }
        }
        best
    }
}

fn best_of(values: [Option<f32>; 4]) -> f32 {
    values.into_iter().flatten().fold(0.0, larger)
}

/// `f32::max` without its care for NaN, which is a library call in wasm.
#[inline(always)]
pub(crate) fn larger(first: f32, second: f32) -> f32 {
    if first > second { first } else { second }
}
