//! Continue on another device: the link with its QR code, and what opening that link does.

use std::rc::Rc;

use fast_qr::{ECL, QRBuilder, QRCode};
use game2048_rules::record::Record;
use yew::prelude::*;

use super::ShareMsg;
use crate::{
    components::{Button, Note, use_language},
    reducer::{Notice, notices::Kind, use_dispatch},
    saves::{Carry, SavedGame, Trouble},
    services::{Context, archive, sharing},
    text::Message,
};

/// A longer link makes a code of over 125 modules a side, which is too fine to scan from a phone's screen.
const LONGEST_IN_CODE: usize = 1_465;
/// The blank modules that a scanner needs around a code.
const MARGIN: usize = 4;

/// The carried game, as storage has taken it up.
#[derive(Clone)]
pub(crate) struct Carried(Result<Rc<SavedGame>, Trouble>);

pub(crate) fn open_carry(record: Record, sealed: &str, cx: &mut Context) {
    match Carry::read(record, sealed) {
        Err(error) => cx.env.notify(Notice::refusal(Message::LINK_REFUSED, error)),
        Ok(carry) => {
            if cx.play.admits(carry.game.record.start(), cx.env) {
                archive::look_up_link(
                    async move |storage| Carried(storage.take_carry(carry).await),
                    cx.env,
                );
            }
        }
    }
}

pub(crate) fn resume_carried(Carried(outcome): Carried, cx: &mut Context) {
    let game = match outcome {
        Ok(game) => game,
        Err(trouble) => return cx.env.notify(archive::refusal(trouble)),
    };
    let last = cx.play.game();
    let is_put_aside = !last.is_untouched() && last.info.id != game.info.id;
    let sentences = [
        Some(Message::CARRY_ARRIVED),
        is_put_aside.then_some(Message::LAST_GAME_IN_HISTORY),
    ];
    cx.play.resume(game, cx.env);
    cx.env.send(Notice::new(
        Kind::Status,
        sentences.into_iter().flatten().collect(),
    ));
}

#[derive(PartialEq, Properties)]
pub(super) struct CarryProps {
    pub link: AttrValue,
}

#[component]
pub(super) fn CarryView(CarryProps { link }: &CarryProps) -> Html {
    let (language, dispatch) = (use_language(), use_dispatch());
    let code = use_memo(link.clone(), |link| {
        let text = (link.len() <= LONGEST_IN_CODE).then_some(link.as_str())?;
        let code = QRBuilder::new(text).ecl(ECL::L).build().ok()?;
        Some((code.size + 2 * MARGIN, dark_modules(&code)))
    });
    let fragment = link.split_once('#').unwrap_or_default().1;
    html! {
        <div class="stack carry">
            if let Some((side, path)) = &*code {
                <svg class="qr" role="img" aria-label={language.text(&Message::QR_CODE)} viewBox={format!("0 0 {side} {side}")} shape-rendering="crispEdges">
                    <path d={path.clone()} />
                </svg>
                <p>{ language.text(&Message::CARRY_SCAN) }</p>
            } else {
                <p>{ language.text(&Message::CARRY_TOO_LONG) }</p>
            }
            <p class="note link" dir="ltr" data-carry={link}>{ link }</p>
            <div class="buttons">
                <Button class="first-stop" label={Message::SEND_LINK} onclick={dispatch.sending(ShareMsg::SendLink(fragment.into()))} />
                if code.is_none() {
                    <Button class="primary" label={Message::SAVE_AS_FILE} onclick={dispatch.sending(sharing::Msg::SaveLink(fragment.into()))} />
                }
            </div>
            <Note text={Message::CARRY_IS_YOURS} />
        </div>
    }
}

/// An SVG path with a square for each dark module.
fn dark_modules(code: &QRCode) -> String {
    let cells = (0..code.size).flat_map(|row| (0..code.size).map(move |col| (row, col)));
    cells
        .filter(|&(row, col)| code[row][col].value())
        .map(|(row, col)| format!("M{} {}h1v1h-1z", col + MARGIN, row + MARGIN))
        .collect()
}
