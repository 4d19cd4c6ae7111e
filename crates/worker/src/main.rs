//! The Web Worker. web/worker.js hands it messages, and runs it a slice at a time between them.

mod card_jobs;
mod proof_jobs;
mod queue;
mod reporter;
mod search_jobs;
mod tool_jobs;
mod workshop;

use js_sys::{Function, Uint8Array};
use turnwise_app::jobs::messages::Reply;
use turnwise_app::jobs::{decode, encode};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Engine(queue::Queue);

#[wasm_bindgen]
impl Engine {
    /// `post` is given each reply, as bytes.
    #[wasm_bindgen(constructor)]
    pub fn new(post: Function, translator: Function) -> Self {
        turnwise_app::words::use_translator(translator);
        Self(queue::Queue::new(move |reply: Reply| {
            let _ = post.call1(&JsValue::NULL, &Uint8Array::from(&encode(&reply)[..]));
        }))
    }

    pub fn receive(&mut self, request: &[u8]) -> Result<(), JsError> {
        decode(request)
            .and_then(|request| self.0.receive(request))
            .ok_or_else(|| JsError::new("unreadable request"))
    }

    /// Runs one slice, and says whether work remains.
    pub fn work(&mut self) -> bool {
        self.0.work()
    }

    pub fn heartbeat(&self) {
        self.0.heartbeat();
    }
}

fn main() {}
