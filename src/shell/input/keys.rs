//! Keys as actions. Letters go by their place on the keyboard, so WASD is a cross on any layout.

use game2048_rules::engine::Direction;
use web_sys::{HtmlTextAreaElement, KeyboardEvent};
use yew::TargetCast;

use crate::{
    browser::{focus, is_within},
    game,
    reducer::{Action, Command},
    saves::Settings,
    services::Key,
    shell::state::{Input, State},
};

const TEXT_FIELDS: &str = "input:not([type=range]), textarea, select, [contenteditable]";

/// `None` leaves the key to the browser. If `is_focus_due`, the focus is about to leave the key's target.
pub(super) fn action(event: &KeyboardEvent, state: &State, is_focus_due: bool) -> Option<Action> {
    if event.alt_key() || event.is_composing() || state.has_panel() || is_within(event, TEXT_FIELDS)
    {
        return None;
    }
    let key = event.key();
    if event.ctrl_key() || event.meta_key() {
        return shortcut(event, &key);
    }
    let screen = state.other_screen();
    if screen.is_some() && key == "Escape" {
        return Some(Input::Back.into());
    }
    let is_on_button = !is_focus_due && is_within(event, "button, a, summary");
    screen
        .and_then(|screen| {
            screen.key(&Key {
                name: &key,
                is_on_button,
            })
        })
        .or_else(|| arrow(event, &key, screen.is_some_and(|screen| screen.scrolls())))
        .or_else(|| letter(event, &key, state))
}

/// A shortcut goes by its letter, as in every other program, or by its place if that is not Latin.
fn shortcut(event: &KeyboardEvent, key: &str) -> Option<Action> {
    let letter = if key.is_ascii() {
        key.to_ascii_uppercase()
    } else {
        event.code().replace("Key", "")
    };
    match (letter.as_str(), event.shift_key()) {
        ("Z", false) => Some(game::Msg::Undo.into()),
        ("Z", true) => Some(game::Msg::Redo.into()),
        ("Y", false) if event.ctrl_key() => Some(game::Msg::Redo.into()),
        _ => None,
    }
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
    event.key() == "Enter" && !event.repeat() && !state.has_panel() && !focus::is_on_control()
}

fn arrow(event: &KeyboardEvent, key: &str, scrolls: bool) -> Option<Action> {
    let direction = match (key, event.code().as_str()) {
        ("ArrowUp", _) | (_, "Numpad8") => Direction::Up,
        ("ArrowDown", _) | (_, "Numpad2") => Direction::Down,
        ("ArrowLeft", _) | (_, "Numpad4") => Direction::Left,
        ("ArrowRight", _) | (_, "Numpad6") => Direction::Right,
        _ => return None,
    };
    let scrolls = scrolls && matches!(direction, Direction::Up | Direction::Down);
    if event.shift_key() {
        Some(game::Msg::Look(direction).into())
    } else {
        (!scrolls).then(|| game::Msg::Swipe(direction).into())
    }
}

fn letter(event: &KeyboardEvent, key: &str, state: &State) -> Option<Action> {
    let (settings, category) = (state.play.settings(), state.play.game().category());
    if !settings.letter_keys {
        return None;
    }
    if key == "?" {
        return Some(Command::ShowKeys.into());
    }
    let code = event.code();
    // On-screen and assistive keyboards may name no physical key.
    let letter = if code.is_empty() {
        key.to_ascii_uppercase()
    } else {
        code.strip_prefix("Key")?.into()
    };
    let msg = match letter.as_str() {
        "W" | "K" => game::Msg::Swipe(Direction::Up),
        "S" | "J" => game::Msg::Swipe(Direction::Down),
        "A" | "H" => game::Msg::Swipe(Direction::Left),
        "D" | "L" => game::Msg::Swipe(Direction::Right),
        "Z" => game::Msg::Undo,
        "Y" => game::Msg::Redo,
        _ if event.repeat() => return None,
        "N" if state.other_screen().is_none() => game::Msg::NewGame(category.size, category.odds),
        "T" => return Some(Command::Hint.into()),
        "P" => return Some(Command::Autoplay.into()),
        "M" => game::Msg::ChangeSettings(Settings {
            muted: !settings.muted,
            ..settings
        }),
        "R" => game::Msg::ReadBoard,
        _ => return None,
    };
    Some(msg.into())
}

/// Whether a key stops autoplay. Those that reach its own controls do not.
pub(super) fn interrupts(event: &KeyboardEvent, action: Option<&Action>) -> bool {
    let key = event.key();
    let works_control = matches!(key.as_str(), " " | "Enter") && is_within(event, ".advice");
    let is_toggle = matches!(action, Some(Action::Command(Command::Autoplay)));
    !works_control && !is_toggle && !matches!(key.as_str(), "Tab" | "Shift")
}

/// A key's own repeat must not play a move that has just been held back.
pub(super) fn is_held_too_long(event: &KeyboardEvent, action: &Action, state: &State) -> bool {
    let needs_fresh_press = state
        .features()
        .is_some_and(|features| features.needs_fresh_press());
    event.repeat() && needs_fresh_press && matches!(action, Action::Game(game::Msg::Swipe(_)))
}
