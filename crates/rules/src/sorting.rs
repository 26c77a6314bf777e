//! One sort for all that the page runs. Each use of `sort_by_key` would add a copy of the algorithm to a download.

/// Sorts by a number, and then by a second. Equal items keep their order.
pub fn sort_by_rank<T>(items: &mut [T], rank: impl FnMut(&T) -> (u64, u64)) {
    items.sort_by_cached_key(rank);
}
