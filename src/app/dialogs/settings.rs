use strum::VariantArray;
use web_sys::HtmlSelectElement;
use yew::prelude::*;

use crate::{
    app::{Action::ChangeSettings, use_dispatch},
    components::{Choice, Note, Pick, Switch, use_language},
    saves::{Locale, Motion, Settings, Theme},
    text::Message,
};

#[derive(PartialEq, Properties)]
pub(super) struct SettingsProps {
    pub settings: Settings,
}

#[component]
pub(super) fn SettingsView(&SettingsProps { settings }: &SettingsProps) -> Html {
    let dispatch = use_dispatch();
    let Settings {
        theme,
        motion,
        aids,
        coach,
        clock,
        arrows,
        haptics,
        letter_keys,
        ..
    } = settings;
    let themes = Pick::each(
        Theme::VARIANTS,
        theme,
        dispatch.reform(move |theme| ChangeSettings(Settings { theme, ..settings })),
    );
    let motions = Pick::each(
        Motion::VARIANTS,
        motion,
        dispatch.reform(move |motion| ChangeSettings(Settings { motion, ..settings })),
    );
    let switch = |label: Message, about: Message, is_on: bool, switched| {
        html! {
            <Switch {label} {about} {is_on} onclick={dispatch.sending(ChangeSettings(switched))} />
        }
    };
    html! {
        <div class="stack">
            <LanguagePicker {settings} />
            <Choice label={Message::Theme} options={themes} />
            <Choice label={Message::Animation} options={motions} />
            { switch(Message::Aids, Message::AidsAbout, aids, Settings { aids: !aids, ..settings }) }
            if aids {
                { switch(Message::Coach, Message::CoachAbout, coach, Settings { coach: !coach, ..settings }) }
            }
            { switch(Message::Clock, Message::ClockAbout, clock, Settings { clock: !clock, ..settings }) }
            { switch(Message::OnScreenArrows, Message::OnScreenArrowsAbout, arrows, Settings { arrows: !arrows, ..settings }) }
            { switch(Message::Vibration, Message::VibrationAbout, haptics, Settings { haptics: !haptics, ..settings }) }
            { switch(Message::LetterKeys, Message::LetterKeysAbout, letter_keys, Settings { letter_keys: !letter_keys, ..settings }) }
        </div>
    }
}

#[component]
fn LanguagePicker(&SettingsProps { settings }: &SettingsProps) -> Html {
    let language = use_language();
    let onchange = use_dispatch().reform(move |event: Event| {
        let language = event
            .target_unchecked_into::<HtmlSelectElement>()
            .value()
            .parse()
            .ok();
        ChangeSettings(Settings {
            language,
            ..settings
        })
    });
    html! {
        <div class="choice picker">
            <label for="language">{ language.text(&Message::Language) }</label>
            <select id="language" {onchange}>
                <option value="" selected={settings.language.is_none()}>{ language.text(&Message::LanguageAutomatic) }</option>
                for &locale in Locale::VARIANTS {
                    <option value={<&str>::from(locale)} lang={<&str>::from(locale)} selected={settings.language == Some(locale)}>{ locale.name() }</option>
                }
            </select>
            <Note text={Message::LanguageNote} />
        </div>
    }
}
