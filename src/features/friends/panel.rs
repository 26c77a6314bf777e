//! The Share panel.

use std::rc::Rc;

use yew::prelude::*;

use super::{carry::CarryView, sharing};
use crate::{
    components::{Button, Glyph, Icon, MenuItem, Note, use_language},
    game::Play,
    reducer::use_dispatch,
    saves::{Carry, SavedGame},
    services::{Context, FeatureEffect, sharing::Shared},
    text::Message,
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ShareMsg {
    Text,
    Picture,
    WholeGame,
    /// Makes the link for another device.
    Carry,
    ShowCarry(String),
    SendLink(String),
    Embed,
    SaveForVerse,
}

pub(crate) struct Share {
    game: Rc<SavedGame>,
    /// The link for another device, once the player has asked for it. The panel then shows only that.
    pub carry: Option<AttrValue>,
}

impl Share {
    pub fn of(game: Rc<SavedGame>) -> Self {
        Self { game, carry: None }
    }

    /// Another tab has moved in the game in play.
    pub fn follow(&mut self, play: &Play) {
        if self.game.slot == play.game().slot {
            *self = Self::of(play.game().clone());
        }
    }

    pub fn update(&mut self, msg: ShareMsg, cx: &mut Context) {
        match msg {
            ShareMsg::Text => sharing::text(&self.game).send(cx.env),
            ShareMsg::Picture => sharing::picture(&self.game).send(cx.env),
            ShareMsg::WholeGame => sharing::whole_game(&self.game).send(cx.env),
            ShareMsg::Carry => {
                let fragment = Carry::fragment(cx.play.game(), &cx.play.profile, cx.env.today());
                cx.env.emit(FeatureEffect::MakeLink(fragment, |link| {
                    ShareMsg::ShowCarry(link).into()
                }));
            }
            ShareMsg::ShowCarry(link) => {
                self.carry = Some(link.into());
                cx.env.notices.clear_news();
                cx.env.restore_focus();
            }
            ShareMsg::SendLink(fragment) => Shared::link(fragment).send(cx.env),
            ShareMsg::Embed => cx.env.emit(FeatureEffect::CopyEmbedCode),
            ShareMsg::SaveForVerse => sharing::save_for_verse(&self.game, cx.env),
        }
    }

    pub fn view(&self) -> Html {
        match &self.carry {
            Some(link) => html! { <CarryView {link} /> },
            None => html! { <Choices is_reply={self.game.rival().is_some()} /> },
        }
    }
}

#[derive(PartialEq, Properties)]
struct ChoicesProps {
    is_reply: bool,
}

#[component]
fn Choices(props: &ChoicesProps) -> Html {
    let (language, dispatch) = (use_language(), use_dispatch());
    let about_game = if props.is_reply {
        Message::SHARE_REPLY_ABOUT
    } else {
        Message::SHARE_GAME_ABOUT
    };
    html! {
        <div class="stack">
            <div class="share-result" role="group" aria-labelledby="share-result">
                <Glyph icon={Icon::PICTURE} />
                <b id="share-result">{ language.text(&Message::THE_RESULT) }</b>
                <Button label={Message::AS_TEXT} onclick={dispatch.sending(ShareMsg::Text)} />
                <Button label={Message::AS_PICTURE} onclick={dispatch.sending(ShareMsg::Picture)} />
            </div>
            <MenuItem icon={Icon::FLAG} label={Message::SHARE_GAME} about={about_game} onclick={dispatch.sending(ShareMsg::WholeGame)} />
            <MenuItem icon={Icon::PHONE} label={Message::CARRY} about={Message::CARRY_ABOUT} onclick={dispatch.sending(ShareMsg::Carry)} />
            <details>
                <summary>{ language.text(&Message::MORE_WAYS) }</summary>
                <div class="stack">
                    <MenuItem icon={Icon::CODE} label={Message::EMBED} about={Message::EMBED_ABOUT} onclick={dispatch.sending(ShareMsg::Embed)} />
                    <MenuItem icon={Icon::SAVE} label={Message::SAVE_FOR_VERSE} about={Message::SAVE_FOR_VERSE_ABOUT} onclick={dispatch.sending(ShareMsg::SaveForVerse)} />
                </div>
            </details>
            <Note text={Message::NOTHING_IS_UPLOADED} />
        </div>
    }
}
