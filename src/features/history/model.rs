use std::rc::Rc;

use yew::Html;

use super::{FILES, Measure, NAME, Trend, deleting};
use crate::{
    game::{self, Page},
    saves::{Category, GameKey, Listing, Search, Shelf, Storage, Subject},
    services::{self, Context, Dialog, Event, Query, Reply, Route, Scene, archive, notes},
    text::Message,
};

/// How many games are listed at first, and added by each request for more.
const PAGE: usize = 20;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    Listed(Reply<Rc<Listing>>),
    Search(Search),
    /// Shows the statistics of another board.
    Pick(Category),
    AddedUp(Reply<Trend>),
    Show(Measure),
    /// With the game's id.
    Star(u64, bool),
    ShowMore,
    ShowShelf(Shelf),
    Reread,
    /// With its key among the deleted.
    Restore(GameKey),
    Delete(GameKey),
    Watch(GameKey),
    Review(GameKey),
    SeeResult(GameKey),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct History {
    pub category: Category,
    /// `None` until the player picks one.
    pub measure: Option<Measure>,
    pub trend: Query<Trend>,
    /// It was opened to import or export.
    pub is_for_files: bool,
    pub listing: Query<Rc<Listing>>,
    pub search: Search,
    pub shelf: Shelf,
    /// The game that the player has just come back from.
    pub visited: Option<GameKey>,
    extra_pages: usize,
}

impl Dialog for History {
    fn name(&self) -> &'static str {
        if self.is_for_files { FILES } else { NAME }
    }

    fn title(&self) -> Message {
        Message::HISTORY
    }

    fn view(&self, scene: &Scene) -> Html {
        self.draw(scene)
    }

    fn enter(&mut self, Context { page, .. }: &mut Context) {
        self.look_up(page);
    }

    fn hear(&mut self, event: &Event, Context { page, .. }: &mut Context) {
        if let Event::Game(game::Event::Loaded) | Event::HistoryChanged = event {
            self.look_up(page);
        }
    }

    fn is_wide(&self) -> bool {
        true
    }

    fn is_worth_keeping(&self) -> bool {
        self.visited.is_some()
    }
}

impl History {
    pub fn new(category: Category, is_for_files: bool) -> Self {
        Self {
            category,
            measure: None,
            trend: Query::default(),
            is_for_files,
            listing: Query::default(),
            search: Search::default(),
            shelf: Shelf::Games,
            visited: None,
            extra_pages: 0,
        }
    }

    fn look_up(&mut self, page: &mut Page) {
        self.list(page);
        self.add_up(page);
        notes::read(page);
    }

    fn add_up(&mut self, page: &mut Page) {
        let (category, zone) = (self.category, page.zone);
        let question =
            async move |storage: &Storage| Trend::new(storage.statistics(category).await, zone);
        self.trend
            .wait_for(archive::ask(question, Action::AddedUp, page));
    }

    fn list_afresh(&mut self, search: Search, shelf: Shelf, page: &mut Page) {
        (self.search, self.shelf) = (search, shelf);
        (self.visited, self.extra_pages) = (None, 0);
        self.listing.clear();
        self.list(page);
    }

    fn list(&mut self, page: &mut Page) {
        let (search, shelf) = (self.search, self.shelf);
        let count = PAGE * (1 + self.extra_pages);
        let question = async move |storage: &Storage| {
            Rc::new(if search == Search::default() {
                storage.list(count, shelf).await
            } else {
                storage.search(search, count).await
            })
        };
        self.listing
            .wait_for(archive::ask(question, Action::Listed, page));
    }

    fn update(
        &mut self,
        action: Action,
        Context {
            play,
            notebook,
            page,
            ..
        }: &mut Context,
    ) {
        match action {
            Action::Listed(reply) => {
                self.listing.take(reply);
                if self.shelf != Shelf::Games
                    && self
                        .listing
                        .answer()
                        .is_some_and(|listing| listing.rows.is_empty())
                {
                    self.list_afresh(Search::default(), Shelf::Games, page);
                }
            }
            Action::AddedUp(reply) => _ = self.trend.take(reply),
            Action::Search(search) => self.list_afresh(search, Shelf::Games, page),
            Action::Pick(category) => {
                self.category = category;
                self.add_up(page);
            }
            Action::Show(measure) => self.measure = Some(measure),
            Action::Star(game, is_starred) => {
                notes::add([Subject::Star(game, is_starred)], notebook, page)
            }
            Action::ShowMore => {
                self.extra_pages += 1;
                self.list(page);
            }
            Action::ShowShelf(shelf) => {
                self.list_afresh(Search::default(), shelf, page);
                page.restore_focus();
            }
            Action::Reread => self.look_up(page),
            Action::Restore(game) => deleting::restore(vec![game], false, page),
            Action::Delete(game) => deleting::delete(game, play, page),
            Action::Watch(game) => self.visit(game, Route::replay_of, page),
            Action::Review(game) => self.visit(game, Route::review_of, page),
            Action::SeeResult(game) => self.visit(game, Route::result_of, page),
        }
    }

    fn visit(&mut self, game: GameKey, route: fn(GameKey) -> Route, page: &mut Page) {
        self.visited = Some(game);
        page.then(route(game));
    }
}

impl From<Action> for game::Action {
    fn from(action: Action) -> Self {
        services::Action::for_open(action, History::update)
    }
}
