//! The Web Worker. web/worker.js hands it messages, and runs it a slice at a time between them.

mod card_jobs;
mod jobs;
mod proof_jobs;
mod queue;

use js_sys::{Function, Uint8Array};
use turnwise_app::messages::Reply;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Engine(queue::Queue);

#[wasm_bindgen]
impl Engine {
    /// `post` is given each reply, as bytes.
    #[wasm_bindgen(constructor)]
    pub fn new(post: Function) -> Self {
        Self(queue::Queue::new(move |reply: Reply| {
            if let Ok(bytes) = postcard::to_allocvec(&reply) {
                let _ = post.call1(&JsValue::NULL, &Uint8Array::from(&bytes[..]));
            }
        }))
    }

    pub fn receive(&mut self, request: &[u8]) -> Result<(), JsError> {
        self.0.receive(postcard::from_bytes(request).map_err(|_| JsError::new("unreadable request"))?);
        Ok(())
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
