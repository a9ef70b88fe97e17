//! The functions of `web/glue`, and the few globals that everything here needs.

use wasm_bindgen::prelude::*;
use web_sys::{Document, Window, js_sys::Function};

#[wasm_bindgen]
extern "C" {
    /// The scripts call `listener` with the name of what happened, a number and some data.
    pub fn connect(listener: &Function);
    #[wasm_bindgen(js_name = startJob)]
    pub fn start_job(program: &str, id: u32, question: Vec<u8>);
    #[wasm_bindgen(js_name = cancelJob)]
    pub fn cancel_job(id: u32);
    #[wasm_bindgen(js_name = pickFiles)]
    pub fn pick_files();
    pub fn download(name: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = savePage)]
    pub fn save_page(name: &str, address: &str);
    #[wasm_bindgen(js_name = copyText)]
    pub fn copy_text(text: &str);
    #[wasm_bindgen(js_name = watchLean)]
    pub fn watch_lean(is_wanted: bool);
    #[wasm_bindgen(js_name = ownTab)]
    pub fn own_tab() -> String;
    #[wasm_bindgen(js_name = isTabOpen)]
    pub fn is_tab_open(name: &str) -> bool;
    #[wasm_bindgen(js_name = showFailure)]
    pub fn show_failure(id: &str);
}

pub fn window() -> Window {
    web_sys::window().expect("the page has a window")
}

pub fn document() -> Document {
    window().document().expect("the page has a document")
}

pub fn by_id(id: &str) -> web_sys::Element {
    document().get_element_by_id(id).expect("index.html has it")
}

/// What a browser says has gone wrong.
pub fn cause_of(error: &JsValue) -> String {
    error.dyn_ref::<web_sys::DomException>().map_or("the browser refuses".into(), web_sys::DomException::message)
}
