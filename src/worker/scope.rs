//! The worker's side of the conversation.

use js_sys::{Date, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use super::{
    protocol::{GREETING, NETWORK_FIELD, NetworkFault, Reply},
    responder::Responder,
};
use crate::{record::envelope, solver::Network};

/// Starts listening to the page.
pub fn start() {
    let mut responder = Responder::default();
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
    let file = Uint8Array::new(&Reflect::get(data, &NETWORK_FIELD.into()).unwrap_throw());
    let network = Network::from_bytes(&file.to_vec()).map_err(|error| {
        if error.is_out_of_memory() {
            NetworkFault::TooBig
        } else {
            NetworkFault::Damaged
        }
    });
    Reply::Network(network.map(|network| responder.solver.set_network(network)))
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}
