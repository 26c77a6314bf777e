use crate::ui::widgets::{Tag, div, note, tag, text};

const KEYS: [(&str, &str); 7] = [
    ("Arrows, WASD, HJKL", "Move"),
    ("Z, Y", "Undo, redo"),
    ("T", "Hint"),
    ("P", "Autoplay"),
    ("M", "Mute"),
    ("Shift + arrows", "Read one cell, without moving"),
    ("R", "Read the whole board"),
];

pub(super) fn panel() -> Tag {
    let key = |(keys, meaning): (&str, &str)| {
        div("")
            .child(text("dt", "", keys))
            .child(text("dd", "", meaning))
    };
    let rules = "Swipe, drag or press an arrow key to slide every tile. Two equal tiles join into one, and you score its \
                 number. A new tile then appears. Make 2048 to win, and go on until no move is left.";
    let standing = "A new game is ranked. Undo, a hint, autoplay or a coach warning turns it into practice, which keeps its own best.";
    div("stack")
        // Focusable, so that a keyboard can scroll it on a small screen.
        .attr("tabindex", "0")
        .attr("role", "document")
        .child(text("p", "", rules))
        .child(text("p", "", standing))
        .child(tag("dl", "keys").children(KEYS.map(key)))
        .child(note(
            "Letters are named as on a QWERTY keyboard, and keep their place on any other.",
        ))
        .child(note(
            "After the game by Gabriele Cirulli. Everything stays on this device.",
        ))
}
