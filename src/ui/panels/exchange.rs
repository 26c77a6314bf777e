//! Links and files, in and out.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlTextAreaElement};
use yew::{MouseEvent, TargetCast, html::onclick};

use crate::{
    state::{Action, Effect, Errand, Share, State},
    ui::{
        icons::Icon,
        widgets::{Send, Tag, div, item, note, tag, text},
    },
};

pub(super) fn share(state: &State, send: &Send) -> Tag {
    let link = |icon, label, about, share| item(send, icon, label, about, Action::Share(share));
    let is_seeded = state.shown_run().record.listed() == 0;
    div("stack")
        .child(link(
            Icon::PULSE,
            "The whole game",
            "A link to a replay of every move.",
            Share::Game,
        ))
        .child(link(
            Icon::GRID,
            "This position",
            "A link to play on from this board.",
            Share::Position,
        ))
        .maybe(is_seeded.then(|| {
            link(
                Icon::FLAG,
                "A challenge",
                "A link to the same start and the same new tiles.",
                Share::Challenge,
            )
        }))
        .child(verse(send))
        .child(note("The game is in the link itself. Nothing is uploaded."))
}

fn verse(send: &Send) -> Tag {
    item(
        send,
        Icon::SAVE,
        "Save for 2048verse",
        "This game, as a replay file.",
        Action::ExportVerse,
    )
}

pub(super) fn copy(link: &str) -> Tag {
    let field = tag("textarea", "")
        .attr("readonly", "")
        .attr("rows", "4")
        .attr("data-first", "");
    tag("label", "stack")
        .child(text(
            "span",
            "",
            "The clipboard is out of reach here. Copy this by hand:",
        ))
        .child(field.value(link))
}

pub(super) fn files(state: &State, send: &Send) -> Tag {
    let about = "A backup or a replay. You can also drop it on the page.";
    div("stack")
        .child(item(send, Icon::FOLDER, "Import a file", about, Effect::PickFile.into()))
        .child(item(send, Icon::SAVE, "Export everything", "Games, bests and settings, in one file.", Errand::Export(state.now).into()))
        .child(verse(send))
        .child(paste_field(send, "Or paste a replay or a link"))
        .child(note("Importing only adds: no game is lost and no best is lowered. A file can have up to 16 MB and 2,000,000 moves."))
}

/// Touch screens can only paste into a field.
pub(in crate::ui) fn paste_field(send: &Send, label: &'static str) -> Tag {
    let open = send.reform(|event: MouseEvent| {
        let field = event
            .target_unchecked_into::<Element>()
            .previous_element_sibling();
        Action::Paste(
            field
                .map(|field| field.unchecked_into::<HtmlTextAreaElement>().value())
                .unwrap_or_default(),
        )
    });
    let field = tag("textarea", "")
        .attr("rows", "2")
        .attr("aria-label", label)
        .attr("placeholder", label)
        .attr("spellcheck", "false");
    div("paste")
        .child(field)
        .child(text("button", "", "Open").listen(Rc::new(onclick::Wrapper::new(open))))
}
