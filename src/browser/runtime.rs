//! Joins the reducer to the browser: holds the state, and stamps each action with the time and
//! fresh randomness.

use std::{
    cell::{Cell, RefCell},
    collections::VecDeque,
    rc::{Rc, Weak},
};

use gloo::{events::EventListener, utils::window};
use wasm_bindgen::UnwrapThrowExt;
use yew::Callback;

use super::{
    address::{self, Address},
    appearance, catalogue,
    database::IndexedDb,
    listeners,
    local_store::{self, LocalStore},
    now, property,
    remote::Remote,
    solver::SolverClient,
    sound::Sound,
};
use crate::{
    app::{Action, Effect, Input, State, navigation},
    calendar::TimeZone,
    saves::{Journal, Locale, Storage},
    text::Language,
};

pub(crate) struct Runtime {
    state: RefCell<Rc<State>>,
    /// Actions that arrive while another is being carried out.
    waiting: RefCell<VecDeque<Action>>,
    is_busy: Cell<bool>,
    /// Effects that need the page to show the state that made them.
    after_render: RefCell<Vec<Effect>>,
    on_change: RefCell<Callback<()>>,
    dispatch: Callback<Action>,
    /// `None` until its catalogue has come. Nothing is drawn before that.
    pub(super) language: RefCell<Option<Language>>,
    /// The one that is on show, or on its way.
    pub(super) locale: Cell<Locale>,
    pub(super) storage: Storage<IndexedDb>,
    pub(super) is_sync_due: Cell<bool>,
    pub(super) solver: Rc<SolverClient>,
    pub(super) address: Rc<Address>,
    pub(super) remote: Remote,
    pub(super) sound: Rc<Sound>,
    /// Before any touch or key, a browser would draw a focus ring even on a phone.
    pub(super) has_had_input: Cell<bool>,
    pub(super) is_polling_pads: Cell<bool>,
    listeners: RefCell<Vec<EventListener>>,
}

impl Runtime {
    /// Opens what was saved, with the address applied before anything is drawn.
    pub fn start() -> Rc<Self> {
        let mut journal = Journal::new(Box::new(LocalStore::new()));
        journal.adopt(local_store::parse_original, entropy(), now());
        let saved = journal.open_current(local_store::tab_game());
        let is_on_home_screen = property(&window().navigator(), "standalone").is_truthy();
        let start = navigation::Visit {
            entry: address::current_entry(),
            is_newly_installed: is_on_home_screen && saved.is_none(),
        };
        let state = State::new(
            journal.profile(),
            saved,
            TimeZone(utc_offset),
            now(),
            entropy(),
        );
        let locale = catalogue::at_start(state.context.settings().language);
        appearance::apply(state.context.settings());
        local_store::set_tab_game(state.context.game().slot);

        let runtime = Rc::new_cyclic(|runtime: &Weak<Self>| {
            let dispatch = Callback::from({
                let runtime = runtime.clone();
                move |action: Action| {
                    if let Some(runtime) = runtime.upgrade() {
                        runtime.send(action);
                    }
                }
            });
            let replies = dispatch.clone();
            Self {
                state: RefCell::new(Rc::new(state)),
                waiting: RefCell::default(),
                is_busy: Cell::new(false),
                after_render: RefCell::default(),
                on_change: RefCell::default(),
                language: RefCell::default(),
                locale: Cell::new(locale),
                storage: Storage::new(
                    journal,
                    IndexedDb::default(),
                    Box::new(move |reply| replies.emit(Action::Storage(reply))),
                ),
                is_sync_due: Cell::new(false),
                solver: SolverClient::new(dispatch.reform(Action::Solver)),
                address: Rc::default(),
                remote: Remote::default(),
                sound: Rc::default(),
                has_had_input: Cell::new(false),
                is_polling_pads: Cell::new(false),
                listeners: RefCell::new(listeners::attach(runtime)),
                dispatch,
            }
        });
        runtime.send(Action::Started(start));
        runtime.load_language(locale);
        runtime
    }

    /// A job that is under way keeps the runtime alive, which must not go on taking keys unseen.
    pub fn stop_listening(&self) {
        self.listeners.take();
    }

    pub(super) fn redraw(&self) {
        let redraw = self.on_change.borrow().clone();
        redraw.emit(());
    }

    pub fn state(&self) -> Rc<State> {
        self.state.borrow().clone()
    }

    /// A callback for actions, which does not keep the runtime alive.
    pub fn dispatcher(&self) -> Callback<Action> {
        self.dispatch.clone()
    }

    pub fn on_change(&self, redraw: Callback<()>) {
        self.on_change.replace(redraw);
    }

    pub(super) fn send(self: &Rc<Self>, action: impl Into<Action>) {
        self.waiting.borrow_mut().push_back(action.into());
        if self.is_busy.replace(true) {
            return;
        }
        while let Some(action) = self.next_action() {
            self.reduce(action);
        }
        self.is_busy.set(false);
        self.redraw();
    }

    fn next_action(&self) -> Option<Action> {
        self.waiting.borrow_mut().pop_front()
    }

    fn reduce(self: &Rc<Self>, action: Action) {
        let before = self.state();
        let mut state = State::clone(&before);
        let effects = state.reduce(Input {
            action,
            now: now(),
            entropy: entropy(),
        });
        if state.context.settings() != before.context.settings() {
            appearance::apply(state.context.settings());
        }
        let language = state.context.settings().language;
        if state.context.game().slot != before.context.game().slot {
            local_store::set_tab_game(state.context.game().slot);
        }
        if before.dialog.is_some() && state.dialog.is_none() && self.remote.is_among_buttons() {
            // A remote only passed through the button that opened it.
            self.after_render.borrow_mut().push(Effect::RestoreFocus);
        }
        self.state.replace(Rc::new(state));
        if language != before.context.settings().language {
            self.load_language(language.unwrap_or_else(catalogue::of_browser));
        }
        for effect in effects {
            match effect {
                Effect::Report(_) | Effect::Sound(_) | Effect::RestoreFocus => {
                    self.after_render.borrow_mut().push(effect)
                }
                effect => self.perform(effect),
            }
        }
    }

    pub fn after_render(self: &Rc<Self>) {
        for effect in self.after_render.take() {
            self.perform(effect);
        }
    }
}

fn utc_offset(time: u64) -> i64 {
    let minutes_behind = js_sys::Date::new(&(time as f64).into()).get_timezone_offset();
    (minutes_behind * -60_000.0) as i64
}

fn entropy() -> u64 {
    getrandom::u64()
        .ok()
        .expect_throw("this browser has no random numbers")
}
