//! winit's events, given to the game one by one in the order that they came. So a click lands where the
//! move before it led, and a key has the modifiers of its own moment, however many come in one frame.

use std::collections::VecDeque;

use bevy::{
    ecs::message::MessageCursor,
    prelude::*,
    window::{RequestRedraw, WindowTheme},
    winit::RawWinitWindowEvent,
};
use winit::{
    event::{ElementState, KeyEvent, MouseButton, MouseScrollDelta, TouchPhase, WindowEvent},
    keyboard::{self, ModifiersState, PhysicalKey},
};

use super::{
    field,
    nodes::{Shown, area_of},
    paths::spelled,
    pointer::{self, MOUSE, Pointers},
    threads::Threads,
};
use crate::game::{
    self,
    host::{Input, KeyStroke, Phase, Picked},
    ui::View,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pointers>();
}

#[derive(Default)]
pub(super) struct Events {
    cursor: MessageCursor<RawWinitWindowEvent>,
    waiting: VecDeque<WindowEvent>,
    modifiers: ModifiersState,
    mouse: Vec2,
}

pub(super) fn give_all(world: &mut World, mut events: Local<Events>) {
    let events = &mut *events;
    field::report_edits(world);
    let mut is_layout_old = false;
    for input in world.resource::<Threads>().inbox.take() {
        game::give(world, input);
        is_layout_old = true;
    }
    for RawWinitWindowEvent { event, .. } in events.cursor.read(world.resource::<Messages<_>>()) {
        match event {
            WindowEvent::CloseRequested => events.waiting.push_front(event.clone()),
            // A held key must not run on after it is let go.
            WindowEvent::KeyboardInput { event: KeyEvent { repeat: true, .. }, .. } if events.waiting.len() > 4 => {}
            WindowEvent::RedrawRequested => {}
            _ => events.waiting.push_back(event.clone()),
        }
    }
    let mut has_acted = false;
    while let Some(event) = events.waiting.pop_front() {
        let must_wait = match &event {
            WindowEvent::CloseRequested => false,
            _ if !game::is_ready(world) => true,
            // What is pressed must be what the last input led to, laid out.
            WindowEvent::MouseInput { state: ElementState::Pressed, .. } => has_acted || is_layout_old,
            WindowEvent::Touch(touch) => touch.phase == TouchPhase::Started && (has_acted || is_layout_old),
            _ => false,
        };
        if must_wait || !events.give(world, &event, &mut has_acted) {
            events.waiting.push_front(event);
            world.write_message(RequestRedraw);
            return;
        }
    }
}

impl Events {
    /// False if the event must wait for a text field to catch up.
    fn give(&mut self, world: &mut World, event: &WindowEvent, has_acted: &mut bool) -> bool {
        *has_acted |= matches!(event, WindowEvent::MouseWheel { .. });
        let point = |x: f64, y: f64| Vec2::new(x as f32, y as f32);
        match event {
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } if event.state.is_pressed() => {
                *has_acted = true;
                return self.give_key(world, event);
            }
            WindowEvent::Ime(ime) => return field::compose(world, ime),
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            WindowEvent::CursorMoved { position, .. } => {
                self.mouse = point(position.x, position.y);
                pointer::act(world, MOUSE, Phase::Moved, self.mouse);
            }
            WindowEvent::CursorLeft { .. } => pointer::leave(world),
            WindowEvent::MouseInput { state: ElementState::Released, .. } if field::is_behind(world) => return false,
            WindowEvent::MouseInput { state, button, .. } => {
                let down = if *button == MouseButton::Left { Phase::Down } else { Phase::OtherDown };
                *has_acted |= !state.is_pressed();
                pointer::act(world, MOUSE, if state.is_pressed() { down } else { Phase::Up }, self.mouse);
            }
            WindowEvent::MouseWheel { delta: MouseScrollDelta::LineDelta(_, lines), .. } => {
                pointer::turn_wheel(world, self.mouse, |scale| lines * 48.0 * scale)
            }
            WindowEvent::MouseWheel { delta: MouseScrollDelta::PixelDelta(pixels), .. } => {
                pointer::turn_wheel(world, self.mouse, |_| pixels.y as f32)
            }
            WindowEvent::Touch(touch) => {
                let phase = match touch.phase {
                    TouchPhase::Started => Phase::Down,
                    TouchPhase::Moved => Phase::Moved,
                    TouchPhase::Ended => Phase::Up,
                    TouchPhase::Cancelled => Phase::Left,
                };
                *has_acted |= phase == Phase::Up;
                pointer::act(world, touch.id, phase, point(touch.location.x, touch.location.y));
            }
            WindowEvent::ThemeChanged(theme) => {
                let theme = if *theme == winit::window::Theme::Dark { WindowTheme::Dark } else { WindowTheme::Light };
                world
                    .query::<&mut Window>()
                    .iter_mut(world)
                    .for_each(|mut window| window.bypass_change_detection().window_theme = Some(theme));
            }
            WindowEvent::DroppedFile(path) => game::give(world, Input::Picked(Picked::Open(spelled(path)))),
            WindowEvent::Focused(true) => game::give(world, Input::SavesChanged),
            WindowEvent::CloseRequested => game::give(world, Input::Close),
            _ => {}
        }
        true
    }

    fn give_key(&self, world: &mut World, event: &KeyEvent) -> bool {
        // winit's names are the W3C's.
        let key = match &event.logical_key {
            keyboard::Key::Character(text) => text.to_string(),
            keyboard::Key::Named(named) => format!("{named:?}"),
            _ => String::new(),
        };
        let code = if let PhysicalKey::Code(code) = event.physical_key { format!("{code:?}") } else { String::new() };
        let (ctrl, shift) = (self.modifiers.control_key() || self.modifiers.super_key(), self.modifiers.shift_key());
        let stroke = KeyStroke::new(&key, &code, ctrl, shift, event.repeat);
        let view = world.resource::<View>();
        if view.is_typing() && !view.takes(&stroke) {
            return field::press(world, event, &stroke, self.modifiers);
        }
        let scrolled =
            view.scrolls_by(&stroke).and_then(|(id, part)| Some((world.resource::<Shown>().find(id)?.node, part)));
        if let Some((scroller, part)) = scrolled {
            pointer::scroll(world, scroller, part * area_of(world, scroller).height());
            return true;
        }
        if field::is_behind(world) {
            return false;
        }
        // Alt belongs to the system's own shortcuts.
        if !self.modifiers.alt_key() {
            game::give(world, Input::Key(stroke));
        }
        true
    }
}
