use crate::{
    saves::{Motion, Settings, Theme},
    state::{Action, State},
    ui::widgets::{Send, Tag, choice, div, switch},
};

pub(super) fn panel(state: &State, send: &Send) -> Tag {
    let settings = state.profile.settings;
    let toggle = |label, about, field: fn(&mut Settings) -> &mut bool| {
        let mut changed = settings;
        let is_on = *field(&mut changed);
        *field(&mut changed) = !is_on;
        switch(send, label, about, is_on, Action::Set(changed))
    };
    let theme = |index: usize| {
        Action::Set(Settings {
            theme: [Theme::System, Theme::Light, Theme::Dark, Theme::Contrast][index],
            ..settings
        })
    };
    let motion = |index: usize| {
        Action::Set(Settings {
            motion: [Motion::Off, Motion::Fast, Motion::Normal, Motion::Slow][index],
            ..settings
        })
    };
    let coach = "Holds a blunder back with a warning, at most twice in 100 moves. A warning makes the game practice.";
    div("stack")
        .child(choice(
            send,
            "Theme",
            &["System", "Light", "Dark", "Contrast"],
            settings.theme as usize,
            &theme,
        ))
        .child(choice(
            send,
            "Animation",
            &["Off", "Fast", "Normal", "Slow"],
            settings.motion as usize,
            &motion,
        ))
        .child(toggle(
            "Aids",
            "Undo, hints and autoplay. Switch them off for a pure game.",
            |settings| &mut settings.aids,
        ))
        .maybe(
            settings
                .aids
                .then(|| toggle("Coach", coach, |settings| &mut settings.coach)),
        )
        .child(toggle(
            "On-screen arrows",
            "Buttons for the four moves.",
            |settings| &mut settings.arrows,
        ))
        .child(toggle(
            "Vibration",
            "A light tap on each move, where the device can.",
            |settings| &mut settings.haptics,
        ))
        .child(toggle(
            "Letter keys",
            "WASD, HJKL and the shortcuts.",
            |settings| &mut settings.letter_keys,
        ))
}
