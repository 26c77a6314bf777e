use strum::VariantArray;
use web_sys::HtmlSelectElement;
use yew::prelude::*;

use crate::{
    components::{Choice, Note, Pick, Switch, use_language},
    game::Msg::ChangeSettings,
    reducer::use_dispatch,
    saves::{Locale, Motion, Settings, Theme},
    text::Message,
};

#[derive(PartialEq, Properties)]
pub(crate) struct SettingsProps {
    pub settings: Settings,
    #[prop_or_default]
    pub bars_aids: bool,
}

#[component]
pub(crate) fn SettingsView(
    &SettingsProps {
        settings,
        bars_aids,
    }: &SettingsProps,
) -> Html {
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
    let has_coach = coach && aids;
    let switch = |label: Message, about: Message, is_on: bool, switched| {
        html! {
            <Switch {label} {about} {is_on} onclick={dispatch.sending(ChangeSettings(switched))} />
        }
    };
    html! {
        <div class="stack">
            <LanguagePicker {settings} />
            <Choice label={Message::THEME} options={themes} />
            <Choice label={Message::ANIMATION} options={motions} />
            if !bars_aids {
                { switch(Message::AIDS, Message::AIDS_ABOUT, aids, Settings { aids: !aids, ..settings }) }
                // The coach needs the aids, so switching it on switches them on.
                { switch(Message::COACH, Message::COACH_ABOUT, has_coach, Settings { coach: !has_coach, aids: true, ..settings }) }
            }
            { switch(Message::CLOCK, Message::CLOCK_ABOUT, clock, Settings { clock: !clock, ..settings }) }
            { switch(Message::ON_SCREEN_ARROWS, Message::ON_SCREEN_ARROWS_ABOUT, arrows, Settings { arrows: !arrows, ..settings }) }
            { switch(Message::VIBRATION, Message::VIBRATION_ABOUT, haptics, Settings { haptics: !haptics, ..settings }) }
            { switch(Message::LETTER_KEYS, Message::LETTER_KEYS_ABOUT, letter_keys, Settings { letter_keys: !letter_keys, ..settings }) }
        </div>
    }
}

#[component]
fn LanguagePicker(&SettingsProps { settings, .. }: &SettingsProps) -> Html {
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
            <label for="language">{ language.text(&Message::LANGUAGE) }</label>
            <select id="language" {onchange}>
                <option value="" selected={settings.language.is_none()}>{ language.text(&Message::LANGUAGE_AUTOMATIC) }</option>
                for &locale in Locale::VARIANTS {
                    <option value={<&str>::from(locale)} lang={<&str>::from(locale)} selected={settings.language == Some(locale)}>{ locale.name() }</option>
                }
            </select>
            <Note text={Message::LANGUAGE_NOTE} />
        </div>
    }
}
