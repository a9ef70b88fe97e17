//! A worker, which answers one question at a time. It is cancelled by being ended.

use std::{cell::Cell, time::Duration};

use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use web_sys::{
    DedicatedWorkerGlobalScope, MessageEvent,
    js_sys::{self, Date, Uint8Array},
};

use crate::game::host::JobContext;

struct Context {
    started: f64,
    percent: Cell<u8>,
}

fn post(message: JsValue) {
    js_sys::global()
        .unchecked_into::<DedicatedWorkerGlobalScope>()
        .post_message(&message)
        .expect("numbers and bytes can be posted");
}

impl JobContext for Context {
    fn elapsed(&self) -> Duration {
        Duration::from_millis((Date::now() - self.started) as u64)
    }

    fn is_cancelled(&self) -> bool {
        false
    }

    fn report(&self, percent: u8) {
        if self.percent.replace(percent) != percent {
            post(percent.into());
        }
    }
}

/// Answers each question that is posted with `answer`. It posts null once it is ready for the first.
pub fn run_worker<Q: DeserializeOwned + 'static>(answer: fn(Q, &dyn JobContext) -> Vec<u8>) {
    let listener = Closure::<dyn Fn(_)>::new(move |message: MessageEvent| {
        let question =
            postcard::from_bytes(&Uint8Array::new(&message.data()).to_vec()).expect("the page is of the same version");
        post(Uint8Array::from(&answer(question, &Context { started: Date::now(), percent: Cell::new(0) })[..]).into());
    });
    js_sys::global()
        .unchecked_into::<DedicatedWorkerGlobalScope>()
        .set_onmessage(Some(listener.into_js_value().unchecked_ref()));
    post(JsValue::NULL);
}
