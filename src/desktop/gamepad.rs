//! Gamepads, which only the window that has the keyboard listens to.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    game::{
        self,
        host::{Input, NextFrame, PadButton, side_of},
    },
    rules::Side,
};

const BUTTONS: [(GamepadButton, PadButton); 13] = [
    (GamepadButton::DPadUp, PadButton::Towards(Side::North)),
    (GamepadButton::DPadRight, PadButton::Towards(Side::East)),
    (GamepadButton::DPadDown, PadButton::Towards(Side::South)),
    (GamepadButton::DPadLeft, PadButton::Towards(Side::West)),
    (GamepadButton::South, PadButton::A),
    (GamepadButton::East, PadButton::B),
    (GamepadButton::West, PadButton::X),
    (GamepadButton::North, PadButton::Y),
    (GamepadButton::LeftTrigger, PadButton::LB),
    (GamepadButton::RightTrigger, PadButton::RB),
    (GamepadButton::LeftTrigger2, PadButton::LT),
    (GamepadButton::Select, PadButton::Select),
    (GamepadButton::Start, PadButton::Start),
];

pub(super) fn read(world: &mut World) {
    for button in world.run_system_cached(pressed).unwrap_or_default() {
        game::give(world, Input::Pad(button));
    }
}

fn pressed(
    gamepads: Query<&Gamepad>,
    window: Single<&Window>,
    mut next: ResMut<NextFrame>,
    mut is_leaning: Local<bool>,
) -> Vec<PadButton> {
    // The stick must come most of the way back before it counts again.
    let (stick, was_leaning) = (gamepads.iter().map(Gamepad::left_stick).sum::<Vec2>(), *is_leaning);
    *is_leaning = stick.length() > if was_leaning { 0.35 } else { 0.7 };
    if gamepads.is_empty() || !window.focused {
        return Vec::new();
    }
    // A gamepad sends no window events, so while one is connected the window must look for itself.
    next.within(Duration::from_millis(30));
    let buttons = BUTTONS.iter().filter(|(own, _)| gamepads.iter().any(|gamepad| gamepad.just_pressed(*own)));
    let push = (*is_leaning && !was_leaning).then(|| PadButton::Towards(side_of(Vec2::new(stick.x, -stick.y))));
    buttons.map(|&(_, button)| button).chain(push).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pad_and_the_stick_count_once_and_only_with_the_focus() {
        let mut world = World::new();
        world.init_resource::<NextFrame>();
        let (window, pad) = (world.spawn(Window::default()).id(), world.spawn(Gamepad::default()).id());
        let mut after = |is_focused, button: Option<GamepadButton>, stick: f32| {
            world.get_mut::<Window>(window).unwrap().focused = is_focused;
            let mut gamepad = world.get_mut::<Gamepad>(pad).unwrap();
            gamepad.digital_mut().reset_all();
            button.into_iter().for_each(|button| gamepad.digital_mut().press(button));
            gamepad.analog_mut().set(GamepadAxis::LeftStickY, stick);
            world.run_system_cached(pressed).unwrap()
        };
        assert_eq!(after(true, Some(GamepadButton::West), -1.0), [PadButton::X, PadButton::Towards(Side::South)]);
        assert_eq!([after(true, None, -0.5), after(true, None, -1.0), after(true, None, 0.0)], [[]; 3]);
        assert_eq!(after(false, Some(GamepadButton::West), 1.0), []);
    }
}
