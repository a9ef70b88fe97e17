//! The browser's events as the game's inputs.

use bevy::math::Vec2;
use wasm_bindgen::prelude::*;
use web_sys::{
    ClipboardEvent, Element, Event, EventTarget, HtmlInputElement, KeyboardEvent, PointerEvent, console,
    js_sys::{Array, Uint8Array},
};

use super::{
    board::BoardCanvas,
    glue::{self, window},
    html::{ID, area_of},
    page::{CALM, DARK, Page, with_page},
};
use crate::game::{
    self,
    host::{Gesture, Id, Input, JobId, Key, KeyStroke, Phase, Picked},
};

/// Starts the game in the page, or says why it cannot run there.
pub fn run_page() {
    std::panic::set_hook(Box::new(|panic| {
        console::error_1(&panic.to_string().into());
        glue::show_failure("crashed");
    }));
    let Some(canvas) = BoardCanvas::new() else { return glue::show_failure("no-webgl") };
    // Unless the loss is taken in hand, the browser restores nothing.
    on(&canvas.element, "webglcontextlost", |_, event| event.prevent_default());
    on(&canvas.element, "webglcontextrestored", |page, _| {
        page.canvas.prepare();
        page.ask_for_frame();
    });
    for query in [DARK, CALM].into_iter().filter_map(|media| window().match_media(media).ok()?) {
        on(&query, "change", |page, _| page.measure());
    }
    let listeners: [(&str, fn(&mut Page, Event)); 15] = [
        ("resize", |page, _| page.measure()),
        ("keydown", |page, event| press_key(page, event.unchecked_ref())),
        ("click", click),
        ("focusin", focus),
        ("input", edit),
        ("paste", paste),
        ("pointerdown", point),
        ("pointermove", point),
        ("pointerup", point),
        ("pointercancel", point),
        ("pointerout", point),
        ("touchend", |page, _| page.speaker.wake()),
        ("contextmenu", |_, event| {
            nearest(&event, "[data-gestures]").into_iter().for_each(|_| event.prevent_default())
        }),
        ("popstate", |page, _| page.history.moved().into_iter().for_each(|address| page.give(Input::Address(address)))),
        ("beforeunload", ask_before_leaving),
    ];
    listeners.into_iter().for_each(|(name, listener)| on(&window(), name, listener));
    let hear = |what: String, number: u32, data: JsValue| with_page(|page| hear_glue(page, &what, number, &data));
    glue::connect(Closure::<dyn Fn(_, _, _)>::new(hear).into_js_value().unchecked_ref());
    Page::start(canvas);
}

fn on(target: &EventTarget, name: &str, listener: fn(&mut Page, Event)) {
    let listener = Closure::<dyn Fn(_)>::new(move |event| with_page(|page| listener(page, event)));
    target.add_event_listener_with_callback(name, listener.into_js_value().unchecked_ref()).expect("it is a function");
}

/// The element that the event is on or in, with its id.
fn nearest(event: &Event, selector: &str) -> Option<(Element, Id)> {
    let element = event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()??;
    element.get_attribute(ID).map(|id| (element, id.into()))
}

fn press_key(page: &mut Page, event: &KeyboardEvent) {
    let is_command = event.ctrl_key() || event.meta_key();
    let stroke = KeyStroke::new(&event.key(), &event.code(), is_command, event.shift_key(), event.repeat());
    let is_new_line = stroke.meanings == [Key::Enter] && !is_command && nearest(event, "textarea").is_some();
    // The browser moves the focus, pastes and fills the screen by itself.
    let is_browsers = |key: &Key| matches!(key, Key::Tab | Key::BackTab | Key::Ctrl('v') | Key::F11);
    let copies_text = stroke.meanings.contains(&Key::Ctrl('c'))
        && window().get_selection().ok().flatten().is_some_and(|own| !own.is_collapsed());
    if copies_text || event.alt_key() || event.is_composing() || is_new_line || stroke.meanings.iter().any(is_browsers)
    {
        return;
    }
    if let Some((scroller, part)) =
        page.view().scrolls_by(&stroke).and_then(|(id, part)| Some((page.html.shown.find(id)?, part)))
    {
        event.prevent_default();
        scroller.node.scroll_by_with_x_and_y(0.0, (part * area_of(&scroller.node).height()).into());
    } else if page.view().takes(&stroke) {
        event.prevent_default();
        page.speaker.wake();
        if stroke.meanings.iter().any(|key| matches!(key, Key::Arrow(_))) {
            page.host().places = page.html.places().collect();
        }
        page.give(Input::Key(stroke));
    }
}

fn click(page: &mut Page, event: Event) {
    page.speaker.wake();
    nearest(&event, "button").into_iter().for_each(|(_, id)| page.give(Input::Press(id)));
}

fn focus(page: &mut Page, event: Event) {
    nearest(&event, "button, input, textarea").into_iter().for_each(|(_, id)| page.give(Input::Focus(id)));
}

fn edit(page: &mut Page, event: Event) {
    if let Some((field, id)) = nearest(&event, "input, textarea") {
        page.give(Input::Edit(id, field.unchecked_ref::<HtmlInputElement>().value()));
    }
}

fn paste(page: &mut Page, event: Event) {
    let text =
        event.unchecked_ref::<ClipboardEvent>().clipboard_data().and_then(|data| data.get_data("text/plain").ok());
    // With no text, the clipboard may hold files, which the glue reads.
    if let Some(text) = text.filter(|text| !text.is_empty() && nearest(&event, "input, textarea").is_none()) {
        event.prevent_default();
        page.give(Input::Paste(text));
    }
}

fn point(page: &mut Page, event: Event) {
    let Some((element, id)) = nearest(&event, "[data-gestures]") else { return };
    let event: PointerEvent = event.unchecked_into();
    let phase = match &*event.type_() {
        "pointerdown" if event.button() == 0 => Phase::Down,
        "pointerdown" => Phase::OtherDown,
        "pointermove" if element.has_pointer_capture(event.pointer_id()) => Phase::Dragged,
        "pointermove" => Phase::Moved,
        "pointerup" => Phase::Up,
        // Capturing the pointer moves it out of the element's children.
        "pointerout" if element.has_pointer_capture(event.pointer_id()) => return,
        _ => Phase::Left,
    };
    if matches!(phase, Phase::Down | Phase::OtherDown) {
        element.set_pointer_capture(event.pointer_id()).ok();
    }
    let (area, at) = (area_of(&element), Vec2::new(event.client_x() as f32, event.client_y() as f32));
    page.give(Input::Gesture(
        id,
        Gesture { pointer: event.pointer_id() as u64, phase, at: at - area.min, size: area.size() },
    ));
}

fn hear_glue(page: &mut Page, what: &str, number: u32, data: &JsValue) {
    let (text, bytes) =
        (|data: &JsValue| data.as_string().unwrap_or_default(), |data: &JsValue| Uint8Array::new(data).to_vec());
    let part = |pair: &JsValue, index| pair.unchecked_ref::<Array>().get(index);
    let input = match what {
        "progress" => Input::Progress(JobId(number), data.as_f64().unwrap_or(0.0) as u8),
        "answer" => Input::Answer(JobId(number), bytes(data)),
        "files" => {
            let files =
                data.unchecked_ref::<Array>().iter().map(|file| (text(&part(&file, 0)), bytes(&part(&file, 1))));
            Input::Picked(Picked::Contents(files.collect()))
        }
        "not copied" => Input::NotCopied(text(data)),
        "tabs" => Input::SavesChanged,
        "lean" => {
            page.host().lean = Some([0, 1].map(|axis| part(data, axis).as_f64().unwrap_or(0.0) as f32).into());
            return page.ask_for_frame();
        }
        _ => Input::Failed(text(data)),
    };
    page.give(input);
}

fn ask_before_leaving(page: &mut Page, event: Event) {
    if game::has_work_at_risk(page.app.world()) {
        event.prevent_default();
    }
}
