use std::rc::Rc;

use super::{Measure, Trend};
use crate::{
    app::{Context, Effect, screens},
    saves::{Category, GameKey, Job, Listing, Search, Statistics, Subject},
};

/// How many games are listed at first, and added by each request for more.
const PAGE: usize = 20;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    Listed(Rc<Listing>),
    Found(Search, Rc<Listing>),
    Search(Search),
    /// Shows the statistics of another board.
    Pick(Category),
    AddedUp(Category, Rc<Statistics>),
    Show(Measure),
    /// With the game's id.
    Star(u64, bool),
    ShowMore,
    ShowEarlierVersions(bool),
    Delete(GameKey),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct History {
    pub category: Category,
    pub measure: Measure,
    /// `None` until the archive has answered.
    pub trend: Option<Trend>,
    /// It was opened to import or export.
    pub is_for_files: bool,
    /// `None` until the archive has answered.
    pub listing: Option<Rc<Listing>>,
    pub search: Search,
    pub shows_earlier_versions: bool,
    /// The game that the player has just come back from.
    pub visited: Option<GameKey>,
    extra_pages: usize,
}

impl History {
    pub fn new(category: Category, is_for_files: bool) -> Self {
        Self {
            category,
            measure: Measure::default(),
            trend: None,
            is_for_files,
            listing: None,
            search: Search::default(),
            shows_earlier_versions: false,
            visited: None,
            extra_pages: 0,
        }
    }

    pub fn look_up(&self, context: &mut Context) {
        self.list(context);
        context.emit(Effect::Run(Job::AddUp(self.category)));
        context.read_notebook();
    }

    fn list_afresh(&mut self, search: Search, shows_earlier_versions: bool, context: &mut Context) {
        (self.search, self.shows_earlier_versions) = (search, shows_earlier_versions);
        (self.listing, self.visited, self.extra_pages) = (None, None, 0);
        self.list(context);
    }

    fn list(&self, context: &mut Context) {
        let count = PAGE * (1 + self.extra_pages);
        let job = if self.search == Search::default() {
            Job::List {
                count,
                earlier_versions: self.shows_earlier_versions,
            }
        } else {
            Job::Search {
                search: self.search,
                count,
            }
        };
        context.emit(Effect::Run(job));
    }

    pub fn update(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Listed(listing) => {
                self.update(Action::Found(Search::default(), listing), context)
            }
            Action::Found(search, listing) if search == self.search => self.listing = Some(listing),
            Action::AddedUp(category, statistics) if category == self.category => {
                self.trend = Some(Trend::new(statistics, context.zone))
            }
            Action::Found(..) | Action::AddedUp(..) => {}
            Action::Search(search) => self.list_afresh(search, false, context),
            Action::Pick(category) => {
                self.category = category;
                context.emit(Effect::Run(Job::AddUp(category)));
            }
            Action::Show(measure) => self.measure = measure,
            Action::Star(game, is_starred) => context.note([Subject::Star(game, is_starred)]),
            Action::ShowMore => {
                self.extra_pages += 1;
                self.list(context);
            }
            Action::ShowEarlierVersions(shows) => {
                self.list_afresh(Search::default(), shows, context)
            }
            Action::Delete(game) => {
                let was_in_play = game == context.game().key();
                if was_in_play {
                    let category = context.game().category();
                    // The way back to the game would lead nowhere, and an earlier undo has to stay on offer.
                    let notices = context.notices.clone();
                    context.replace_with_fresh_game(category.size, category.odds);
                    context.notices = notices;
                    context.then(screens::Action::GameChanged);
                }
                context.emit(Effect::Run(Job::Delete { game, was_in_play }));
            }
        }
    }
}
