//! Small pictures of boards, drawn when they are first shown.

use bevy::{
    asset::RenderAssetUsages,
    ecs::system::SystemParam,
    platform::collections::HashMap,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};

use crate::{
    game::{
        store::{Settings, Shade},
        ui::{self, Element},
    },
    picture,
    rules::Board,
};

/// A few pages' worth, so that leafing through a huge pack takes no more memory.
const MOST_KEPT: usize = 120;

#[derive(SystemParam)]
pub(super) struct Thumbnails<'w, 's> {
    images: ResMut<'w, Assets<Image>>,
    settings: Res<'w, Settings>,
    scale: Option<Res<'w, UiScale>>,
    windows: Query<'w, 's, &'static Window>,
    kept: Local<'s, HashMap<(Board, Shade, u32), (Handle<Image>, Vec2)>>,
}

impl Thumbnails<'_, '_> {
    /// `board`, `side` long on its longer side, with a pixel for each of the screen's.
    pub fn of(&mut self, board: &Board, side: f32) -> Element {
        let density = self.scale.as_ref().map_or(1.0, |scale| scale.0)
            * self.windows.iter().next().map_or(1.0, Window::scale_factor);
        let pixels = (side * density).round();
        if self.kept.len() > MOST_KEPT {
            self.kept.clear();
        }
        let (image, size) = self.kept.entry((*board, self.settings.theme, pixels as u32)).or_insert_with(|| {
            let picture = picture::thumbnail(board, self.settings.theme(), pixels);
            let size = Extent3d { width: picture.width(), height: picture.height(), ..default() };
            let image = Image::new(
                size,
                TextureDimension::D2,
                picture.take_demultiplied(),
                TextureFormat::Rgba8Unorm,
                RenderAssetUsages::default(),
            );
            (self.images.add(image), Vec2::new(size.width as f32, size.height as f32))
        });
        ui::image(image.clone(), *size / density)
    }
}
