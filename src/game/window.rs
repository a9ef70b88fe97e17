//! The real window: opening it or saying why not, its title and scale, and sleeping while nothing moves.

use std::{hint, io::Write, panic, process, time::Duration};

use bevy::{
    app::TerminalCtrlCHandlerPlugin,
    camera::CompositingSpace,
    diagnostic::FrameCount,
    log::LogPlugin,
    prelude::*,
    window::{PrimaryWindow, RequestRedraw, WindowResizeConstraints},
    winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent},
};

use super::{
    Frame, Opening,
    job::Workers,
    stage,
    store::{Settings, Store},
    ui::View,
};
use crate::{format::printable, look::Rgb};

/// The room that every screen is laid out for. It is scaled to fill the window.
const CANVAS: Vec2 = Vec2::new(960.0, 640.0);

/// Opens the window and runs until it is closed. If there can be no window, it says why and ends
/// the process with status 2.
pub fn run(opening: Opening) {
    // Bevy and winit panic on a machine that cannot show a window, and cannot be asked beforehand.
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|panic| {
        let cause = panic.payload_as_str().unwrap_or_default();
        writeln!(std::io::stderr(), "error: cannot open a window: {}", remedy(cause)).ok();
        process::exit(2);
    }));
    let mut usual_hook = Some(usual_hook);
    let restore_hook = move |frames: Res<FrameCount>| {
        if let Some(hook) = usual_hook.take_if(|_| frames.0 > 2) {
            panic::set_hook(hook);
        }
    };

    // glibc keeps twice as much free memory as the largest block that it has freed. With less, it would
    // return each frame's meshes to the system, and fault their pages in again for the next.
    drop(hint::black_box(Vec::<u8>::with_capacity(16 << 20)));

    let window = Window {
        title: "Tiltboard".into(),
        name: Some("tiltboard".into()),
        resize_constraints: WindowResizeConstraints { min_width: 640.0, min_height: 480.0, ..default() },
        ..default()
    };
    let log = LogPlugin { filter: "off".into(), ..default() };
    let plugins = DefaultPlugins.set(WindowPlugin { primary_window: Some(window), ..default() }).set(log);
    let mut app = App::new();
    // Everything is saved as it changes, so Ctrl+C can simply end the process.
    app.add_plugins(plugins.disable::<TerminalCtrlCHandlerPlugin>());

    let event_loop = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    // Plugging in a gamepad sends no window event, so a build that reads them must look now and then.
    let nap = if cfg!(any(feature = "gamepad", windows, target_os = "macos")) { 3 } else { 60 };
    let asleep = UpdateMode::reactive_low_power(Duration::from_secs(nap));
    app.insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep })
        .insert_resource(Workers::waking(move || _ = event_loop.send_event(WinitUserEvent::WakeUp)))
        .insert_resource(Store::usual())
        .add_plugins((super::plugin, stage::drawing_plugin))
        .add_systems(Startup, |mut commands: Commands| {
            _ = commands.spawn((Camera2d, Msaa::Off, CompositingSpace::Srgb))
        })
        .add_systems(Update, fit_window.in_set(Frame::Show))
        .add_systems(Last, (restore_hook, limit_time_after_sleep));
    #[cfg(any(feature = "sound", windows, target_os = "macos"))]
    app.add_plugins(super::sound::plugin);
    opening.apply(app.world_mut());
    app.run();
}

fn remedy(cause: &str) -> String {
    let mentions = |words: &[&str]| words.iter().any(|word| cause.contains(word));
    let advice = if mentions(&["libxkbcommon", "LibraryOpenError", "libX", "NoWaylandLib"]) {
        "a system library is missing. Install libxkbcommon-x11, libX11, libXcursor and libXi \
         (on Debian and Ubuntu: apt install libxkbcommon-x11-0 libx11-xcb1 libxcursor1 libxi6)"
    } else if mentions(&["event loop"]) {
        "there is no display. Run it on a desktop, or set DISPLAY or WAYLAND_DISPLAY"
    } else if mentions(&["GPU", "surface", "adapter"]) {
        "there is no graphics adapter. Install a Vulkan driver \
         (on Debian and Ubuntu: apt install mesa-vulkan-drivers libvulkan1, which needs no GPU)"
    } else {
        &printable(cause)
    };
    format!("{advice}. `score`, `verify`, `trace` and `render` need no window.")
}

fn fit_window(
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    view: Res<View>,
    settings: Res<Settings>,
    mut scale: ResMut<UiScale>,
    mut clear: ResMut<ClearColor>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let title = format!("Tiltboard - {}", view.title);
    if window.title != title {
        window.title = title;
    }
    // Every new size of text fills new glyph atlases, so the scale moves in steps.
    let fitted = ((window.size() / CANVAS).min_element() * 24.0).floor().max(6.0) / 24.0;
    if scale.0 != fitted {
        scale.0 = fitted;
        redraw.write(RequestRedraw);
    }
    let Rgb([red, green, blue]) = settings.theme().table;
    clear.0 = Color::srgb_u8(red, green, blue);
}

/// The time asleep would otherwise swallow the start of a roll. It reaches the clock a frame late.
fn limit_time_after_sleep(
    mut redraws: MessageReader<RequestRedraw>,
    mut time: ResMut<Time<Virtual>>,
    mut awake: Local<u8>,
) {
    *awake = if redraws.read().count() > 0 { awake.saturating_add(1) } else { 0 };
    time.set_max_delta(Duration::from_millis(if *awake > 2 { 100 } else { 17 }));
}
