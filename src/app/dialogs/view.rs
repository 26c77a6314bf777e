use std::rc::Rc;

use yew::prelude::*;

use super::{
    Dialog,
    confirm::ConfirmView,
    daily::DailyView,
    history::HistoryView,
    learn::LearnView,
    menu::MenuView,
    settings::SettingsView,
    setup::SetupView,
    share::{CopyView, ShareView},
};
use crate::{
    app::{State, navigation, route::DialogRoute, screens::Screen, use_dispatch},
    calendar::Day,
    components::{Icon, IconButton, Modal, nothing, use_language},
    text::Message,
};

#[derive(Properties)]
pub(crate) struct DialogProps {
    pub state: Rc<State>,
    /// The notice bar.
    pub children: Html,
}

impl PartialEq for DialogProps {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.state, &other.state)
    }
}

/// Gives the dialog that is open its frame, and its part of the state.
#[component]
pub(crate) fn DialogView(DialogProps { state, children }: &DialogProps) -> Html {
    let (language, dispatch) = (use_language(), use_dispatch());
    let Some(dialog) = &state.dialog else {
        return nothing();
    };
    let context = &state.context;
    let (game, settings, notebook) = (context.game(), context.settings(), &context.notebook);
    let is_in_play = matches!(state.screen, Screen::Play(_));
    let body = match dialog {
        Dialog::Menu => {
            let can_autoplay = is_in_play && settings.aids && !game.position.is_over();
            html! { <MenuView {can_autoplay} /> }
        }
        Dialog::Setup(setup) => html! { <SetupView setup={*setup} /> },
        Dialog::Daily(daily) => {
            let today = context.today();
            let wait_ms = context
                .zone
                .start_of(Day(today.0 + 1))
                .saturating_sub(context.now);
            html! { <DailyView daily={daily.clone()} profile={context.profile.clone()} streak={context.streak()} {today} {wait_ms} /> }
        }
        Dialog::History(history) => {
            html! { <HistoryView history={history.clone()} best={context.profile.bests.get(history.category)} in_play={game.key()} {notebook} /> }
        }
        Dialog::Share => {
            html! { <ShareView is_seeded={state.screen.game(context).record.listed() == 0} /> }
        }
        Dialog::Copy(text) => html! { <CopyView text={text.clone()} /> },
        Dialog::Settings => html! { <SettingsView {settings} /> },
        Dialog::Learn | Dialog::Help => {
            html! { <LearnView {notebook} today={context.today().0} shows_controls={*dialog == Dialog::Help} /> }
        }
        Dialog::Confirm(confirm) => html! { <ConfirmView question={confirm.question.clone()} /> },
    };
    let route = dialog.route();
    let is_wide = matches!(dialog, Dialog::History(_));
    let is_under_menu = is_in_play && !matches!(route, DialogRoute::Menu | DialogRoute::Confirm);
    html! {
        <Modal title={route.title()} onclose={dispatch.sending(navigation::Action::CloseDialog)}>
            <div class={classes!("panel", is_wide.then_some("wide"))}>
                <div class="panel-head">
                    if is_under_menu {
                        <IconButton icon={Icon::BACK} label={Message::BACK_TO_MENU} onclick={dispatch.sending(navigation::Action::Open(DialogRoute::Menu))} />
                    }
                    <h2>{ language.text(&route.title()) }</h2>
                    <IconButton icon={Icon::CLOSE} label={Message::CLOSE} onclick={dispatch.sending(navigation::Action::CloseDialog)} />
                </div>
                { children.clone() }
                // A new element for each dialog, so that each starts at its top.
                <div key={<&str>::from(route)} class="panel-body" tabindex="0" role="group" aria-label={language.text(&route.title())}>
                    { body }
                </div>
            </div>
        </Modal>
    }
}
