use std::rc::Rc;

use super::{Measure, Trend, deleting};
use crate::{
    reducer::{Env, Ticket},
    route::Route,
    saves::{Category, GameKey, Listing, Search, Shelf, Storage, Subject},
    services::{Context, FeatureEffect, Query, Reply, notes},
};

/// How many games are listed at first, and added by each request for more.
const PAGE: usize = 20;
/// The second tap of a double tap comes within this time.
const GUARD_MS: u32 = 450;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Msg {
    Listed(Reply<Rc<Listing>>),
    Search(Search),
    /// Shows the statistics of another board.
    Pick(Category),
    AddedUp(Reply<Trend>),
    Show(Measure),
    /// Gives the game with this id a star, or takes it away.
    Star(u64, bool),
    ShowMore,
    ShowShelf(Shelf),
    Reread,
    /// Restores the deleted game with this key.
    Restore(GameKey),
    Delete(GameKey),
    /// Goes to a screen that shows this game.
    Open(GameKey, Route),
    PickFiles,
    GuardEnded(Ticket),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct History {
    pub category: Category,
    /// `None` until the player picks one.
    pub measure: Option<Measure>,
    pub trend: Query<Trend>,
    /// History was opened to import or export.
    pub is_for_files: bool,
    pub listing: Query<Rc<Listing>>,
    pub search: Search,
    pub shelf: Shelf,
    /// The game that the player has just come back from.
    pub visited: Option<GameKey>,
    /// A row has just gone. Until this timer ends, taps do not reach the row that has taken its place.
    pub guard: Option<Ticket>,
    extra_pages: usize,
}

impl History {
    /// The measure that the player has picked, or else the habit that they are working on, or else the score.
    pub fn measure(&self) -> Measure {
        let habit = self.trend.answer().and_then(|trend| trend.habit);
        self.measure
            .or(habit.map(Measure::Habit))
            .unwrap_or(Measure::Score)
    }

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
            guard: None,
            extra_pages: 0,
        }
    }

    pub fn look_up(&mut self, env: &mut Env) {
        self.list(env);
        self.add_up(env);
        notes::read(env);
    }

    fn add_up(&mut self, env: &mut Env) {
        let category = self.category;
        let question = async move |storage: &Storage| Trend::of(category, storage).await;
        self.trend.ask_archive(question, Msg::AddedUp, env);
    }

    fn list_afresh(&mut self, search: Search, shelf: Shelf, env: &mut Env) {
        (self.search, self.shelf) = (search, shelf);
        (self.visited, self.extra_pages) = (None, 0);
        self.listing.clear();
        self.list(env);
    }

    fn list(&mut self, env: &mut Env) {
        let (search, shelf) = (self.search, self.shelf);
        let count = PAGE * (1 + self.extra_pages);
        let question = async move |storage: &Storage| {
            Rc::new(if search == Search::default() {
                storage.list(count, shelf).await
            } else {
                storage.search(search, count).await
            })
        };
        self.listing.ask_archive(question, Msg::Listed, env);
    }

    pub fn update(&mut self, msg: Msg, cx: &mut Context) {
        match msg {
            Msg::Listed(reply) => {
                self.listing.take(reply);
                if self.shelf != Shelf::Games
                    && self
                        .listing
                        .answer()
                        .is_some_and(|listing| listing.rows.is_empty())
                {
                    self.list_afresh(Search::default(), Shelf::Games, cx.env);
                }
            }
            Msg::AddedUp(reply) => _ = self.trend.take(reply),
            Msg::Search(search) => self.list_afresh(search, Shelf::Games, cx.env),
            Msg::Pick(category) => {
                self.category = category;
                self.add_up(cx.env);
            }
            Msg::Show(measure) => self.measure = Some(measure),
            Msg::Star(game, is_starred) => notes::add([Subject::Star(game, is_starred)], cx),
            Msg::ShowMore => {
                self.extra_pages += 1;
                self.list(cx.env);
            }
            Msg::ShowShelf(shelf) => {
                self.list_afresh(Search::default(), shelf, cx.env);
                cx.env.restore_focus();
            }
            Msg::Reread => self.look_up(cx.env),
            Msg::Restore(game) => {
                self.guard = Some(cx.env.after(GUARD_MS, Msg::GuardEnded));
                deleting::restore(vec![game], false, cx.env);
            }
            Msg::Delete(game) => {
                self.guard = Some(cx.env.after(GUARD_MS, Msg::GuardEnded));
                deleting::delete(game, cx.play, cx.env);
            }
            Msg::GuardEnded(timer) => _ = self.guard.take_if(|guard| *guard == timer),
            Msg::Open(game, route) => {
                (self.visited, self.guard) = (Some(game), None);
                cx.env.send(route);
            }
            Msg::PickFiles => cx.env.emit(FeatureEffect::PickFiles),
        }
    }
}
