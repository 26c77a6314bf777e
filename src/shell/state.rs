//! The one reducer. The game takes every action until the features have come.

use std::rc::Rc;

use yew::Html;

use crate::{
    browser::address::{Entry, HistoryStep},
    game::{self, Event, Notice, Page, Play, Wish, notices},
    record::link::GameLink,
    saves::{GameKey, LONG_TEXT, Reply, Request, SavedGame, Upload},
    services::Screen,
    text::Message,
};

/// What the browser tells the shell.
#[derive(Clone)]
pub(super) enum Action {
    /// The browser has gone to an address.
    Arrived(Entry),
    Back,
    CloseDialog,
    /// Any key or touch.
    Interrupt,
    Paste(String),
    Files(Vec<Upload>),
    /// It is the first run of an app on the iOS Home Screen, which has storage of its own.
    NewlyInstalled,
    Outdated,
    Failed(Download),
    LanguageLoaded,
    /// Tries every download that has failed, and that the player is waiting for.
    Retry,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Download {
    Features,
    Language,
}

pub(super) enum Effect {
    Navigate(HistoryStep),
    Load(Download),
    /// Loads the features when the page is idle, as they are likely to be wanted.
    PreloadFeatures,
}

/// The features, as the first download knows them.
pub(super) trait Features: std::any::Any {
    /// Takes over a visit that is under way.
    fn start(&mut self, visit: Visit, play: &mut Play, page: &mut Page);
    fn update(&mut self, action: game::Action, play: &mut Play, page: &mut Page);
    /// Makes the address say where the player is now.
    fn write_address(&mut self, page: &mut Page);
    fn screen(&self) -> &dyn Screen;
    fn has_dialog(&self) -> bool;
    /// The screen, and any dialog over it. `notice` goes in whichever is in front.
    fn view(&self, play: &Play, page: &Page, notice: Html) -> (Html, Option<Html>);
}

#[derive(Clone)]
pub(super) struct Visit {
    /// The game that it opened on, and the one that the tab had before a reload.
    pub first: Rc<SavedGame>,
    pub of_tab: Option<GameKey>,
    /// Where it is now.
    pub entry: Entry,
}

/// What is kept for the features while they are on their way.
struct Waiting {
    visit: Visit,
    /// The few events that are still worth hearing of later.
    events: Vec<game::Action>,
    /// The last thing that the player asked for, unless the position has changed since.
    request: Option<game::Action>,
    /// Whether any game of this visit has had a move.
    has_played: bool,
    is_preloading: bool,
}

impl Waiting {
    /// Someone who only looks downloads no features. A frame with no aids and no menu has no use for them
    /// until its first game has ended or been left, and has to be archived.
    fn preload_if_due(&mut self, play: &Play, page: &mut Page) {
        let game = play.game();
        self.has_played |= !game.record.is_empty();
        let is_bare = play.for_visit.bars_aids && play.for_visit.hides_menu;
        let is_due =
            self.has_played && (!is_bare || game.position.is_over() || game.record.is_empty());
        if is_due && !std::mem::replace(&mut self.is_preloading, true) {
            page.emit(Effect::PreloadFeatures);
        }
    }

    fn drop_request(&mut self, page: &mut Page) {
        if self.request.take().is_some() && self.visit.entry.fragment.is_empty() {
            page.notices.withdraw(&Message::FEATURES_LOADING);
        }
    }
}

enum Beyond {
    Waiting(Box<Waiting>),
    Loaded(Box<dyn Features>),
}

pub(super) struct State {
    pub play: Play,
    pub page: Page,
    beyond: Beyond,
}

impl State {
    /// The first action is `Action::Arrived`.
    pub fn new(play: Play, page: Page, of_tab: Option<GameKey>) -> Self {
        let waiting = Waiting {
            visit: Visit {
                first: play.game().clone(),
                of_tab,
                entry: Entry::default(),
            },
            events: Vec::new(),
            request: None,
            has_played: false,
            is_preloading: false,
        };
        Self {
            play,
            page,
            beyond: Beyond::Waiting(waiting.into()),
        }
    }

    /// `now` is in milliseconds since 1970, and `entropy` is fresh randomness, for seeds and ids.
    pub fn reduce(&mut self, action: game::Action, now: u64, entropy: u64) -> Vec<game::Effect> {
        self.page.begin(now, entropy);
        self.page.then(action);
        while let Some(action) = self.page.next_action() {
            self.update(action);
        }
        match &mut self.beyond {
            Beyond::Loaded(features) => features.write_address(&mut self.page),
            Beyond::Waiting(waiting) => waiting.preload_if_due(&self.play, &mut self.page),
        }
        self.play.save_game(&mut self.page);
        self.page.take_effects()
    }

    /// What they begin is carried out with the next action.
    pub fn add_features(&mut self, mut features: Box<dyn Features>) {
        let Beyond::Waiting(waiting) = &mut self.beyond else {
            return;
        };
        self.page.notices.withdraw(&Message::FEATURES_LOADING);
        self.page.notices.withdraw(&Message::FEATURES_FAILED);
        features.start(waiting.visit.clone(), &mut self.play, &mut self.page);
        for action in waiting.events.drain(..).chain(waiting.request.take()) {
            self.page.then(action);
        }
        self.beyond = Beyond::Loaded(features);
    }

    pub fn features(&self) -> Option<&dyn Features> {
        match &self.beyond {
            Beyond::Waiting(_) => None,
            Beyond::Loaded(features) => Some(&**features),
        }
    }

    /// Whether the address is of something that cannot be shown yet.
    pub fn awaits_features(&self) -> bool {
        matches!(&self.beyond, Beyond::Waiting(waiting) if !waiting.visit.entry.fragment.is_empty())
    }

    /// Whether the player has asked for something that needs the features.
    fn misses_features(&self) -> bool {
        self.awaits_features()
            || matches!(&self.beyond, Beyond::Waiting(waiting) if waiting.request.is_some())
    }

    pub fn has_dialog(&self) -> bool {
        self.features().is_some_and(Features::has_dialog)
    }

    /// `None` on the first screen.
    pub fn other_screen(&self) -> Option<&dyn Screen> {
        self.features()
            .map(Features::screen)
            .filter(|screen| !screen.path().is_empty())
    }

    fn update(&mut self, action: game::Action) {
        match action.other() {
            Some(Action::Arrived(entry)) => self.arrive_at(entry),
            // The runtime tries again by itself, and nobody is waiting.
            Some(Action::Failed(Download::Features)) if !self.misses_features() => {}
            Some(&Action::Failed(download)) => {
                self.page.notices.withdraw(&Message::FEATURES_LOADING);
                self.page
                    .tell_not_downloaded(download.failure(), Action::Retry);
            }
            Some(Action::LanguageLoaded) => self.page.notices.withdraw(&Message::LANGUAGE_FAILED),
            Some(Action::Retry) => {
                self.page.emit(Effect::Load(Download::Language));
                if self.misses_features() {
                    self.hurry_features();
                } else if matches!(&self.beyond, Beyond::Waiting(waiting) if waiting.is_preloading)
                {
                    self.page.emit(Effect::Load(Download::Features));
                }
            }
            // Each download that fails finds the new build again.
            Some(Action::Outdated) if self.page.is_outdated => {}
            Some(Action::Outdated) => self.page.announce_update(),
            Some(Action::NewlyInstalled) => {
                let notice = Notice::status(Message::INSTALLED_APART);
                self.page
                    .then(notice.offering(Message::IMPORT, Wish::Import));
            }
            _ => self.pass_on(action),
        }
    }

    /// A link to a plain game needs no feature. It is used up, and leaves the game's own address.
    fn arrive_at(&mut self, entry: &Entry) {
        let may_be_one = !entry.fragment.starts_with('/') && entry.fragment.len() <= LONG_TEXT;
        match may_be_one
            .then(|| GameLink::of_address(&entry.fragment))
            .flatten()
        {
            Some(link) if !(link.analysis && link.board.is_some()) => {
                let entry = Entry {
                    fragment: String::new(),
                    earlier: entry.earlier.clone(),
                };
                self.page
                    .emit(Effect::Navigate(HistoryStep::Replace(entry.clone())));
                self.pass_on(Action::Arrived(entry).into());
                self.play.start_from_link(&link, &mut self.page);
            }
            _ => self.pass_on(Action::Arrived(entry.clone()).into()),
        }
    }

    fn pass_on(&mut self, action: game::Action) {
        let waiting = match &mut self.beyond {
            Beyond::Loaded(features) => {
                return features.update(action, &mut self.play, &mut self.page);
            }
            Beyond::Waiting(waiting) => waiting,
        };
        match (&action, action.other()) {
            (_, Some(Action::Arrived(entry))) => {
                waiting.visit.entry = entry.clone();
                if self.awaits_features() {
                    self.hurry_features();
                }
            }
            (&game::Action::Wish(Wish::Resume(key)), _) => {
                self.page.emit(game::Effect::Store(Request::Reopen(key)))
            }
            (&game::Action::Storage(Reply::NotInJournal(key)), _) => {
                waiting.request = Some(Wish::Resume(key).into());
                self.hurry_features();
            }
            (game::Action::Wish(_), _) | (_, Some(Action::Paste(_) | Action::Files(_))) => {
                waiting.request = Some(action);
                self.hurry_features();
            }
            (game::Action::Event(Event::TopTile(_) | Event::Ended), _) => {
                waiting.events.push(action)
            }
            // A request is about the position on which it was made.
            (game::Action::Event(Event::PositionChanged | Event::Shown), _) => {
                waiting.drop_request(&mut self.page)
            }
            (game::Action::Notice(notices::Action::Dismiss), _) => {
                waiting.request = None;
                self.play.update(action, &mut self.page);
            }
            _ => self.play.update(action, &mut self.page),
        }
    }

    fn hurry_features(&mut self) {
        if self.features().is_none() {
            self.page.tell(Notice::status(Message::FEATURES_LOADING));
            self.page.emit(Effect::Load(Download::Features));
        }
    }
}

impl Download {
    fn failure(self) -> Message {
        match self {
            Self::Features => Message::FEATURES_FAILED,
            Self::Language => Message::LANGUAGE_FAILED,
        }
    }
}

impl From<Action> for game::Action {
    fn from(action: Action) -> Self {
        Self::Other(Rc::new(action))
    }
}

impl From<Effect> for game::Effect {
    fn from(effect: Effect) -> Self {
        Self::Other(Box::new(effect))
    }
}
