//! Joins the reducer to the browser: stamps each action with the time and fresh randomness, and
//! carries out the effects that the reducer queues.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use gloo::{timers::callback::Timeout, utils::document};
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlElement;
use yew::Callback;

use super::{
    appearance, files, host, share,
    solver::SolverClient,
    sound::{self, Sound},
    storage::{self, LocalStore},
};
use crate::{
    saves::Shelf,
    state::{Action, Effect, Input, State},
};

pub(crate) struct Runtime {
    pub(super) shelf: RefCell<Shelf>,
    pub(super) sound: RefCell<Sound>,
    /// The latest state, which may not be drawn yet.
    pub(super) state: RefCell<Option<Rc<State>>>,
    solver: RefCell<Option<Rc<RefCell<SolverClient>>>>,
    dispatch: RefCell<Callback<Input>>,
    /// The numbers of the last errand and of the last effect of any kind that have run.
    errands_done: Cell<usize>,
    effects_done: Cell<usize>,
}

impl Runtime {
    pub fn new() -> Self {
        Self {
            shelf: RefCell::new(Shelf::new(Box::new(LocalStore::new()))),
            sound: RefCell::default(),
            state: RefCell::default(),
            solver: RefCell::default(),
            dispatch: RefCell::default(),
            errands_done: Cell::new(0),
            effects_done: Cell::new(0),
        }
    }

    /// What was saved, with the address's link applied before anything is drawn.
    pub fn first_state(&self) -> State {
        let mut shelf = self.shelf.borrow_mut();
        shelf.adopt(storage::parse_original, entropy(), now());
        let state = State::new(
            shelf.profile(),
            shelf.current(storage::tab_game()),
            now(),
            entropy(),
        );
        let troubles = shelf.settle().into_iter().map(Action::Troubled);
        let actions = troubles.chain(host::take_link().map(Action::Link));
        let mut state = actions.fold(state, |state, action| state.reduce(self.stamp(action)));
        // Before any touch or key, a browser would draw the focus ring even on a phone.
        state
            .effects
            .retain(|(_, effect)| !matches!(effect, Effect::FocusBoard));
        state
    }

    pub fn connect(&self, dispatch: Callback<Input>) {
        self.dispatch.replace(dispatch);
    }

    /// A callback for actions, which does not keep the runtime alive.
    pub fn sender(self: &Rc<Self>) -> Callback<Action> {
        let runtime = Rc::downgrade(self);
        Callback::from(move |action| {
            if let Some(runtime) = runtime.upgrade() {
                runtime.send(action);
            }
        })
    }

    pub(super) fn send(&self, action: Action) {
        let dispatch = self.dispatch.borrow().clone();
        dispatch.emit(self.stamp(action));
        self.run_errands();
    }

    /// Takes note of each new state, as soon as the reducer has made it.
    pub fn observe(&self, state: &Rc<State>) {
        let last = self.state.replace(Some(state.clone()));
        if last
            .as_ref()
            .is_none_or(|last| last.profile.settings != state.profile.settings)
        {
            appearance::apply(state.profile.settings.theme, state.profile.settings.motion);
        }
        if last.is_none_or(|last| last.run.notes.id != state.run.notes.id) {
            storage::set_tab_game(state.run.notes.id);
        }
    }

    /// Saving does not wait for drawing, which Yew may put off until after the tab has closed.
    fn run_errands(&self) {
        let Some(state) = self.state.borrow().clone() else {
            return;
        };
        let mut answers = Vec::new();
        for (number, effect) in &state.effects {
            if let (Effect::Shelf(errand), true) = (effect, *number > self.errands_done.get()) {
                self.errands_done.set(*number);
                answers.extend(errand.clone().run(&mut self.shelf.borrow_mut()));
            }
        }
        answers.into_iter().for_each(|action| self.send(action));
    }

    fn stamp(&self, action: Action) -> Input {
        Input {
            action,
            now: now(),
            entropy: entropy(),
            effects_done: self.effects_done.get(),
        }
    }

    /// Runs each effect that a state has queued, once it is drawn.
    pub fn perform(self: &Rc<Self>, state: &State) {
        self.run_errands();
        for (number, effect) in &state.effects {
            if *number > self.effects_done.get() {
                self.effects_done.set(*number);
                self.run(effect.clone());
            }
        }
    }

    fn run(self: &Rc<Self>, effect: Effect) {
        let runtime = self.clone();
        match effect {
            Effect::Shelf(_) => {}
            Effect::Report(report) => host::report(report),
            Effect::Sound(cue) if self.sound.borrow().is_awake() => {
                self.sound.borrow_mut().play(cue)
            }
            // Opening the audio device takes a frame or two, which the first slide should not wait for.
            Effect::Sound(cue) => later(50, Box::new(move || runtime.sound.borrow_mut().play(cue))),
            Effect::Vibrate(cue) => sound::vibrate(cue),
            Effect::Ask { ticket, question } => {
                let mut solver = self.solver.borrow_mut();
                solver
                    .get_or_insert_with(|| SolverClient::new(self.sender()))
                    .borrow_mut()
                    .ask(ticket, question);
            }
            Effect::After(milliseconds, action) => {
                later(milliseconds, Box::new(move || runtime.send(*action)))
            }
            Effect::Share { text, fragment } => {
                spawn_local(async move {
                    share::share(text, fragment)
                        .await
                        .into_iter()
                        .for_each(|action| runtime.send(action))
                });
            }
            Effect::Download { name, text } => _ = files::download(&name, &text),
            Effect::PickFile => element("#picker").iter().for_each(HtmlElement::click),
            Effect::FocusBoard => {
                // A page in a frame must not take the focus from its host.
                let target = element("[data-overlay] .primary").or_else(|| element("[role=grid]"));
                let _ = target
                    .filter(|_| document().has_focus().unwrap_or(false))
                    .map(|target| target.focus());
            }
        }
    }
}

fn element(selector: &str) -> Option<HtmlElement> {
    document()
        .query_selector(selector)
        .ok()?
        .map(JsCast::unchecked_into)
}

fn later(milliseconds: u32, work: Box<dyn FnOnce()>) {
    Timeout::new(milliseconds, work).forget();
}

fn now() -> u64 {
    js_sys::Date::now() as u64
}

fn entropy() -> u64 {
    getrandom::u64()
        .ok()
        .expect_throw("this browser has no random numbers")
}
