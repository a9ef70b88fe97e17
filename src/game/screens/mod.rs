//! The screens. Each has a step for entering and one for leaving, and describes itself in the `Page`.

mod controls;
mod daily;
mod editor;
mod levels;
mod play;
mod settings;
mod title;
mod watch;
mod work;

use bevy::prelude::*;

pub use watch::PlaybackSpeed;

use super::{
    packs::Par,
    route::{Go, Route},
    screen::Screen,
    stage::Marks,
    step::{Respond, Step},
    ui::Notices,
    visited::Visited,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Visited>().add_systems(Respond, navigate.in_set(Step::Navigate)).add_plugins((
        controls::plugin,
        daily::plugin,
        editor::plugin,
        levels::plugin,
        play::plugin,
        settings::plugin,
        title::plugin,
        watch::plugin,
        work::plugin,
    ));
}

fn navigate(world: &mut World) {
    let Some(go) = world.remove_resource::<Go>() else { return };
    let left = world.remove_resource::<Screen>().map(|screen| leave(world, screen));
    let route = Visited::follow(world, go, left);
    world.resource_mut::<Notices>().drop_shown();
    world.resource_mut::<Par>().bypass_change_detection().forget_failure();
    world.insert_resource(Marks::default());
    world.insert_resource(route.screen());
    enter(world, route);
}

fn enter(world: &mut World, route: Route) {
    match route {
        Route::Title => title::enter(world),
        Route::Levels(at) => levels::enter(world, at),
        Route::Daily | Route::Settings | Route::Controls => {}
        Route::Play(current, start) => play::enter(world, current, start),
        Route::Watch(showing) => watch::enter(world, showing),
        Route::Work => work::enter(world),
        Route::Editor(document) => editor::enter(world, document),
    }
}

/// Returns the route that leads back.
fn leave(world: &mut World, screen: Screen) -> Route {
    match screen {
        Screen::Title => Route::Title,
        Screen::Levels => levels::leave(world),
        Screen::Daily => Route::Daily,
        Screen::Settings => Route::Settings,
        Screen::Controls => Route::Controls,
        Screen::Play => play::leave(world),
        Screen::Watch => watch::leave(world),
        Screen::Work => Route::Work,
        Screen::Editor => editor::leave(world),
    }
}
