//! The notebook as the screens use it. It is read from the archive when one of them first needs it.

use std::{cmp::Reverse, rc::Rc};

use super::{Context, Effect, screens};
use crate::{
    review::{HABIT_INCIDENTS, Habit, Story},
    saves::{GameKey, Job, Note, Notebook, Subject},
};

/// A habit is looked for in this game and up to this many reviewed before it.
const RECENT_GAMES: usize = 5;

impl Context {
    pub fn read_notebook(&mut self) {
        self.emit(Effect::Run(Job::ReadNotebook));
    }

    pub fn note(&mut self, subjects: impl IntoIterator<Item = Subject>) {
        let changed_at = self.now;
        let notes: Rc<[Note]> = subjects
            .into_iter()
            .map(|subject| Note {
                changed_at,
                subject,
            })
            .collect();
        for note in notes.iter() {
            Rc::make_mut(&mut self.notebook).add(note.clone());
        }
        self.emit(Effect::Run(Job::AddNotes(notes)));
    }

    /// Notes made in this visit stay, even if the archive could not take them.
    pub(super) fn take_notebook(&mut self, mut stored: Rc<Notebook>) {
        for note in self.notebook.notes() {
            Rc::make_mut(&mut stored).add(note.clone());
        }
        self.notebook = stored;
        self.recall_terms();
        self.then(screens::Action::NotebookRead);
    }
}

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
