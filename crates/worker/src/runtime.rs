//! A worker's program, as its script sees it.

use js_sys::{Function, Uint8Array};
use turnwise_app::catalogue;
use turnwise_app::jobs::messages::Reply;
use turnwise_app::jobs::{decode, encode};
use wasm_bindgen::prelude::*;

use crate::handlers::JobHandler;
use crate::queue::Queue;

#[wasm_bindgen]
pub struct WorkerRuntime(Queue);

impl WorkerRuntime {
    /// `post` is given each reply, as bytes.
    pub fn new(handler: impl JobHandler + 'static, post: Function, translator: Function) -> Self {
        catalogue::use_translator(translator);
        Self(Queue::new(handler, move |reply: Reply| {
            let _ = post.call1(&JsValue::NULL, &Uint8Array::from(&encode(&reply)[..]));
        }))
    }
}

#[wasm_bindgen]
impl WorkerRuntime {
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
