//! The window: opening it or saying why not, what the game is told of it, and sleeping while nothing moves.

use std::{
    env, hint,
    io::Write,
    panic, process,
    sync::OnceLock,
    time::{Duration, Instant},
};

use bevy::{
    app::TerminalCtrlCHandlerPlugin,
    camera::CompositingSpace,
    diagnostic::FrameCount,
    input::InputSystems,
    log::LogPlugin,
    prelude::*,
    render::error_handler::{RenderErrorHandler, RenderErrorPolicy},
    window::{RequestRedraw, WindowResizeConstraints, WindowTheme},
    winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent},
};

use super::{blit, events, gamepad, material, nodes, paint, requests, sound, threads::Threads};
use crate::{
    format::{printable, shortened},
    game::{
        self, GameSystems, Opening,
        host::{Host, NextFrame},
        ui::View,
    },
};

const READS_GAMEPADS: bool = cfg!(any(feature = "gamepad", windows, target_os = "macos"));

/// What the renderer gave up on.
static GRAPHICS_ERROR: OnceLock<String> = OnceLock::new();

/// Opens the window and runs until it is closed, or until the graphics fail. If there can be no window,
/// it says why and ends the process with status 2.
pub fn run(opening: Opening) -> Result<(), String> {
    let restore_hook = explain_early_panics();
    // glibc keeps twice as much free memory as the largest block that it has freed. With less, it would
    // return each frame's meshes to the system, and fault their pages in again for the next.
    drop(hint::black_box(Vec::<u8>::with_capacity(16 << 20)));

    let window = Window {
        title: "Tiltboard".into(),
        name: Some("tiltboard".into()),
        resize_constraints: WindowResizeConstraints { min_width: 320.0, min_height: 320.0, ..default() },
        ..default()
    };
    let windows = WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() };
    let plugins = DefaultPlugins.set(windows).set(LogPlugin { filter: "off".into(), ..default() });
    let mut app = App::new();
    // Everything is saved as it changes, so Ctrl+C can simply end the process.
    app.add_plugins(plugins.disable::<TerminalCtrlCHandlerPlugin>());
    game::start(&mut app, abilities(), rand::random(), opening);

    let event_loop = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    let (threads, writer) = Threads::start(move || _ = event_loop.send_event(WinitUserEvent::WakeUp));
    // Plugging in a gamepad sends no window event, so a build that reads them must look now and then.
    let nap = if READS_GAMEPADS { 3 } else { 60 };
    let asleep = UpdateMode::reactive_low_power(Duration::from_secs(nap));
    app.insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep })
        .insert_resource(threads)
        .insert_resource(RenderErrorHandler(|error, world, _| {
            GRAPHICS_ERROR.get_or_init(|| error.description.split_whitespace().collect::<Vec<_>>().join(" "));
            world.write_message(AppExit::error());
            RenderErrorPolicy::StopRendering
        }))
        .add_plugins((blit::plugin, events::plugin, material::plugin, nodes::plugin, paint::plugin, sound::plugin))
        .add_systems(First, tell_game.before(GameSystems::ReadClock))
        .add_systems(PreUpdate, (gamepad::read, events::give_all, requests::carry_out).chain().after(InputSystems))
        .add_systems(Update, requests::carry_out.after(GameSystems::Respond))
        .add_systems(Last, (set_title, sleep, restore_hook));
    app.world_mut().spawn((Camera2d, Msaa::Off, CompositingSpace::Srgb));
    if app.run().is_success() {
        return Ok(());
    }
    writer.join().ok();
    Err(format!(
        "the graphics failed: {}",
        shortened(GRAPHICS_ERROR.get().map_or("no cause was given", String::as_str), 400)
    ))
}

fn abilities() -> Host {
    // winit takes Wayland whenever it is offered, and reports no dropped files there.
    let is_wayland = ["WAYLAND_DISPLAY", "WAYLAND_SOCKET"]
        .iter()
        .any(|name| env::var_os(name).is_some_and(|value| !value.is_empty()));
    Host { reads_gamepads: READS_GAMEPADS, takes_drops: !is_wayland, has_paths: true, can_quit: true, ..default() }
}

/// Bevy and winit panic on a machine that cannot show a window, and cannot be asked beforehand.
/// The system that is returned ends this once the window is up.
fn explain_early_panics() -> impl FnMut(Res<FrameCount>) {
    let mut usual_hook = Some(panic::take_hook());
    panic::set_hook(Box::new(|panic| {
        let cause = panic.payload_as_str().unwrap_or_default();
        writeln!(std::io::stderr(), "error: cannot open a window: {}", remedy(cause)).ok();
        process::exit(2);
    }));
    move |frames| usual_hook.take_if(|_| frames.0 > 2).into_iter().for_each(panic::set_hook)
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

fn tell_game(mut host: ResMut<Host>, window: Single<&Window>, mut started: Local<Option<Instant>>) {
    host.clock = started.get_or_insert_with(Instant::now).elapsed();
    host.now = chrono::Local::now().naive_local();
    host.view = window.size();
    host.prefers_dark = window.window_theme == Some(WindowTheme::Dark);
}

fn set_title(mut window: Single<&mut Window>, view: Res<View>) {
    if window.title != view.title {
        window.title = view.title.clone();
    }
}

fn sleep(next: Res<NextFrame>, threads: Res<Threads>, mut redraw: MessageWriter<RequestRedraw>) {
    match *next {
        NextFrame::Now => _ = redraw.write(RequestRedraw),
        NextFrame::Within(delay) => threads.wake_in(delay),
        NextFrame::Never => {}
    }
}
