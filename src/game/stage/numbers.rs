//! Row and column numbers along the frame.

use bevy::{prelude::*, window::RequestRedraw};

use super::{Lens, frame::HEIGHT};
use crate::{
    game::{
        Frame,
        store::Settings,
        ui::{Fonts, View, color},
    },
    look::shape::{RIM, WALL},
    rules::Size,
    sim::History,
};

const BOX: f32 = 40.0;

pub(super) fn plugin(app: &mut App) {
    for index in 0..Size::MAX {
        let (along, out) = (index as f32 + 0.5, -(RIM + WALL) / 2.0);
        for place in [Vec2::new(along, out), Vec2::new(out, along)] {
            let node = Node { position_type: PositionType::Absolute, width: px(BOX), ..default() };
            let text = (Text::new((index + 1).to_string()), TextLayout::justify(Justify::Center));
            app.world_mut().spawn((Number(place), node, text, GlobalZIndex(-1), Pickable::IGNORE, Visibility::Hidden));
        }
    }
    app.add_systems(Update, place.in_set(Frame::Show));
}

/// Its place on the board.
#[derive(Component)]
struct Number(Vec2);

fn place(
    mut numbers: Query<(&Number, &mut UiTransform, &mut Visibility, &mut TextFont, &mut TextColor)>,
    view: Res<View>,
    lens: Res<Lens>,
    history: Res<History>,
    scale: Res<UiScale>,
    fonts: Res<Fonts>,
    settings: Res<Settings>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let (size, theme) = (history.board().size(), settings.theme());
    let letters = (lens.scale() * 0.27 / scale.0).clamp(9.0, 18.0).round();
    for (&Number(place), mut transform, mut visibility, mut font, mut ink) in &mut numbers {
        let is_shown = view.marks.has_numbers && place.x < size.columns() as f32 && place.y < size.rows() as f32;
        visibility.set_if_neq(if is_shown { Visibility::Inherited } else { Visibility::Hidden });
        font.set_if_neq(fonts.bold(if is_shown { letters } else { 9.0 }));
        if is_shown {
            let corner = lens.project(place.extend(HEIGHT)).truncate() / scale.0 - Vec2::new(BOX / 2.0, letters * 0.6);
            ink.set_if_neq(TextColor(color(theme.hole)));
            // The lens is a frame old, so the numbers need one more to catch up.
            if transform.set_if_neq(UiTransform::from_translation(Val2::px(corner.x, corner.y))) {
                redraw.write(RequestRedraw);
            }
        }
    }
}
