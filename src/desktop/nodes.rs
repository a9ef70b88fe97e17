//! The game's elements as Bevy's interface nodes.

use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
    text::{EditableText, TextCursorStyle, TextEdit},
    ui::{
        ContentSize,
        widget::{TextNodeFlags, TextScroll},
    },
    window::RequestRedraw,
};
use resvg::tiny_skia::{PixmapPaint, Transform};

use super::field::{self, Field};
use crate::{
    game::{
        GameSystems,
        ui::{Align, Direction, Face, Grow, Layout, Length, Look, Mirror, Role, Room, Surface, Tone, View},
    },
    look::{Rgb, Theme},
    picture::{self, Pixmap},
    rules::Board,
};

pub(super) fn plugin(app: &mut App) {
    let world = app.world_mut();
    let root = world.spawn(Node::default()).id();
    let faces = [dejavu::sans::regular, dejavu::sans::bold, dejavu::serif_condensed::bold, dejavu::sans_mono::regular];
    let fonts = Fonts(faces.map(|face| world.add_asset(Font::from_bytes(face().to_vec()))));
    app.insert_resource(Shown(Mirror::new(root))).insert_resource(fonts);
    app.add_systems(Update, (show, field::follow_focus).chain().after(GameSystems::Respond));
}

/// The entities that show the view.
#[derive(Resource, Deref, DerefMut)]
pub(super) struct Shown(Mirror<Entity>);

/// One for each [`Face`]. What they lack comes from the system's fonts.
#[derive(Resource)]
struct Fonts([Handle<Font>; 4]);

/// In physical pixels, as it was last laid out.
pub(super) fn area_of(world: &World, entity: Entity) -> Rect {
    let place = world.get::<UiGlobalTransform>(entity).zip(world.get::<ComputedNode>(entity));
    place.map_or(Rect::EMPTY, |(place, node)| Rect::from_center_size(place.translation, node.size))
}

/// What of it has not been scrolled out of sight.
pub(super) fn visible_area_of(world: &World, entity: Entity) -> Rect {
    let whole = area_of(world, entity);
    let visible = world.get::<CalculatedClip>(entity).map_or(whole, |clip| whole.intersect(clip.clip));
    if visible.is_empty() { Rect::EMPTY } else { visible }
}

/// The camera blends sRGB values, as browsers do, since linear blending leaves small dark text spindly.
/// Bevy's interface shader does not know that, so the values go in labelled linear, to pass unchanged.
pub(super) fn color((Rgb(channels), alpha): (Rgb, f32)) -> Color {
    LinearRgba::from_u8_array_no_alpha(channels).with_alpha(alpha).into()
}

fn show(world: &mut World, mut before: Local<Option<(&'static Theme, f32)>>) {
    let zoom = world.resource::<Room>().zoom;
    if world.resource::<UiScale>().0 != zoom {
        world.insert_resource(UiScale(zoom));
    }
    let density = zoom * world.query::<&Window>().iter(world).next().map_or(1.0, Window::scale_factor);
    let (root, theme) = (std::mem::take(&mut world.resource_mut::<View>().root), world.resource::<View>().theme);
    let is_all_new = before.replace((theme, density)) != Some((theme, density));
    world.resource_scope(|world, mut shown: Mut<Shown>| {
        shown.show(&mut Nodes { world, theme, density }, &root, is_all_new)
    });
    world.resource_mut::<View>().root = root;
    let Rgb([red, green, blue]) = theme.table;
    world.insert_resource(ClearColor(Color::srgb_u8(red, green, blue)));
}

struct Nodes<'a> {
    world: &'a mut World,
    theme: &'static Theme,
    /// Physical pixels to one of the game's.
    density: f32,
}

impl Surface for Nodes<'_> {
    type Node = Entity;

    fn create(&mut self, parent: &Entity, index: usize, look: &Look) -> Entity {
        let mut new = self.world.spawn(Node::default());
        if let (Role::Field { initial, lines }, Some(id)) = (&look.role, look.id.clone()) {
            let mut text = EditableText::new(initial);
            (text.visible_lines, text.allow_newlines) = (Some((*lines).into()), *lines > 1);
            text.queue_edit(TextEdit::SelectAll);
            let breaks = if *lines > 1 { LineBreak::WordOrCharacter } else { LineBreak::NoWrap };
            new.insert((Field { id, told: initial.clone() }, text, TextLayout::new(Justify::Left, breaks)));
            new.insert((TextNodeFlags::default(), ContentSize::default(), TextScroll::default()));
        }
        let new = new.id();
        self.world.entity_mut(*parent).insert_child(index, new);
        new
    }

    fn dress(&mut self, &entity: &Entity, look: &Look) {
        // Text takes a second frame to settle.
        self.world.write_message(RequestRedraw);
        let ink = color(look.ink.unwrap_or(Tone::Text).color(self.theme));
        let font = |face: Face, size| {
            let font = self.world.resource::<Fonts>().0[face as usize].clone().into();
            (TextFont { font, font_size: FontSize::Px(size), ..default() }, TextColor(ink))
        };
        match &look.role {
            Role::Text(lettering) => {
                let justify = if look.layout.across == Align::Centre { Justify::Center } else { Justify::Left };
                let text = (Text::new(&lettering.text), TextLayout::new(justify, LineBreak::WordOrCharacter));
                let font = font(lettering.face, lettering.size);
                self.world.entity_mut(entity).insert((text, font));
            }
            Role::Field { .. } => {
                let selection_color = color((self.theme.accent, 0.3));
                let parts = (font(Face::Regular, 16.0), TextCursorStyle { color: ink, selection_color, ..default() });
                self.world.entity_mut(entity).insert(parts);
            }
            Role::Thumbnail(board) => {
                let side = if let Length::Px(side) = look.layout.width { side } else { 100.0 };
                let image = self.world.add_asset(thumbnail(board, self.theme, (side * self.density).round()));
                self.world.entity_mut(entity).insert(ImageNode::new(image));
            }
            _ => {}
        }
        let mut node = node(look.layout);
        if matches!(look.role, Role::Text(_) | Role::Field { .. }) {
            // Bevy takes the least size of text for its whole size.
            (node.min_width, node.min_height) = (Val::Auto, Val::Auto);
        }
        self.world.entity_mut(entity).insert(node);
    }

    fn remove(&mut self, entity: Entity) {
        self.world.despawn(entity);
    }
}

fn thumbnail(board: &Board, theme: &Theme, side: f32) -> Image {
    let (drawn, side) = (picture::thumbnail(board, theme, side), side.max(1.0) as u32);
    let mut square = Pixmap::new(side, side).expect("it has an area");
    let [x, y] = [drawn.width(), drawn.height()].map(|length| side.saturating_sub(length) as i32 / 2);
    square.draw_pixmap(x, y, drawn.as_ref(), &PixmapPaint::default(), Transform::identity(), None);
    let size = Extent3d { width: side, height: side, ..default() };
    Image::new(
        size,
        TextureDimension::D2,
        square.take_demultiplied(),
        TextureFormat::Rgba8Unorm,
        RenderAssetUsages::default(),
    )
}

fn node(layout: Layout) -> Node {
    let length = |length| match length {
        Length::Auto => Val::Auto,
        Length::Px(pixels) => px(pixels),
        Length::Percent(part) => percent(part),
    };
    let whole = |own| if layout.is_overlay { percent(100) } else { length(own) };
    let columns = if let Direction::Grid(columns) = layout.direction { columns } else { 0 };
    let equal_columns =
        RepeatedGridTrack::minmax(columns, MinTrackSizingFunction::Px(0.0), MaxTrackSizingFunction::Fraction(1.0));
    Node {
        display: match (layout.is_hidden, columns) {
            (true, _) => Display::None,
            (false, 0) => Display::Flex,
            (false, _) => Display::Grid,
        },
        grid_template_columns: if columns == 0 { default() } else { equal_columns },
        position_type: if layout.is_overlay { PositionType::Absolute } else { PositionType::Relative },
        overflow: if layout.scrolls { Overflow::scroll_y() } else { Overflow::visible() },
        flex_direction: if layout.direction == Direction::Column { FlexDirection::Column } else { FlexDirection::Row },
        flex_wrap: if layout.direction == Direction::Wrap { FlexWrap::Wrap } else { FlexWrap::NoWrap },
        flex_grow: if layout.grow == Grow::No { 0.0 } else { 1.0 },
        flex_shrink: if layout.shrinks { 1.0 } else { 0.0 },
        flex_basis: if layout.grow == Grow::Share { px(0) } else { Val::Auto },
        align_items: [AlignItems::Stretch, AlignItems::Center, AlignItems::End][layout.across as usize],
        justify_content: [JustifyContent::Default, JustifyContent::Center, JustifyContent::End][layout.along as usize],
        width: whole(layout.width),
        height: whole(layout.height),
        min_width: px(0),
        min_height: px(layout.min_height),
        max_width: length(layout.max_width),
        max_height: length(layout.max_height),
        padding: UiRect::axes(px(layout.padding[0]), px(layout.padding[1])),
        row_gap: px(layout.gap),
        column_gap: px(layout.gap),
        border_radius: BorderRadius::all(px(layout.radius)),
        ..default()
    }
}
