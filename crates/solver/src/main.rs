//! The solver's Web Worker.

use game2048_rules::record::envelope;
use game2048_solver::{
    solver::{Piece, Solver},
    worker::{
        Responder,
        protocol::{GREETING, PIECE_FIELDS, PieceFault, Reply},
    },
};
use js_sys::{Date, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

fn main() {
    let mut responder = Responder::new(Solver::without_weights());
    let listener = Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| {
        let reply = respond(&mut responder, &event.data());
        scope()
            .post_message(&Uint8Array::from(&envelope::to_bytes(&reply)[..]))
            .unwrap_throw();
    });
    scope().set_onmessage(Some(listener.into_js_value().unchecked_ref()));
    scope().post_message(&GREETING.into()).unwrap_throw();
}

fn respond(responder: &mut Responder, data: &JsValue) -> Reply {
    if let Some(bytes) = data.dyn_ref::<Uint8Array>() {
        let question =
            postcard::from_bytes(&bytes.to_vec()).expect_throw("the page asked something unknown");
        return Reply::Answer(responder.answer(question, &Date::now));
    }
    let [name, file] = PIECE_FIELDS.map(|field| Reflect::get(data, &field.into()).unwrap_throw());
    let piece = name.as_string().and_then(|name| Piece::named(&name));
    let piece = piece.expect_throw("the page sent an unknown piece");
    let added = responder
        .solver
        .add_piece(piece, Uint8Array::new(&file).to_vec());
    Reply::Piece(added.map_err(|error| {
        if error.is_out_of_memory() {
            PieceFault::TooBig
        } else {
            PieceFault::Damaged
        }
    }))
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}
