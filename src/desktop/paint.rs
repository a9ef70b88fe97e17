//! What is painted once the nodes are laid out: the board, the backgrounds, and the marks of focus and hover.

use bevy::{asset::AssetEventSystems, prelude::*, ui::UiSystems};

use super::{
    material,
    nodes::{Shown, area_of, color, visible_area_of},
    pointer::{self, Pointers},
};
use crate::{
    game::{
        host::{Host, Id},
        stage::{Canvas, draw_board},
        ui::{Mirror, Role, View},
    },
    look::{Rgb, Theme},
};

pub(super) fn plugin(app: &mut App) {
    // After layout, so that the board is in its place on the first frame of a screen.
    let systems = (paint, mark_focus, tell_places).after(UiSystems::PostLayout).before(AssetEventSystems);
    app.add_systems(PostUpdate, systems);
}

fn paint(world: &mut World) {
    let Some((size, scale)) = world.query::<&Window>().iter(world).next().map(|own| (own.size(), own.scale_factor()))
    else {
        return;
    };
    let (mut canvas, theme) = (Canvas::new(size.max(Vec2::ONE), scale), world.resource::<View>().theme);
    let logical = |area: Rect| Rect { min: area.min / scale, max: area.max / scale };
    let hovered = world.resource::<Pointers>().hovered.as_ref().map(|target| target.entity);
    world.resource_scope(|world, shown: Mut<Shown>| {
        let [screen, dialog] = &shown.children[..] else { return };
        if let Some(board) = screen.descendants().find(|own| own.look.role == Role::Board) {
            let place = logical(area_of(world, board.node));
            draw_board(world, &mut canvas, place);
        }
        // The board's shader fills at a fraction of the cost of the interface's own, but under all text.
        for own in screen.descendants() {
            let ((fill, opacity), visible) = (background(own, hovered, theme), visible_area_of(world, own.node));
            if opacity > 0.0 && !visible.is_empty() {
                let radius = world.get::<ComputedNode>(own.node).map_or(0.0, |node| node.border_radius.top_left);
                canvas.fill(logical(area_of(world, own.node)), radius / scale, fill, logical(visible));
            }
            if let Some(thumb) = scroll_thumb(world, own).map(logical) {
                canvas.fill(thumb, thumb.width() / 2.0, theme.quiet_text.mix(theme.panel, 0.4), thumb);
            }
        }
        for own in dialog.descendants() {
            let fill = BackgroundColor(color(background(own, hovered, theme)));
            world.get_mut::<BackgroundColor>(own.node).map(|mut old| old.set_if_neq(fill));
        }
    });
    material::show(world, canvas);
}

fn background(own: &Mirror<Entity>, hovered: Option<Entity>, theme: &Theme) -> (Rgb, f32) {
    let (fill, opacity) = own.look.fill.color(theme);
    let is_lit = hovered == Some(own.node) && own.look.role == Role::Button && !own.look.is_disabled;
    (if is_lit { fill.mix(theme.text, 0.1) } else { fill }, opacity)
}

/// The bar that shows which part of a long list is in sight.
fn scroll_thumb(world: &World, own: &Mirror<Entity>) -> Option<Rect> {
    let node = world
        .get::<ComputedNode>(own.node)
        .filter(|node| own.look.layout.scrolls && node.content_size.y > node.size.y + 1.0)?;
    let (area, part, unit) =
        (area_of(world, own.node), node.size.y / node.content_size.y, node.inverse_scale_factor.recip());
    let top = area.min.y + node.scroll_position.y * part;
    Some(Rect::new(area.max.x + unit, top, area.max.x + 5.0 * unit, top + node.size.y * part))
}

/// Rings the focused control, and scrolls it into sight when the focus has moved.
fn mark_focus(world: &mut World, mut ringed: Local<Option<Entity>>, mut revealed: Local<Option<Entity>>) {
    let (view, shown) = (world.resource::<View>(), world.resource::<Shown>());
    let focused = view.focus.as_ref().and_then(|id| shown.find(id)).map(|own| own.node);
    let holds_it =
        |own: &&Mirror<Entity>| own.look.layout.scrolls && own.descendants().any(|part| Some(part.node) == focused);
    let (scroller, ring) =
        (shown.descendants().filter(holds_it).last().map(|own| own.node), color((view.theme.accent, 1.0)));
    let marked = focused.filter(|_| view.shows_focus);
    if let Some(mut old) = std::mem::replace(&mut *ringed, marked).and_then(|old| world.get_entity_mut(old).ok()) {
        old.get_mut::<Outline>().into_iter().for_each(|mut outline| outline.color = Color::NONE);
    }
    if let Some(entity) = marked {
        if world.get::<Outline>(entity).is_none() {
            // Its width is worked out in the next layout.
            world.write_message(bevy::window::RequestRedraw);
        }
        world.entity_mut(entity).insert(Outline::new(px(2), px(2), ring));
    }
    if let Some((entity, scroller)) = focused.zip(scroller).filter(|_| *revealed != focused) {
        let (wanted, window) = (area_of(world, entity).inflate(6.0), area_of(world, scroller));
        pointer::scroll(world, scroller, (wanted.max.y - window.max.y).max(0.0).min(wanted.min.y - window.min.y));
    }
    *revealed = focused;
}

fn tell_places(world: &mut World) {
    let controls = world
        .resource::<Shown>()
        .descendants()
        .filter(|own| matches!(own.look.role, Role::Button | Role::Field { .. }));
    let places = controls.filter_map(|own| Some::<(Id, _)>((own.look.id.clone()?, area_of(world, own.node)))).collect();
    world.resource_mut::<Host>().places = places;
}
