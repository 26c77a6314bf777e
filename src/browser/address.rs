//! The browser's history. Each entry's state lists the app's entries before it, so that Back
//! still knows the way after a reload.
//!
//! gloo-history keeps its state in memory only, and panics where Safari limits writes.

use std::{
    cell::{Cell, RefCell},
    collections::VecDeque,
    rc::Rc,
};

use gloo::{timers::callback::Timeout, utils::window};
use js_sys::Array;
use wasm_bindgen::{JsCast, JsValue};

use super::{host, now};

/// Safari allows 100 writes in 30 seconds. This many come at once, and the rest at intervals.
const BURST: u64 = 40;
const WRITE_INTERVAL_MS: u64 = 600;
/// Going back past the oldest entry that the browser has kept does nothing, and says nothing.
const RETURN_PATIENCE_MS: u32 = 1_000;

/// An entry of the browser's history.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Entry {
    pub fragment: String,
    /// The fragments of the app's entries before it. `None` for an entry that the app did not make.
    pub earlier: Option<Vec<String>>,
}

/// A change to the browser's history.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum HistoryStep {
    Push(Entry),
    Replace(Entry),
    /// Go back this many entries, and then replace that one.
    Return(usize, Entry),
}

#[derive(Default)]
pub(crate) struct Address {
    waiting: RefCell<VecDeque<HistoryStep>>,
    /// Whether the browser is on its way back at the app's own request.
    is_returning: Cell<bool>,
    /// When the writes so far would be over, had they come at intervals.
    busy_until: Cell<u64>,
    timer: Cell<Option<Timeout>>,
}

pub(crate) fn current_entry() -> Entry {
    let hash = window().location().hash().unwrap_or_default();
    let state = window()
        .history()
        .and_then(|history| history.state())
        .unwrap_or_default();
    let earlier = state.dyn_ref::<Array>().map(|earlier| {
        earlier
            .iter()
            .filter_map(|route| route.as_string())
            .collect()
    });
    Entry {
        fragment: hash.strip_prefix('#').unwrap_or_default().into(),
        earlier,
    }
}

impl Address {
    pub fn take(self: &Rc<Self>, step: HistoryStep) {
        let step = match step {
            // A frame's entries would be added to its host's history.
            HistoryStep::Push(entry) | HistoryStep::Return(_, entry) if host::is_framed() => {
                HistoryStep::Replace(entry)
            }
            step => step,
        };
        let mut waiting = self.waiting.borrow_mut();
        if matches!(
            (waiting.back(), &step),
            (Some(HistoryStep::Replace(_)), HistoryStep::Replace(_))
        ) {
            waiting.pop_back();
        }
        waiting.push_back(step);
        drop(waiting);
        self.go_on();
    }

    /// The browser is at another entry. Returns it, unless the app itself asked to go there.
    pub fn arrived(self: &Rc<Self>) -> Option<Entry> {
        let entry = current_entry();
        if self.is_returning.replace(false) && entry.earlier.is_some() {
            self.go_on();
            return None;
        }
        self.waiting.borrow_mut().clear();
        // A link has to leave the address at once, or a reload would follow it again.
        let over_budget = u64::from(self.wait_ms());
        self.busy_until.set(self.busy_until.get() - over_budget);
        Some(entry)
    }

    fn go_on(self: &Rc<Self>) {
        let mut waiting = self.waiting.borrow_mut();
        while !self.is_returning.get()
            && let Some(step) = waiting.pop_front()
        {
            let wait_ms = self.wait_ms();
            match step {
                HistoryStep::Replace(_) if waiting.is_empty() && wait_ms > 0 => {
                    waiting.push_back(step);
                    return self.go_on_after(wait_ms);
                }
                HistoryStep::Replace(entry) => self.write(&entry, false),
                HistoryStep::Push(entry) => self.write(&entry, true),
                HistoryStep::Return(steps, entry) => {
                    waiting.push_front(HistoryStep::Replace(entry));
                    self.is_returning.set(true);
                    let _ = window()
                        .history()
                        .and_then(|history| history.go_with_delta(-(steps as i32)));
                    self.go_on_after(RETURN_PATIENCE_MS);
                }
            }
        }
    }

    /// The time until another write of the address fits the browser's budget.
    fn wait_ms(&self) -> u32 {
        self.busy_until
            .get()
            .saturating_sub(now() + BURST * WRITE_INTERVAL_MS) as u32
    }

    fn go_on_after(self: &Rc<Self>, milliseconds: u32) {
        let address = self.clone();
        self.timer.set(Some(Timeout::new(milliseconds, move || {
            address.is_returning.set(false);
            address.go_on();
        })));
    }

    fn write(&self, entry: &Entry, is_new: bool) {
        self.busy_until
            .set(self.busy_until.get().max(now()) + WRITE_INTERVAL_MS);
        let (Ok(history), Ok(href)) = (window().history(), window().location().href()) else {
            return;
        };
        let page = href.split('#').next().unwrap_or_default();
        let address = if entry.fragment.is_empty() {
            page.into()
        } else {
            format!("{page}#{}", entry.fragment)
        };
        let earlier: Array = entry.earlier.iter().flatten().map(JsValue::from).collect();
        // A browser that refuses keeps the last address, and the game goes on.
        let _ = if is_new {
            history.push_state_with_url(&earlier, "", Some(&address))
        } else {
            history.replace_state_with_url(&earlier, "", Some(&address))
        };
    }
}
