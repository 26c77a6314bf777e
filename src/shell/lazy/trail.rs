//! The app's entries in the browser's history.
//!
//! No screen writes an address. After each action the state says where it is, and the [`Trail`]
//! works out whether that is a step on, a step back or the same address.

use crate::{
    browser::address::{Entry, HistoryStep},
    route::{Address, Panel},
};

/// Addresses that an entry of the browser's history remembers before it.
const LONGEST_TRAIL: usize = 40;

#[derive(Clone, Default)]
pub(super) struct Trail {
    /// What the browser shows. `None` while that is a link, or nothing that can be read.
    here: Option<Address>,
    earlier: Vec<Address>,
    /// A game has just been begun from another screen. It gets a new entry, so that Back returns to that screen.
    pub pushes_game: bool,
}

impl Trail {
    /// What stands before an entry that the app did not make is unknown, and may be another site.
    pub fn arrive_at(&mut self, entry: &Entry) {
        let earlier = entry.earlier.iter().flatten();
        self.earlier = earlier.filter_map(|address| address.parse().ok()).collect();
        self.here = None;
    }

    pub fn address_before(&self) -> Address {
        self.earlier.last().cloned().unwrap_or_default()
    }

    /// The step that makes the browser show `address`.
    pub fn follow(&mut self, address: Address) -> Option<HistoryStep> {
        let pushes_game = std::mem::take(&mut self.pushes_game);
        let here = match self.here.replace(address.clone()) {
            Some(here) if here == address => return None,
            Some(here) if !is_same(&here, &address) => here,
            _ => return Some(HistoryStep::Replace(self.entry(&address))),
        };
        if !pushes_game && let Some(index) = self.way_back(&here, &address) {
            let steps = self.earlier.len() - index;
            self.earlier.truncate(index);
            return Some(HistoryStep::Return(steps, self.entry(&address)));
        }
        let is_way_home = is_game(&address) && !pushes_game;
        if is_way_home || is_passed_through(&here, &address) {
            return Some(HistoryStep::Replace(self.entry(&address)));
        }
        if self.earlier.len() == LONGEST_TRAIL {
            self.earlier.remove(0);
        }
        self.earlier.push(here);
        Some(HistoryStep::Push(self.entry(&address)))
    }

    /// The entry of an address that the player came through since they last left the game.
    fn way_back(&self, here: &Address, address: &Address) -> Option<usize> {
        let game = self.earlier.iter().rposition(is_game);
        let index = self
            .earlier
            .iter()
            .rposition(|earlier| is_same(earlier, address))?;
        (!is_game(here) && game.is_none_or(|game| index >= game)).then_some(index)
    }

    fn entry(&self, address: &Address) -> Entry {
        Entry {
            fragment: address.to_string(),
            earlier: Some(self.earlier.iter().map(Address::to_string).collect()),
        }
    }
}

fn is_game(address: &Address) -> bool {
    *address == Address::default()
}

fn is_same(one: &Address, other: &Address) -> bool {
    one.route.is_same_screen(&other.route) && one.panel == other.panel
}

/// Whether Back from `next` should skip `here`.
fn is_passed_through(here: &Address, next: &Address) -> bool {
    let is_closing = next.panel.is_none() && here.route.is_same_screen(&next.route);
    match here.panel {
        Some(Panel::Confirm | Panel::Copy) => true,
        Some(Panel::Menu) => matches!(next.panel, None | Some(Panel::Confirm)),
        Some(_) => is_closing || next.panel == Some(Panel::Menu),
        None => false,
    }
}
