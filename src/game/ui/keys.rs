//! Keyboard and gamepad, as one stream of presses.

use std::collections::VecDeque;

use bevy::{
    input::{
        InputSystems,
        keyboard::{Key, KeyboardInput},
    },
    input_focus::{InputFocus, InputFocusVisible},
    platform::collections::HashSet,
    prelude::*,
    text::EditableText,
    window::RequestRedraw,
};

use super::{Action, focus};
use crate::{game::job::Workers, rules::Side};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Keypresses>()
        .init_resource::<Bindings>()
        .add_systems(PreUpdate, (read_keyboard, read_gamepads, handle_one).chain().after(InputSystems));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keypress {
    /// An arrow, W, A, S or D by physical position, the pad or the stick.
    Arrow(Side),
    ShiftArrow(Side),
    /// A character, in lower case.
    Char(char),
    /// With Ctrl or Command; in upper case with Shift too.
    Ctrl(char),
    Enter,
    Space,
    Escape,
    Backspace,
    Tab,
    BackTab,
    Home,
    End,
    PageUp,
    PageDown,
}

#[derive(Clone)]
pub(super) struct Binding {
    pub press: Keypress,
    pub action: Action,
    pub repeats: bool,
}

/// The keys of the screen as it was last shown.
#[derive(Resource, Default)]
pub(super) struct Bindings(pub Vec<Binding>);

/// Presses not yet handled, each with whether it comes from a key being held.
#[derive(Resource, Default)]
pub struct Keypresses(pub VecDeque<(Keypress, bool)>);

fn read_keyboard(
    mut inputs: MessageReader<KeyboardInput>,
    mut presses: ResMut<Keypresses>,
    mut held: Local<HashSet<KeyCode>>,
) {
    for input in inputs.read() {
        // Tracked here, since a modifier can go down and up again within one frame.
        if !input.state.is_pressed() {
            held.remove(&input.key_code);
            continue;
        }
        held.insert(input.key_code);
        let any_held = |keys: &[KeyCode]| keys.iter().any(|key| held.contains(key));
        let ctrl = any_held(&[KeyCode::ControlLeft, KeyCode::ControlRight, KeyCode::SuperLeft, KeyCode::SuperRight]);
        let press = press_of(input, ctrl, any_held(&[KeyCode::ShiftLeft, KeyCode::ShiftRight]));
        // A held key must not run on after it is let go.
        if !input.repeat || presses.0.is_empty() {
            presses.0.extend(press.map(|press| (press, input.repeat)));
        }
    }
}

fn press_of(input: &KeyboardInput, ctrl: bool, shift: bool) -> Option<Keypress> {
    let arrow = if shift { Keypress::ShiftArrow } else { Keypress::Arrow };
    Some(match (&input.logical_key, input.key_code) {
        (Key::Character(text), _) if ctrl => {
            let letter = text.chars().next()?;
            Keypress::Ctrl(if shift { letter.to_ascii_uppercase() } else { letter.to_ascii_lowercase() })
        }
        (Key::ArrowUp, _) | (_, KeyCode::KeyW) => arrow(Side::North),
        (Key::ArrowRight, _) | (_, KeyCode::KeyD) => arrow(Side::East),
        (Key::ArrowDown, _) | (_, KeyCode::KeyS) => arrow(Side::South),
        (Key::ArrowLeft, _) | (_, KeyCode::KeyA) => arrow(Side::West),
        (Key::Character(text), _) => Keypress::Char(text.chars().next()?.to_ascii_lowercase()),
        (Key::Enter, _) => Keypress::Enter,
        (Key::Space, _) => Keypress::Space,
        (Key::Escape, _) => Keypress::Escape,
        (Key::Backspace | Key::Delete, _) => Keypress::Backspace,
        (Key::Tab, _) if shift => Keypress::BackTab,
        (Key::Tab, _) => Keypress::Tab,
        (Key::Home, _) => Keypress::Home,
        (Key::End, _) => Keypress::End,
        (Key::PageUp, _) => Keypress::PageUp,
        (Key::PageDown, _) => Keypress::PageDown,
        _ => return None,
    })
}

const PAD: [(GamepadButton, Keypress); 13] = [
    (GamepadButton::DPadUp, Keypress::Arrow(Side::North)),
    (GamepadButton::DPadRight, Keypress::Arrow(Side::East)),
    (GamepadButton::DPadDown, Keypress::Arrow(Side::South)),
    (GamepadButton::DPadLeft, Keypress::Arrow(Side::West)),
    (GamepadButton::South, Keypress::Enter),
    (GamepadButton::East, Keypress::Escape),
    (GamepadButton::West, Keypress::Char('z')),
    (GamepadButton::North, Keypress::Char('h')),
    (GamepadButton::LeftTrigger, Keypress::BackTab),
    (GamepadButton::RightTrigger, Keypress::Tab),
    (GamepadButton::LeftTrigger2, Keypress::Char('y')),
    (GamepadButton::Select, Keypress::Char('r')),
    (GamepadButton::Start, Keypress::Space),
];

fn read_gamepads(
    gamepads: Query<&Gamepad>,
    workers: Res<Workers>,
    mut presses: ResMut<Keypresses>,
    mut is_leaning: Local<bool>,
    mut poll: Local<Option<crate::game::job::Job<()>>>,
) {
    for gamepad in &gamepads {
        presses
            .0
            .extend(PAD.iter().filter(|(button, _)| gamepad.just_pressed(*button)).map(|&(_, press)| (press, false)));
    }
    // The stick must come most of the way back before it counts again.
    let stick = gamepads.iter().map(Gamepad::left_stick).sum::<Vec2>();
    let was_leaning = *is_leaning;
    *is_leaning = stick.length() > if was_leaning { 0.35 } else { 0.7 };
    if *is_leaning && !was_leaning {
        presses.0.push_back((Keypress::Arrow(super::side_of(Vec2::new(stick.x, -stick.y))), false));
    }
    // A gamepad sends no window events, so while one is connected the window must look for itself.
    if !gamepads.is_empty() && poll.as_ref().is_none_or(|poll| poll.finished().is_some()) {
        *poll = Some(workers.alarm(std::time::Duration::from_millis(30)));
    }
}

/// One press a frame, so that each meets the screen that the one before it led to.
fn handle_one(
    mut commands: Commands,
    mut presses: ResMut<Keypresses>,
    bindings: Res<Bindings>,
    focus: Res<InputFocus>,
    mut visible: ResMut<InputFocusVisible>,
    fields: Query<(), With<EditableText>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let Some((press, is_repeat)) = presses.0.pop_front() else { return };
    redraw.write(RequestRedraw);
    visible.0 = true;
    let is_typing = focus.get().is_some_and(|entity| fields.contains(entity));
    let binding = bindings.0.iter().find(|binding| binding.press == press);
    // The field has taken these already. Were Enter to wait behind them, it would take later keys too.
    let is_text = |press: Keypress| {
        !matches!(press, Keypress::Enter | Keypress::Tab | Keypress::BackTab)
            && bindings.0.iter().all(|binding| binding.press != press)
    };
    if is_typing && is_text(press) {
        while presses.0.pop_front_if(|(next, _)| is_text(*next)).is_some() {}
    }
    match (press, binding) {
        // A focused button has the first claim on Enter.
        (Keypress::Enter, _) if focus.get().is_some() && !is_typing && !is_repeat => {
            commands.run_system_cached_with(focus::navigate, press)
        }
        (_, Some(binding)) if binding.repeats || !is_repeat => commands.queue(binding.action.clone()),
        (Keypress::Tab | Keypress::BackTab, None) => commands.run_system_cached_with(focus::navigate, press),
        (Keypress::Arrow(_), None) if !is_typing => commands.run_system_cached_with(focus::navigate, press),
        (Keypress::Space, None) if !is_repeat => commands.run_system_cached_with(focus::navigate, press),
        _ => {}
    }
}
