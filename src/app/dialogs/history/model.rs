use std::rc::Rc;

use crate::{
    app::{Context, Effect, screens},
    saves::{GameKey, Job, Listing, Search, Subject},
};

/// How many games are listed at first, and added by each request for more.
const PAGE: usize = 20;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    Listed(Rc<Listing>),
    Found(Search, Rc<Listing>),
    Search(Search),
    /// With the game's id.
    Star(u64, bool),
    ShowMore,
    ShowEarlierVersions(bool),
    Delete(GameKey),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct History {
    /// `None` until the archive has answered.
    pub listing: Option<Rc<Listing>>,
    pub search: Search,
    pub shows_earlier_versions: bool,
    /// The game that the player has just come back from.
    pub visited: Option<GameKey>,
    extra_pages: usize,
}

impl History {
    pub fn look_up(&self, context: &mut Context) {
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
        context.read_notebook();
    }

    pub fn update(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Listed(listing) => {
                self.update(Action::Found(Search::default(), listing), context)
            }
            Action::Found(search, listing) if search == self.search => self.listing = Some(listing),
            Action::Found(..) => {}
            Action::Search(search) => {
                *self = Self {
                    search,
                    ..Self::default()
                };
                self.look_up(context);
            }
            Action::Star(game, is_starred) => context.note([Subject::Star(game, is_starred)]),
            Action::ShowMore => {
                self.extra_pages += 1;
                self.look_up(context);
            }
            Action::ShowEarlierVersions(shows_earlier_versions) => {
                *self = Self {
                    shows_earlier_versions,
                    ..Self::default()
                };
                self.look_up(context);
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
