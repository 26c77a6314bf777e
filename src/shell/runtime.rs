//! Joins the reducer to the browser: holds the state, and stamps each action with the time and
//! fresh randomness.

use std::{
    cell::{Cell, OnceCell, Ref, RefCell},
    collections::VecDeque,
    rc::{Rc, Weak},
};

use gloo::{events::EventListener, utils::window};
use wasm_bindgen::UnwrapThrowExt;
use yew::prelude::*;

use super::{
    FeaturesModule, Link, Msg,
    first_screen::{self, Slots},
    input::{self, Remote},
    loading::{Progress, Services},
    state::State,
};
use crate::{
    browser::{
        address::{self, Address},
        appearance, catalogue, database, host,
        local_store::{self, LocalStore},
        now, property,
        sound::Sound,
    },
    calendar::TimeZone,
    components::nothing,
    game::Play,
    reducer::{Action, Announcer, Effect, Env, NoticeBar},
    saves::{Journal, Locale, Saver},
    text::Language,
};

pub(crate) struct Runtime {
    pub(super) state: RefCell<State>,
    /// Actions that arrive while another is being carried out.
    waiting: RefCell<VecDeque<Action>>,
    is_busy: Cell<bool>,
    /// Effects that need the page to show the state that made them.
    after_render: RefCell<Vec<Effect>>,
    on_change: RefCell<Callback<()>>,
    dispatch: Callback<Action>,
    pub(super) link: Link,
    pub(super) module: Cell<Option<FeaturesModule>>,
    pub(super) progress: Cell<Progress>,
    pub(super) services: OnceCell<Box<dyn Services>>,
    /// `None` until its catalogue has come.
    pub(super) language: RefCell<Option<Language>>,
    /// The one that is on show, or on its way.
    pub(super) locale: Cell<Locale>,
    pub(super) english: RefCell<String>,
    pub(super) saver: Rc<Saver>,
    pub(super) address: Rc<Address>,
    pub(super) remote: Remote,
    pub(super) sound: Rc<Sound>,
    /// No key moves a tile that cannot be seen yet.
    pub(super) is_shown: Cell<bool>,
    /// Whether there has been a touch or a key. Before that, a browser would draw a focus ring even on a phone.
    pub(super) has_had_input: Cell<bool>,
    pub(super) has_had_gamepad: Cell<bool>,
    pub(super) is_polling_pads: Cell<bool>,
    listeners: RefCell<Vec<EventListener>>,
}

impl Runtime {
    /// Opens what was saved, with the address applied before anything is drawn.
    pub fn start(link: Link) -> Rc<Self> {
        let mut journal = Journal::new(Box::new(LocalStore::new()));
        journal.adopt(local_store::parse_original, entropy(), now());
        let overrides = host::overrides();
        let of_tab = local_store::tab_game().filter(|_| overrides.shares_game());
        let saved = overrides.open_game(&mut journal, of_tab);
        let is_on_home_screen = property(&window().navigator(), "standalone").is_truthy();
        let is_newly_installed = is_on_home_screen && saved.is_none();
        let play = Play::new(journal.profile(), saved, overrides, entropy(), now());
        let locale = play
            .settings()
            .language
            .unwrap_or_else(catalogue::of_browser);
        appearance::apply(play.settings(), play.profile.settings);
        keep_tab_game(&play);
        let state = State::new(
            play,
            Env::new(TimeZone(utc_offset), now(), entropy()),
            of_tab,
        );

        let runtime = Rc::new_cyclic(|runtime: &Weak<Self>| {
            let dispatch = Callback::from({
                let runtime = runtime.clone();
                move |action: Action| {
                    if let Some(runtime) = runtime.upgrade() {
                        runtime.send(action);
                    }
                }
            });
            let replies = dispatch.reform(|reply| Msg::Journal(reply).into());
            Self {
                state: state.into(),
                waiting: RefCell::default(),
                is_busy: Cell::new(false),
                after_render: RefCell::default(),
                on_change: RefCell::default(),
                link,
                progress: Cell::new(Progress::Unasked),
                services: OnceCell::new(),
                language: RefCell::default(),
                locale: Cell::new(locale),
                english: RefCell::new(first_screen::english()),
                saver: Saver::new(journal, Box::new(move |reply| replies.emit(reply))).into(),
                address: Rc::default(),
                remote: Remote::default(),
                sound: Rc::default(),
                is_shown: Cell::new(false),
                has_had_input: Cell::new(false),
                has_had_gamepad: Cell::new(false),
                module: Cell::new(None),
                is_polling_pads: Cell::new(false),
                listeners: RefCell::new(input::attach(runtime)),
                dispatch,
            }
        });
        runtime.send(Msg::Arrived(address::current_entry()));
        runtime.saver.report_journal();
        if is_newly_installed {
            runtime.send(Msg::NewlyInstalled);
        }
        runtime.load_language(locale);
        runtime
    }

    /// A job that is under way keeps the runtime alive, which must not go on taking keys unseen.
    pub fn stop_listening(&self) {
        self.listeners.take();
    }

    /// Whether the words have come, and whatever else the address needs.
    pub fn is_ready(&self) -> bool {
        let state = self.state();
        let is_held = state.env.is_opening_link
            || (state.awaits_features() && self.progress.get() == Progress::Loading);
        self.is_shown.get() || (self.language().is_some() && !is_held)
    }

    pub fn view(&self) -> Html {
        let state = self.state();
        let (play, env) = (&state.play, &state.env);
        let notice = html! { <NoticeBar notice={env.notices.shown().cloned()} progress={env.notices.progress.clone()} /> };
        let (screen, panel) = match state.features() {
            Some(features) => features.view(play, env, notice),
            None => (
                first_screen::view(play, env, Slots::default(), notice),
                None,
            ),
        };
        html! {
            <main class={classes!((panel.is_none() && !env.notices.is_empty()).then_some("with-notice"))}>
                { screen }
                { panel.unwrap_or_else(nothing) }
                <Announcer speech={env.speech.clone()} />
                <input type="file" id="picker" multiple=true hidden=true />
            </main>
        }
    }

    pub fn after_render(self: &Rc<Self>) {
        if !self.is_shown.replace(true) {
            // The archive may hold a later copy of the game than the journal does, and only the features read it.
            self.preload_features(database::may_exist());
        }
        for effect in self.after_render.take() {
            self.perform(effect);
        }
    }

    /// Whether the focus is still to be restored. After a slow render Yew leaves that to a timer, and keys come before timers.
    pub(super) fn is_focus_due(&self) -> bool {
        let effects = self.after_render.borrow();
        effects
            .iter()
            .any(|effect| matches!(effect, Effect::RestoreFocus))
    }

    /// A callback for actions, which does not keep the runtime alive.
    pub fn dispatcher(&self) -> Callback<Action> {
        self.dispatch.clone()
    }

    pub fn on_change(&self, redraw: Callback<()>) {
        self.on_change.replace(redraw);
    }

    pub fn redraw(&self) {
        let redraw = self.on_change.borrow().clone();
        redraw.emit(());
    }

    /// The state. It must never be held while an action is sent.
    pub(super) fn state(&self) -> Ref<'_, State> {
        self.state.borrow()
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
        let watched = |state: &State| {
            (
                state.play.settings(),
                state.play.game().slot,
                state.has_panel(),
            )
        };
        let (settings_before, slot_before, had_panel) = watched(&self.state());
        let effects = self.state.borrow_mut().reduce(action, now(), entropy());
        let (settings, slot, has_panel) = watched(&self.state());
        if settings != settings_before {
            appearance::apply(settings, self.state().play.profile.settings);
        }
        if slot != slot_before {
            keep_tab_game(&self.state().play);
        }
        if had_panel && !has_panel && self.remote.is_among_buttons() {
            // A remote only passed through the button that opened it.
            self.after_render.borrow_mut().push(Effect::RestoreFocus);
        }
        if settings.language != settings_before.language {
            self.load_language(settings.language.unwrap_or_else(catalogue::of_browser));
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
}

/// A game that is kept apart for a host is no reason to forget the player's own.
fn keep_tab_game(play: &Play) {
    if play.overrides.shares_game() {
        local_store::set_tab_game(play.game().key());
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
