//! Keys as actions. Letters go by their place on the keyboard, so WASD is a cross on any layout.

use web_sys::KeyboardEvent;

use super::is_within;
use crate::{
    engine::Direction,
    state::{Action, Edit, Panel, Screen, State},
};

/// `None` leaves the key to the browser.
pub(super) fn action(event: &KeyboardEvent, state: &State) -> Option<Action> {
    let is_shortcut =
        event.ctrl_key() || event.meta_key() || event.alt_key() || event.is_composing();
    if is_shortcut
        || state.panel.is_some()
        || is_within(event, "input, textarea, select, [contenteditable]")
    {
        return None;
    }
    let key = event.key();
    if let Some(direction) = direction(&key, ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"]) {
        // Up and Down scroll the text beside a replay.
        let scrolls = matches!(
            (&state.screen, direction),
            (Screen::Viewer(_), Direction::Up | Direction::Down)
        );
        return if event.shift_key() {
            Some(Action::Look(direction))
        } else {
            (!scrolls).then_some(Action::Swipe(direction))
        };
    }
    let is_on_control = is_within(event, "button, a, summary, .pane");
    match (&state.screen, key.as_str()) {
        (Screen::Viewer(_) | Screen::Analysis(_), "Escape") => Some(Action::Back),
        (Screen::Viewer(_), "Home") => Some(Action::Seek(0)),
        (Screen::Viewer(_), "End") => Some(Action::Seek(usize::MAX)),
        (Screen::Viewer(_), " ") if !is_on_control => Some(Action::TogglePlayback),
        (Screen::Analysis(_), " " | "Enter") if !is_on_control => {
            Some(Action::Edit(Edit::Paint(None)))
        }
        (Screen::Analysis(_), "Backspace" | "Delete") => Some(Action::Edit(Edit::Erase)),
        (Screen::Analysis(_), digit)
            if digit.len() == 1 && digit.as_bytes()[0].is_ascii_digit() =>
        {
            Some(Action::Edit(Edit::Digit(digit.as_bytes()[0] - b'0')))
        }
        _ if !state.profile.settings.letter_keys => None,
        (_, "?") => Some(Action::Open(Panel::Help)),
        _ => letter(event, &key),
    }
}

fn letter(event: &KeyboardEvent, key: &str) -> Option<Action> {
    let code = event.code();
    // On-screen and assistive keyboards may name no physical key.
    let letter = if code.is_empty() {
        key.to_ascii_uppercase()
    } else {
        code.strip_prefix("Key")?.into()
    };
    let swipe =
        direction(&letter, ["W", "S", "A", "D"]).or(direction(&letter, ["K", "J", "H", "L"]));
    swipe.map(Action::Swipe).or(match letter.as_str() {
        "Z" => Some(Action::Undo),
        "Y" => Some(Action::Redo),
        _ if event.repeat() => None,
        "T" => Some(Action::Hint),
        "P" => Some(Action::Autoplay),
        "M" => Some(Action::ToggleMute),
        "R" => Some(Action::ReadBoard),
        _ => None,
    })
}

fn direction(name: &str, names: [&str; 4]) -> Option<Direction> {
    names
        .iter()
        .position(|&other| other == name)
        .map(|index| Direction::ALL[index])
}

/// Whether a key stops autoplay. Those that reach its own controls do not.
pub(super) fn interrupts(event: &KeyboardEvent) -> bool {
    let key = event.key();
    let works_control = matches!(key.as_str(), " " | "Enter") && is_within(event, ".autoplay");
    !works_control && !matches!(key.as_str(), "Tab" | "Shift")
}
