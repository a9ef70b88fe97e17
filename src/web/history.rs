//! The browser's history. Going back takes it a moment, and later steps must wait for that.

use std::collections::VecDeque;

use wasm_bindgen::JsValue;
use web_sys::js_sys::Date;

use super::glue::window;
use crate::game::host::HistoryStep;

#[derive(Default)]
pub(super) struct History {
    waiting: VecDeque<(HistoryStep, String)>,
    /// When it was asked to go back, in milliseconds, until it has.
    going_back: Option<f64>,
}

/// What follows the `#`.
pub(super) fn address() -> String {
    window().location().hash().unwrap_or_default().trim_start_matches('#').into()
}

/// What comes before it.
pub(super) fn site() -> String {
    window().location().href().unwrap_or_default().split('#').next().unwrap_or_default().into()
}

impl History {
    pub fn take(&mut self, step: HistoryStep, address: String) {
        // A browser that gets too many steps drops them without a word.
        self.going_back.take_if(|since| Date::now() - *since > 1000.0);
        self.waiting.push_back((step, address));
        self.go_on();
    }

    /// The browser has moved. Returns where to, unless that was our doing.
    pub fn moved(&mut self) -> Option<String> {
        let was_asked = self.going_back.take().is_some();
        self.go_on();
        (!was_asked).then(address)
    }

    fn go_on(&mut self) {
        let Ok(history) = window().history() else { return };
        while let Some((step, address)) = self.waiting.pop_front_if(|_| self.going_back.is_none()) {
            let url = if address.is_empty() { site() } else { format!("#{address}") };
            // A browser refuses steps that come too fast, and the game goes on all the same.
            match step {
                HistoryStep::Push => history.push_state_with_url(&JsValue::NULL, "", Some(&url)),
                HistoryStep::Replace => history.replace_state_with_url(&JsValue::NULL, "", Some(&url)),
                HistoryStep::Back => history.back().inspect(|()| {
                    self.going_back = Some(Date::now());
                    self.waiting.push_front((HistoryStep::Replace, address));
                }),
            }
            .ok();
        }
    }
}
