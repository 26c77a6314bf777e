//! Moves the focus by direction, for arrow keys, remotes and gamepads.

use game2048_rules::engine::Direction;
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{DomRect, Element, HtmlElement};

const CONTROLS: &str = "button:enabled, summary, select, textarea, [data-board]";
/// A step aside counts this many times a step ahead, so that the focus keeps to its row or column.
const SIDEWAYS_COST: f64 = 4.0;

pub(crate) fn element(selector: &str) -> Option<HtmlElement> {
    document()
        .query_selector(selector)
        .ok()?
        .map(JsCast::unchecked_into)
}

pub(crate) fn focused() -> Option<HtmlElement> {
    document().active_element()?.dyn_into().ok()
}

/// The controls in the order of the page, or only those of the panel if one is open.
fn controls() -> Vec<HtmlElement> {
    let scope = element("dialog").or_else(|| element("main"));
    let list = scope.and_then(|scope| scope.query_selector_all(CONTROLS).ok());
    let all = list
        .iter()
        .flat_map(|list| (0..list.length()).filter_map(|index| list.item(index)));
    let is_shown = |control: &HtmlElement| {
        let is_folded = matches(control, "details:not([open]) > :not(summary) *");
        control.offset_width() > 0 && !is_folded
    };
    all.map(JsCast::unchecked_into).filter(is_shown).collect()
}

/// The board is no control here: with the focus on it, keys are the game's.
pub(crate) fn is_on_control() -> bool {
    focused()
        .is_some_and(|focused| matches(&focused, "button, a, summary, select, textarea, input"))
}

fn matches(element: &HtmlElement, selector: &str) -> bool {
    element.matches(selector).unwrap_or(false)
}

/// Focuses the first control that matches `selector`. Returns whether there was one.
pub(crate) fn first_matching(selector: &str) -> bool {
    let first = controls()
        .into_iter()
        .find(|control| matches(control, selector));
    first.is_some_and(|control| control.focus().is_ok())
}

/// Returns whether there was a control that way.
pub(crate) fn step(direction: Direction) -> bool {
    let controls = controls();
    // The board's own buttons lie in no direction from it.
    if focused().is_some_and(|focused| matches(&focused, "[data-board]"))
        && first_matching("[data-board] *")
    {
        return true;
    }
    let target = match focused().filter(|focused| controls.contains(focused)) {
        None => controls
            .iter()
            .find(|control| matches(control, ".panel-body *"))
            .or(controls.first()),
        Some(focused) => {
            // What has scrolled out of view comes before whatever now lies over it.
            let area = scrolling_area(&focused);
            let neighbours = controls
                .iter()
                .filter(|control| scrolling_area(control) == area);
            nearest(&focused, neighbours, direction)
                .or_else(|| nearest(&focused, controls.iter(), direction))
        }
    };
    target.is_some_and(|target| target.focus().is_ok())
}

fn scrolling_area(control: &HtmlElement) -> Option<Element> {
    control.closest(".pane, .panel-body").ok()?
}

fn nearest<'a>(
    from: &HtmlElement,
    controls: impl Iterator<Item = &'a HtmlElement>,
    direction: Direction,
) -> Option<&'a HtmlElement> {
    let from = from.get_bounding_client_rect();
    let costs = controls
        .filter_map(|to| Some((cost(&from, &to.get_bounding_client_rect(), direction)?, to)));
    let (_, control) = costs.min_by(|(one, _), (other, _)| one.total_cmp(other))?;
    Some(control)
}

/// `None` if `to` does not lie that way.
fn cost(from: &DomRect, to: &DomRect, direction: Direction) -> Option<f64> {
    let across = (to.left() - from.right())
        .max(from.left() - to.right())
        .max(0.0);
    let down = (to.top() - from.bottom())
        .max(from.top() - to.bottom())
        .max(0.0);
    let (ahead, aside) = match direction {
        Direction::Up => (from.top() - to.bottom(), across),
        Direction::Down => (to.top() - from.bottom(), across),
        Direction::Left if down == 0.0 => (from.left() - to.right(), down),
        Direction::Right if down == 0.0 => (to.left() - from.right(), down),
        Direction::Left | Direction::Right => return None,
    };
    // Neighbours can overlap by a fraction of a pixel.
    (ahead > -1.0).then_some(ahead + SIDEWAYS_COST * aside)
}

/// Moves the focus to the next control or the one before, and round again at the end.
pub(crate) fn cycle(is_forward: bool) {
    let mut controls = controls();
    if !is_forward {
        controls.reverse();
    }
    let place =
        focused().and_then(|focused| controls.iter().position(|control| *control == focused));
    let next = place
        .and_then(|place| controls.get(place + 1))
        .or(controls.first());
    let _ = next.map(HtmlElement::focus);
}
