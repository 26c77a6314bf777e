//! A Web Worker that takes one message at a time, and sends one reply to each.

use futures::{StreamExt, channel::mpsc};
use gloo::events::EventListener;
use js_sys::Uint8Array;
use serde::de::DeserializeOwned;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{MessageEvent, WorkerOptions, WorkerType};

use super::{listen, within};
use crate::services::solver::SolverFault;

/// A worker that takes longer than this to reply is given up.
const PATIENCE_MS: u32 = 10_000;

/// Dropping it ends the worker, which gives its memory back.
pub(super) struct Worker {
    worker: web_sys::Worker,
    /// `None` is an error in the worker.
    replies: mpsc::UnboundedReceiver<Option<JsValue>>,
    _listeners: [EventListener; 2],
}

impl Worker {
    /// Runs the script at this address, which waits for its WebAssembly `code` and then sends `greeting`.
    pub async fn start(
        script: &str,
        code: &Uint8Array,
        greeting: &str,
    ) -> Result<Self, SolverFault> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let worker =
            web_sys::Worker::new_with_options(script, &options).or(Err(SolverFault::Crashed))?;
        let (sender, replies) = mpsc::unbounded();
        let _listeners = ["message", "error"].map(|kind| {
            let sender = sender.clone();
            listen(&worker, kind, move |event| {
                _ = sender.unbounded_send(event.dyn_ref().map(MessageEvent::data))
            })
        });
        let mut worker = Self {
            worker,
            replies,
            _listeners,
        };
        if worker.exchange(code).await? != greeting {
            return Err(SolverFault::OtherVersion);
        }
        Ok(worker)
    }

    /// Sends a message, and reads the postcard bytes that come back.
    pub async fn ask<T: DeserializeOwned>(&mut self, message: &JsValue) -> Result<T, SolverFault> {
        let reply = self.exchange(message).await?;
        let bytes = reply.dyn_ref().map(Uint8Array::to_vec);
        bytes
            .and_then(|bytes| postcard::from_bytes(&bytes).ok())
            .ok_or(SolverFault::OtherVersion)
    }

    async fn exchange(&mut self, message: &JsValue) -> Result<JsValue, SolverFault> {
        self.worker
            .post_message(message)
            .or(Err(SolverFault::Crashed))?;
        let reply = within(PATIENCE_MS, self.replies.next()).await;
        reply
            .ok_or(SolverFault::Silent)?
            .flatten()
            .ok_or(SolverFault::Crashed)
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}
