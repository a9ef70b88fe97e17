//! Making the interface's entities match this frame's elements.

use std::mem;

use bevy::{
    picking::hover::Hovered,
    prelude::*,
    text::{EditableText, TextCursorStyle},
    window::RequestRedraw,
};

use super::{
    Action, Dialog, Element, Notices, Tone, View,
    element::{Content, Face, Look},
    focus::Focusable,
    keys::Bindings,
    pointer::OnGesture,
};
use crate::{
    game::{
        Frame,
        stage::{Plate, Stage},
        store::Settings,
    },
    look::Theme,
};

pub(super) fn plugin(app: &mut App) {
    let root = app.world_mut().spawn(Node { width: percent(100), height: percent(100), ..default() }).id();
    app.init_resource::<Fonts>()
        .insert_resource(Root { entity: root, theme: None })
        .add_systems(Update, sync.in_set(Frame::Show));
}

#[derive(Resource, Clone)]
pub struct Fonts([Handle<Font>; 4]);

impl FromWorld for Fonts {
    fn from_world(world: &mut World) -> Self {
        let faces = [
            dejavu::sans::regular(),
            dejavu::sans::bold(),
            dejavu::serif_condensed::bold(),
            dejavu::sans_mono::regular(),
        ];
        Self(faces.map(|face| world.add_asset(Font::from_bytes(face.to_vec()))))
    }
}

impl Fonts {
    fn face(&self, face: Face, size: f32) -> TextFont {
        TextFont { font: self.0[face as usize].clone().into(), font_size: FontSize::Px(size), ..default() }
    }

    pub fn bold(&self, size: f32) -> TextFont {
        self.face(Face::Bold, size)
    }
}

#[derive(Resource)]
struct Root {
    entity: Entity,
    theme: Option<&'static Theme>,
}

struct Pass<'a> {
    world: &'a mut World,
    fonts: Fonts,
    theme: &'static Theme,
    is_new_theme: bool,
    has_changed: bool,
    /// Whether this layer has no text under it.
    is_bottom: bool,
    focusable: Focusable,
    bindings: Bindings,
}

pub(super) fn sync(world: &mut World) {
    let body = mem::take(&mut world.resource_mut::<View>().body).overlay();
    let dialog = world.get_resource::<Dialog>().map(Dialog::element);
    let notices = world.resource::<Notices>().element();
    let theme = world.resource::<Settings>().theme();
    let mut root = world.resource_mut::<Root>();
    let (root, is_new_theme) = (root.entity, root.theme.replace(theme) != Some(theme));
    let fonts = world.resource::<Fonts>().clone();
    let mut pass = Pass {
        world,
        fonts,
        theme,
        is_new_theme,
        has_changed: false,
        is_bottom: true,
        focusable: default(),
        bindings: default(),
    };

    pass.child(root, 0, body);
    pass.is_bottom = false;
    if dialog.is_some() {
        // Keys and focus belong to the dialog alone.
        (pass.focusable, pass.bindings) = default();
    }
    pass.child(root, 1, dialog.unwrap_or_else(super::nothing));
    pass.child(root, 2, notices);

    let Pass { focusable, bindings, has_changed, .. } = pass;
    world.insert_resource(focusable);
    world.insert_resource(bindings);
    if has_changed {
        world.write_message(RequestRedraw);
    }
}

impl Pass<'_> {
    /// Makes the `index`th child of `parent` show `element`.
    fn child(&mut self, parent: Entity, index: usize, element: Element) {
        let Element { look, action, on_gesture, bindings, children } = element;
        let (entity, is_new) = self.entity_for(parent, index, &look);
        if action.is_some() || matches!(look.content, Content::Field(_)) {
            self.focusable.add(entity, look.is_default, is_new);
        }
        self.bindings.0.extend(bindings);
        if self.is_new_theme || self.world.get::<Look>(entity) != Some(&look) {
            self.dress(entity, look, is_new);
        }
        let mut shown = self.world.entity_mut(entity);
        match action {
            Some(action) => shown.insert(action).insert_if_new(Hovered::default()),
            None => shown.remove::<Action>(),
        };
        match on_gesture {
            Some(on_gesture) => shown.insert(on_gesture),
            None => shown.remove::<OnGesture>(),
        };
        let surplus: Vec<_> = shown.get::<Children>().into_iter().flatten().skip(children.len()).copied().collect();
        for extra in surplus {
            self.world.despawn(extra);
            self.has_changed = true;
        }
        for (index, child) in children.into_iter().enumerate() {
            self.child(entity, index, child);
        }
    }

    /// The entity in that place if it is of the same kind, or else a new one in its stead.
    fn entity_for(&mut self, parent: Entity, index: usize, look: &Look) -> (Entity, bool) {
        let is_alike =
            |old: &Look| old.name == look.name && mem::discriminant(&old.content) == mem::discriminant(&look.content);
        if let Some(&old) = self.world.get::<Children>(parent).and_then(|children| children.get(index)) {
            if self.world.get::<Look>(old).is_some_and(is_alike) {
                return (old, false);
            }
            self.world.despawn(old);
        }
        let new = self.world.spawn_empty().id();
        self.world.entity_mut(parent).insert_child(index, new);
        (new, true)
    }

    fn dress(&mut self, entity: Entity, look: Look, is_new: bool) {
        self.has_changed = true;
        let paint = |tone: Tone| tone.color(self.theme);
        let mut shown = self.world.entity_mut(entity);
        let fill = paint(look.fill);
        if self.is_bottom { shown.insert(Plate(fill)) } else { shown.insert(BackgroundColor(fill)) }
            .insert(look.node.clone());
        match &look.content {
            // A bare overlay must not shield what is under it from the pointer.
            Content::Children => {
                shown.insert(Pickable { should_block_lower: look.fill != Tone::Clear, is_hoverable: true })
            }
            Content::Stage => shown.insert(Stage),

            Content::Image(image) => shown.insert(ImageNode::new(image.clone())),
            Content::Text(lettering) => shown.insert((
                Text::new(&lettering.text),
                self.fonts.face(lettering.face, lettering.size),
                TextColor(paint(lettering.tone)),
                TextLayout::new(lettering.justify, LineBreak::WordOrCharacter),
            )),
            Content::Field(initial) if is_new => {
                let mut field = EditableText::new(initial);
                field.queue_edit(bevy::text::TextEdit::SelectAll);
                let selection_color = paint(Tone::Accent).with_alpha(0.3);
                let cursor = TextCursorStyle { color: paint(Tone::Text), selection_color, ..default() };
                shown.insert((
                    field,
                    cursor,
                    self.fonts.face(Face::Regular, 15.0),
                    TextColor(paint(Tone::Text)),
                    TextLayout::no_wrap(),
                ))
            }
            Content::Field(_) => &mut shown,
        }
        .insert(look);
    }
}
