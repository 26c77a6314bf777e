//! The chances of the positions with one tile sum, in little over six bytes each.

use std::ops::Range;

use super::moves::Key;

/// Keys that share their high half are a group, which stores that half once.
#[derive(Clone, Default)]
pub(super) struct Layer {
    /// Each group's high half, in order.
    highs: Vec<u16>,
    /// Where each group starts in `lows` and `chances`, and then where the last one ends.
    bounds: Vec<u32>,
    lows: Vec<u16>,
    chances: Vec<f32>,
}

impl Layer {
    pub fn len(&self) -> usize {
        self.chances.len()
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.highs[..])
            + size_of_val(&self.bounds[..])
            + size_of_val(&self.lows[..])
            + size_of_val(&self.chances[..])
    }

    pub fn chance(&self, key: Key) -> Option<f32> {
        let places = self.places(self.highs.binary_search(&high(key)).ok()?);
        let offset = self.lows[places.clone()].binary_search(&low(key)).ok()?;
        Some(self.chances[places.start + offset])
    }

    /// Adds entries whose keys it does not have.
    pub fn extend(&mut self, mut entries: Vec<(Key, f32)>) {
        for (group, &high) in self.highs.iter().enumerate() {
            let key = |place: usize| Key::from(high) << 16 | Key::from(self.lows[place]);
            entries.extend(
                self.places(group)
                    .map(|place| (key(place), self.chances[place])),
            );
        }
        entries.sort_by_key(|&(key, _)| key);
        let (mut highs, mut bounds) = (Vec::new(), vec![0]);
        for group in entries.chunk_by(|first, second| high(first.0) == high(second.0)) {
            bounds.push(bounds[highs.len()] + group.len() as u32);
            highs.push(high(group[0].0));
        }
        highs.shrink_to_fit();
        bounds.shrink_to_fit();
        *self = Self {
            highs,
            bounds,
            lows: entries.iter().map(|&(key, _)| low(key)).collect(),
            chances: entries.iter().map(|&(_, chance)| chance).collect(),
        };
    }

    fn places(&self, group: usize) -> Range<usize> {
        self.bounds[group] as usize..self.bounds[group + 1] as usize
    }
}

fn high(key: Key) -> u16 {
    (key >> 16) as u16
}

fn low(key: Key) -> u16 {
    key as u16
}
