//! Keys as actions. Letters go by their place on the keyboard, so WASD is a cross on any layout.

use web_sys::{HtmlTextAreaElement, KeyboardEvent};
use yew::TargetCast;

use super::{focus, is_within};
use crate::{
    app::{
        Action, State, board, navigation,
        route::DialogRoute,
        screens::{
            self, Screen,
            play::{self, Aid},
            solve::{self, Solve},
            viewer,
        },
    },
    engine::Direction,
    saves::Settings,
};

const TEXT_FIELDS: &str = "input:not([type=range]), textarea, select, [contenteditable]";

/// `None` leaves the key to the browser.
pub(super) fn action(event: &KeyboardEvent, state: &State) -> Option<Action> {
    if event.alt_key()
        || event.is_composing()
        || state.dialog.is_some()
        || is_within(event, TEXT_FIELDS)
    {
        return None;
    }
    let key = event.key();
    if event.ctrl_key() || event.meta_key() {
        return shortcut(event, &key);
    }
    let settings = state.context.settings();
    let by_screen = match &state.screen {
        Screen::Play(_) => None,
        _ if key == "Escape" => Some(navigation::Action::Back.into()),
        Screen::Opening(_) | Screen::Viewer(_) => in_viewer(event, &key),
        Screen::Solve(solve) => in_solve(event, &key, solve),
        Screen::Drill(_) | Screen::Puzzles(_) | Screen::Lesson(_) => None,
    };
    by_screen
        .or_else(|| arrow(event, &key, &state.screen))
        .or_else(|| letter(event, &key, settings))
}

/// A shortcut goes by its letter, as in every other program, or by its place if that is not Latin.
fn shortcut(event: &KeyboardEvent, key: &str) -> Option<Action> {
    let letter = if key.is_ascii() {
        key.to_ascii_uppercase()
    } else {
        event.code().replace("Key", "")
    };
    match (letter.as_str(), event.shift_key()) {
        ("Z", false) => Some(screens::Action::Undo.into()),
        ("Z", true) => Some(play::Action::Redo.into()),
        ("Y", false) if event.ctrl_key() => Some(play::Action::Redo.into()),
        _ => None,
    }
}

fn is_on_button(event: &KeyboardEvent) -> bool {
    is_within(event, "button, a, summary")
}

/// The way that an arrow moves the focus. A field with text in it keeps its own arrows.
pub(super) fn focus_direction(event: &KeyboardEvent) -> Option<Direction> {
    let is_plain = !(event.alt_key() || event.ctrl_key() || event.meta_key() || event.shift_key());
    let is_typing = event
        .target_dyn_into::<HtmlTextAreaElement>()
        .is_some_and(|field| !field.value().is_empty() && !field.read_only());
    event
        .key()
        .strip_prefix("Arrow")?
        .parse()
        .ok()
        .filter(|_| is_plain && !is_typing)
}

/// A remote has only its arrows and Enter. Where that has no other use on the board, it leads to the buttons.
pub(super) fn leaves_board(event: &KeyboardEvent, state: &State) -> bool {
    event.key() == "Enter" && !event.repeat() && state.dialog.is_none() && !focus::is_on_control()
}

fn in_viewer(event: &KeyboardEvent, key: &str) -> Option<Action> {
    match key {
        "Home" => Some(viewer::Action::Seek(0).into()),
        "End" => Some(viewer::Action::Seek(usize::MAX).into()),
        " " if !is_on_button(event) => Some(viewer::Action::TogglePlayback.into()),
        _ => None,
    }
}

fn in_solve(event: &KeyboardEvent, key: &str, solve: &Solve) -> Option<Action> {
    match (key, key.parse()) {
        _ if !matches!(solve.place.step, solve::Step::Entering(_)) => None,
        (" ", _) if !is_on_button(event) => Some(solve::Action::Skip.into()),
        ("Enter", _) if solve.is_typing() => Some(solve::Action::Skip.into()),
        ("Backspace" | "Delete", _) => Some(solve::Action::Erase.into()),
        (_, Ok(digit @ 0..=9)) => Some(solve::Action::Type(digit).into()),
        _ => None,
    }
}

fn arrow(event: &KeyboardEvent, key: &str, screen: &Screen) -> Option<Action> {
    let direction = match (key, event.code().as_str()) {
        ("ArrowUp", _) | (_, "Numpad8") => Direction::Up,
        ("ArrowDown", _) | (_, "Numpad2") => Direction::Down,
        ("ArrowLeft", _) | (_, "Numpad4") => Direction::Left,
        ("ArrowRight", _) | (_, "Numpad6") => Direction::Right,
        _ => return None,
    };
    // Up and Down scroll the text beside a replay.
    let scrolls = matches!(
        (screen, direction),
        (Screen::Viewer(_), Direction::Up | Direction::Down)
    );
    if event.shift_key() {
        Some(board::Action::Look(direction).into())
    } else {
        (!scrolls).then(|| screens::Action::Swipe(direction).into())
    }
}

fn letter(event: &KeyboardEvent, key: &str, settings: Settings) -> Option<Action> {
    if !settings.letter_keys {
        return None;
    }
    if key == "?" {
        return Some(navigation::Action::Open(DialogRoute::Help).into());
    }
    let code = event.code();
    // On-screen and assistive keyboards may name no physical key.
    let letter = if code.is_empty() {
        key.to_ascii_uppercase()
    } else {
        code.strip_prefix("Key")?.into()
    };
    let action = match letter.as_str() {
        "W" | "K" => screens::Action::Swipe(Direction::Up).into(),
        "S" | "J" => screens::Action::Swipe(Direction::Down).into(),
        "A" | "H" => screens::Action::Swipe(Direction::Left).into(),
        "D" | "L" => screens::Action::Swipe(Direction::Right).into(),
        "Z" => screens::Action::Undo.into(),
        "Y" => play::Action::Redo.into(),
        _ if event.repeat() => return None,
        "T" => play::Action::Use(Aid::Hint).into(),
        "P" => play::Action::Use(Aid::Autoplay).into(),
        "M" => Action::ChangeSettings(Settings {
            muted: !settings.muted,
            ..settings
        }),
        "R" => board::Action::ReadAll.into(),
        _ => return None,
    };
    Some(action)
}

/// Whether a key stops autoplay. Those that reach its own controls do not.
pub(super) fn interrupts(event: &KeyboardEvent, action: Option<&Action>) -> bool {
    let key = event.key();
    let works_control = matches!(key.as_str(), " " | "Enter") && is_within(event, ".advice");
    let is_toggle = action == Some(&play::Action::Use(Aid::Autoplay).into());
    !works_control && !is_toggle && !matches!(key.as_str(), "Tab" | "Shift")
}
