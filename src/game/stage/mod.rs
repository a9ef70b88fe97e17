//! The board as a physical toy. Each frame it is drawn afresh from the simulation, which it only reads.

mod canvas;
mod effects;
mod frame;
mod lens;
mod marks;
mod material;
mod numbers;
mod pieces;

use bevy::{
    asset::AssetEventSystems,
    prelude::*,
    ui::{UiStack, UiSystems},
};

pub(super) use effects::Flourish;
pub(super) use lens::Lens;
pub(super) use marks::{Marks, Spot};

use self::{canvas::Canvas, effects::Effects, material::Picture};
use super::{store::Settings, ui::View};
use crate::sim::History;

/// The place in the layout where the board is drawn.
#[derive(Component)]
pub(super) struct Stage;

/// The background of a part of the screen. The stage fills it at a fraction of what the interface's
/// own shader costs, though under all text, so dialogs cannot use it.
#[derive(Component, PartialEq)]
pub(super) struct Plate(pub Color);

/// The animation, which needs no display.
pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Lens>().add_plugins(effects::plugin);
}

pub(super) fn drawing_plugin(app: &mut App) {
    // After layout, so that the board is in its place on the first frame of a screen.
    app.add_plugins((material::plugin, numbers::plugin))
        .add_systems(PostUpdate, draw.after(UiSystems::Layout).after(UiSystems::Stack).before(AssetEventSystems));
}

fn draw(
    stage: Option<Single<(&ComputedNode, &UiGlobalTransform), With<Stage>>>,
    plates: Query<(&ComputedNode, &UiGlobalTransform, &Plate)>,
    stack: Res<UiStack>,
    window: Single<&Window>,
    history: Res<History>,
    scene: pieces::Scene,
    effects: Res<Effects>,
    settings: Res<Settings>,
    view: Res<View>,
    mut lens: ResMut<Lens>,
    mut picture: Picture,
) {
    let (board, theme) = (history.board(), settings.theme());
    let area = |(node, at): (&ComputedNode, &UiGlobalTransform)| {
        Rect::from_center_size(at.translation / window.scale_factor(), node.size / window.scale_factor())
    };
    let place = stage.map(|stage| area(*stage));
    if let Some(place) = place {
        *lens = Lens::new(board.size(), place, effects.lean(), view.marks.is_posed);
    }
    let mut canvas = Canvas::new(&lens, window.size(), window.scale_factor());

    if place.is_some() {
        frame::draw_base(&mut canvas, board, theme);
        scene.draw_floor(&mut canvas, &effects, theme);
        view.marks.draw_on_floor(&mut canvas, &history, theme);
        frame::draw_shadows(&mut canvas, board, theme);
        scene.draw_squares(&mut canvas, &effects, theme);
        frame::draw_walls(&mut canvas, board, theme);
        scene.draw_balls(&mut canvas, &effects, theme);
        view.marks.draw_on_top(&mut canvas, theme);
        effects.draw(&mut canvas, board.size(), theme);
    }
    for (node, at, &Plate(fill)) in
        plates.iter_many(&stack.uinodes).filter(|(node, _, plate)| !node.is_empty() && plate.0.alpha() > 0.0)
    {
        canvas.fill(area((node, at)), node.border_radius.top_left / window.scale_factor(), fill);
    }
    picture.show(canvas);
}
