//! The small parts that every screen is made of.
//!
//! `html!` expands each element in place, at a few hundred bytes of wasm apiece. The screens are
//! built through [`Tag`] instead, whose code exists once, which is what keeps the page small.

use yew::{
    AttrValue, Callback, Html, MouseEvent,
    html::onclick,
    virtual_dom::{Listener, VTag},
};

use std::rc::Rc;

use super::icons::Icon;
use crate::{
    engine::{Board, tile_value},
    state::Action,
};

pub(super) type Send = Callback<Action>;

pub(super) struct Tag {
    element: Box<VTag>,
}

pub(super) fn tag(name: &'static str, class: &'static str) -> Tag {
    Tag {
        element: Box::new(VTag::new(name)),
    }
    .flag("class", !class.is_empty(), class)
}

impl Tag {
    #[inline(never)]
    pub fn set(mut self, name: &'static str, value: AttrValue) -> Self {
        self.element.add_attribute(name, value);
        self
    }

    #[inline(never)]
    pub fn attr(self, name: &'static str, value: &'static str) -> Self {
        self.set(name, AttrValue::Static(value))
    }

    #[inline(never)]
    pub fn spelt(self, name: &'static str, value: &str) -> Self {
        self.set(name, AttrValue::Rc(value.into()))
    }

    #[inline(never)]
    pub fn number(self, name: &'static str, value: u64) -> Self {
        self.spelt(name, &value.to_string())
    }

    /// An attribute that is only there if `is_present`.
    #[inline(never)]
    pub fn flag(self, name: &'static str, is_present: bool, value: &'static str) -> Self {
        if is_present {
            self.attr(name, value)
        } else {
            self
        }
    }

    pub fn pressed(self, is_pressed: bool) -> Self {
        self.attr("aria-pressed", if is_pressed { "true" } else { "false" })
    }

    /// Unlike `disabled`, this keeps the focus on a button that has just run out of work.
    pub fn enabled(self, is_enabled: bool) -> Self {
        self.flag("aria-disabled", !is_enabled, "true")
    }

    pub fn value(mut self, value: &str) -> Self {
        self.element.set_value(AttrValue::Rc(value.into()));
        self
    }

    /// A new key makes a new element, which starts its animation afresh.
    pub fn key(mut self, key: usize) -> Self {
        self.element.key = Some(key.into());
        self
    }

    #[inline(never)]
    pub fn node(mut self, child: Html) -> Self {
        self.element.add_child(child);
        self
    }

    #[inline(never)]
    pub fn child(self, child: Tag) -> Self {
        self.node(child.into())
    }

    /// Holds the child's place when it is absent, so that its siblings keep their elements.
    #[inline(never)]
    pub fn maybe(self, child: Option<Tag>) -> Self {
        self.node(child.map_or_else(Html::default, Html::from))
    }

    pub fn children(self, children: impl IntoIterator<Item = Tag>) -> Self {
        children.into_iter().fold(self, Self::child)
    }

    #[inline(never)]
    pub fn text(self, text: &str) -> Self {
        self.node(AttrValue::Rc(text.into()).into())
    }

    pub fn listen(mut self, listener: Rc<dyn Listener>) -> Self {
        self.element.add_listener(listener);
        self
    }

    #[inline(never)]
    pub fn sends(self, send: &Send, action: Action) -> Self {
        let send = send.clone();
        self.listen(Rc::new(onclick::Wrapper::new(Callback::from(
            move |_: MouseEvent| send.emit(action.clone()),
        ))))
    }
}

impl From<Tag> for Html {
    fn from(tag: Tag) -> Self {
        (*tag.element).into()
    }
}

pub(super) fn div(class: &'static str) -> Tag {
    tag("div", class)
}

pub(super) fn text(name: &'static str, class: &'static str, words: &str) -> Tag {
    tag(name, class).text(words)
}

pub(super) fn note(words: &str) -> Tag {
    text("p", "note", words)
}

pub(super) fn button(send: &Send, class: &'static str, label: &str, action: Action) -> Tag {
    tag("button", class).sends(send, action).text(label)
}

pub(super) fn icon_button(send: &Send, icon: Icon, label: &'static str, action: Action) -> Tag {
    tag("button", "icon")
        .attr("aria-label", label)
        .attr("title", label)
        .sends(send, action)
        .child(icon.draw())
}

/// A wide button with an icon, a name and a line about it.
pub(super) fn item(send: &Send, icon: Icon, label: &str, about: &str, action: Action) -> Tag {
    let words = tag("span", "")
        .child(text("b", "", label))
        .maybe((!about.is_empty()).then(|| text("small", "", about)));
    tag("button", "item")
        .sends(send, action)
        .child(icon.draw())
        .child(words)
}

/// One of a few, as a row of toggles.
pub(super) fn choice(
    send: &Send,
    label: &'static str,
    names: &[&str],
    chosen: usize,
    pick: &dyn Fn(usize) -> Action,
) -> Tag {
    let option = |(index, name): (usize, &&str)| {
        button(send, "", name, pick(index)).pressed(index == chosen)
    };
    let options = div("options").children(names.iter().enumerate().map(option));
    div("choice")
        .attr("role", "group")
        .attr("aria-label", label)
        .child(text("span", "", label))
        .child(options)
}

pub(super) fn switch(send: &Send, label: &str, about: &str, is_on: bool, action: Action) -> Tag {
    let words = tag("span", "")
        .child(text("b", "", label))
        .child(text("small", "", about));
    let checked = if is_on { "true" } else { "false" };
    tag("button", "switch")
        .attr("role", "switch")
        .attr("aria-checked", checked)
        .sends(send, action)
        .child(words)
}

/// A bar that the text beside it already spells out.
pub(super) fn bar(percent: u8) -> Tag {
    let fill = tag("rect", "")
        .spelt("width", &format!("{percent}%"))
        .attr("height", "100%");
    tag("svg", "bar").attr("aria-hidden", "true").child(fill)
}

pub(super) fn progress(label: &'static str, value: u64, max: u64) -> Tag {
    tag("progress", "")
        .attr("aria-label", label)
        .number("max", max.max(1))
        .number("value", value)
}

/// Figures with their names, in a row.
pub(super) fn figures(entries: &[(&str, &str)]) -> Tag {
    let entry = |(name, value): &(&str, &str)| {
        div("")
            .child(text("dt", "", name))
            .child(text("dd", "", value))
    };
    tag("dl", "figures").children(entries.iter().map(entry))
}

/// A tile's colours, on any element.
pub(super) fn swatch(element: Tag, exponent: u8) -> Tag {
    // Past 131072 the colours go round again, from 4096's.
    element.number(
        "data-rank",
        if exponent > 17 {
            12 + (exponent - 18) % 6
        } else {
            exponent
        }
        .into(),
    )
}

/// A tile's number where there is little room: 1024 and up as 1k, 2k and so on.
pub(super) fn short_value(exponent: u8) -> String {
    match exponent {
        0 => String::new(),
        _ => format!(
            "{}{}",
            tile_value(exponent) >> (exponent / 10 * 10),
            ["", "k", "M", "G"][usize::from(exponent / 10).min(3)]
        ),
    }
}

/// A small picture of a board.
pub(super) fn picture(board: &Board, label: &str) -> Tag {
    let (rows, cols) = (board.size().rows() as u64, board.size().cols() as u64);
    let cell = |&exponent: &u8| swatch(text("i", "", &short_value(exponent)), exponent);
    let picture = div("picture")
        .attr("role", "img")
        .spelt("aria-label", label);
    picture
        .number("data-rows", rows)
        .number("data-cols", cols)
        .children(board.cells().iter().map(cell))
}
