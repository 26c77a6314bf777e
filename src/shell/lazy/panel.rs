//! The state of the panel that is open, and the frame around it.

use std::rc::Rc;

use yew::prelude::*;

use super::menu;
use crate::{
    components::{Icon, IconButton, Modal, use_language},
    features::{
        daily::Daily, friends::Share, history::History, learn::LearnView, settings::SettingsView,
        setup::SetupView,
    },
    game,
    reducer::{Env, use_dispatch},
    route::Panel,
    saves::SavedGame,
    services::{
        Context, Event, Navigate, ViewContext, confirm::Confirm, notes, sharing::CopyByHand,
    },
    text::Message,
};

pub(crate) enum OpenPanel {
    Menu,
    Daily(Daily),
    Setup,
    History(Box<History>),
    Share(Share),
    Learn { shows_keys: bool },
    Settings,
    Confirm(Confirm),
    Copy(Rc<str>),
}

impl OpenPanel {
    /// `shown` is the game that the screen beneath shows. Returns `None` for a panel that cannot be opened now.
    pub fn open(panel: Panel, shown: Rc<SavedGame>, cx: &mut Context) -> Option<Self> {
        Some(match panel {
            Panel::Menu => Self::Menu,
            Panel::Daily => Self::Daily(Daily::of(cx.env.today(), cx.env)),
            Panel::Setup if cx.play.overrides.board.is_none() => Self::Setup,
            Panel::History | Panel::Files => {
                Self::History(History::new(cx.play.game().category(), panel == Panel::Files).into())
            }
            Panel::Share => Self::Share(Share::of(shown)),
            Panel::Learn | Panel::Help => Self::Learn {
                shows_keys: panel == Panel::Help,
            },
            Panel::Settings => Self::Settings,
            Panel::Setup | Panel::Confirm | Panel::Copy => return None,
        })
    }

    pub fn panel(&self) -> Panel {
        match self {
            Self::Menu => Panel::Menu,
            Self::Daily(_) => Panel::Daily,
            Self::Setup => Panel::Setup,
            Self::History(history) if history.is_for_files => Panel::Files,
            Self::History(_) => Panel::History,
            Self::Share(_) => Panel::Share,
            Self::Learn { shows_keys: true } => Panel::Help,
            Self::Learn { shows_keys: false } => Panel::Learn,
            Self::Settings => Panel::Settings,
            Self::Confirm(_) => Panel::Confirm,
            Self::Copy(_) => Panel::Copy,
        }
    }

    /// Called when the panel comes up, for the first time or again.
    pub fn enter(&mut self, env: &mut Env) {
        match self {
            Self::Daily(daily) => daily.look_up(env),
            Self::History(history) => history.look_up(env),
            Self::Learn { .. } => notes::read(env),
            _ => {}
        }
    }

    pub fn on_event(&mut self, event: &Event, cx: &mut Context) {
        match (&mut *self, event) {
            // Another tab has moved, so the question was about a position that is gone.
            (Self::Confirm(_), Event::Game(game::Event::Loaded)) => {
                cx.env.send(Navigate::ClosePanel)
            }
            (Self::Share(share), Event::Game(game::Event::Loaded)) => share.follow(cx.play),
            (_, Event::Game(game::Event::Loaded) | Event::HistoryChanged) => self.enter(cx.env),
            _ => {}
        }
    }

    /// Whether Back, from the screen that the panel has led to, should find the panel as it was left.
    pub fn is_worth_keeping(&self) -> bool {
        matches!(self, Self::History(history) if history.visited.is_some())
    }

    pub fn view(&self, is_over_game: bool, notice: Html, cx: &ViewContext) -> Html {
        let (title, body) = match self {
            Self::Menu => (Message::MENU, menu::view(is_over_game, cx.play)),
            Self::Daily(daily) => (Message::DAILY_GAME, daily.view(cx)),
            Self::Setup => (
                Message::BOARD_SIZE,
                html! { <SetupView in_play={cx.play.game().category()} /> },
            ),
            Self::History(history) => (Message::HISTORY, history.view(cx)),
            Self::Share(share) => (Message::SHARE, share.view()),
            Self::Learn { shows_keys } => (
                Message::LEARN,
                html! { <LearnView notebook={cx.notebook} today={cx.env.today().0} shows_controls={shows_keys} /> },
            ),
            Self::Settings => (
                Message::SETTINGS,
                html! { <SettingsView settings={cx.play.settings()} bars_aids={cx.play.overrides.bars_aids} /> },
            ),
            Self::Confirm(confirm) => (Message::CONFIRM_TITLE, confirm.view()),
            Self::Copy(text) => (Message::SHARE, html! { <CopyByHand {text} /> }),
        };
        html! { <Frame panel={self.panel()} {title} {is_over_game} {notice}>{ body }</Frame> }
    }
}

#[derive(PartialEq, Properties)]
struct FrameProps {
    panel: Panel,
    title: Message,
    is_over_game: bool,
    notice: Html,
    children: Html,
}

#[component]
fn Frame(props @ &FrameProps { panel, .. }: &FrameProps) -> Html {
    let (language, dispatch) = (use_language(), use_dispatch());
    let title = language.text(&props.title);
    let is_wide = matches!(panel, Panel::History | Panel::Files);
    let can_unfold = is_wide
        || matches!(
            panel,
            Panel::Setup | Panel::Share | Panel::Learn | Panel::Help
        );
    html! {
        <Modal title={props.title.clone()} onclose={dispatch.sending(Navigate::ClosePanel)}>
            <div class={classes!("panel", is_wide.then_some("wide"), can_unfold.then_some("tall"))}>
                <div class="panel-head">
                    if props.is_over_game && !matches!(panel, Panel::Menu | Panel::Confirm) {
                        <IconButton icon={Icon::BACK} label={Message::BACK_TO_MENU} onclick={dispatch.sending(Panel::Menu)} />
                    }
                    <h2>{ &title }</h2>
                    <IconButton icon={Icon::CLOSE} label={Message::CLOSE} onclick={dispatch.sending(Navigate::ClosePanel)} />
                </div>
                { props.notice.clone() }
                // A new element for each panel, so that each starts at its top.
                <div key={<&str>::from(panel)} class="panel-body" tabindex="0" role="group" aria-label={title}>
                    { props.children.clone() }
                </div>
            </div>
        </Modal>
    }
}
