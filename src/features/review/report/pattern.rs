use std::cmp::Reverse;

use crate::{
    review::{HABIT_INCIDENTS, Habit, Story},
    saves::{GameKey, Notebook},
};

/// A habit is looked for in this game and up to this many reviewed before it.
const RECENT_GAMES: usize = 5;

/// A fault that keeps coming back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pattern {
    pub habit: Habit,
    pub times: usize,
    /// How many games those times are counted over, this one included.
    pub games: usize,
}

impl Pattern {
    /// This game's own habit, or else the fault in it that was commonest in recent games too.
    pub fn find(story: &Story, game: GameKey, played_at: u64, notebook: &Notebook) -> Option<Self> {
        if let Some((habit, times)) = story.costliest_habit() {
            return Some(Self {
                habit,
                times,
                games: 1,
            });
        }
        let mut recent: Vec<_> = notebook
            .digests()
            .filter(|digest| digest.game != game && digest.played_at <= played_at)
            .collect();
        recent.sort_by_key(|digest| Reverse(digest.played_at));
        recent.truncate(RECENT_GAMES);
        let patterns = story
            .incidents()
            .into_iter()
            .map(|(habit, (_, times))| Self {
                habit,
                times: times
                    + recent
                        .iter()
                        .map(|digest| digest.times(habit))
                        .sum::<usize>(),
                games: 1 + recent.len(),
            });
        patterns
            .filter(|pattern| pattern.times >= HABIT_INCIDENTS)
            .max_by_key(|pattern| pattern.times)
    }
}
