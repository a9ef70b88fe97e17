//! One box of the interface as plain data, with the methods that shape it.

use bevy::prelude::*;

use super::{Action, Gesture, Keypress, Tone, keys::Binding, pointer::OnGesture};

#[derive(Clone, Default)]
pub struct Element {
    pub(super) look: Look,
    pub(super) action: Option<Action>,
    pub(super) on_gesture: Option<OnGesture>,
    pub(super) bindings: Vec<Binding>,
    pub(super) children: Vec<Element>,
}

/// The part of an element that can be compared from frame to frame.
#[derive(Component, Clone, Default, PartialEq)]
pub(super) struct Look {
    /// Elements of different names never share an entity, so focus and drags end with them.
    pub name: String,
    pub node: Node,
    pub fill: Tone,
    pub content: Content,
    /// It takes the focus when it appears, and whenever nothing else has it.
    pub is_default: bool,
}

#[derive(Clone, Default, PartialEq)]
pub(super) enum Content {
    #[default]
    Children,
    Text(Lettering),
    Image(Handle<Image>),
    /// A text field, with what it holds at first.
    Field(String),
    /// The place where the board is drawn.
    Stage,
}

#[derive(Clone, PartialEq)]
pub(super) struct Lettering {
    pub text: String,
    pub size: f32,
    pub tone: Tone,
    pub face: Face,
    pub justify: Justify,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Face {
    Regular,
    Bold,
    Display,
    Fixed,
}

impl Element {
    pub(super) fn of(content: Content) -> Self {
        Self { look: Look { content, ..default() }, ..default() }
    }

    pub fn named(mut self, name: &str) -> Self {
        self.look.name = name.into();
        self
    }

    pub fn with(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.children.extend(children);
        self
    }

    pub fn style(mut self, style: impl FnOnce(&mut Node)) -> Self {
        style(&mut self.look.node);
        self
    }

    pub fn gap(self, gap: f32) -> Self {
        self.style(|node| (node.row_gap, node.column_gap) = (px(gap), px(gap)))
    }

    pub fn pad(self, padding: f32) -> Self {
        self.style(|node| node.padding = px(padding).all())
    }

    pub fn width(self, width: f32) -> Self {
        self.style(|node| (node.width, node.flex_shrink) = (px(width), 0.0))
    }

    pub fn height(self, height: f32) -> Self {
        self.style(|node| (node.height, node.flex_shrink) = (px(height), 0.0))
    }

    /// Takes an equal share of the free room.
    pub fn grow(self) -> Self {
        self.style(|node| {
            (node.flex_grow, node.flex_basis, node.min_width, node.min_height) = (1.0, px(0), px(0), px(0))
        })
    }

    pub fn centred(self) -> Self {
        let centred =
            self.style(|node| (node.align_items, node.justify_content) = (AlignItems::Center, JustifyContent::Center));
        centred.lettered(|lettering| lettering.justify = Justify::Center)
    }

    /// Covers its parent, on top of the earlier children.
    pub fn overlay(self) -> Self {
        self.style(|node| {
            (node.position_type, node.width, node.height) = (PositionType::Absolute, percent(100), percent(100))
        })
    }

    pub fn fill(mut self, tone: Tone) -> Self {
        self.look.fill = tone;
        self
    }

    pub fn rounded(self, radius: f32) -> Self {
        self.style(|node| node.border_radius = BorderRadius::all(px(radius)))
    }

    pub(super) fn lettered(mut self, change: impl FnOnce(&mut Lettering)) -> Self {
        if let Content::Text(lettering) = &mut self.look.content {
            change(lettering);
        }
        self
    }

    /// Colours all the text within.
    pub fn tone(mut self, tone: Tone) -> Self {
        self.children = self.children.into_iter().map(|child| child.tone(tone)).collect();
        self.lettered(|lettering| lettering.tone = tone)
    }

    pub fn bold(self) -> Self {
        self.lettered(|lettering| lettering.face = Face::Bold)
    }

    /// Makes it a button.
    pub fn does(self, action: Action) -> Self {
        Self { action: Some(action), ..self }
    }

    /// Greys the button out unless `is_enabled`. Its keys then do nothing.
    pub fn enabled(mut self, is_enabled: bool) -> Self {
        if is_enabled {
            return self;
        }
        self.bindings.iter_mut().for_each(|binding| binding.action = Action::new(|_| {}));
        Self { action: None, ..self.fill(Tone::Control).tone(Tone::Disabled) }
    }

    /// Highlights the button if it `is_chosen`.
    pub fn chosen(self, is_chosen: bool) -> Self {
        if is_chosen { self.fill(Tone::Accent).tone(Tone::OnAccent) } else { self }
    }

    pub fn default_focus(mut self, is_default: bool) -> Self {
        self.look.is_default = is_default;
        self
    }

    /// The button that stands out, and that Enter presses.
    pub fn primary(self) -> Self {
        self.chosen(true).default_focus(true)
    }

    /// Keys that press this button.
    pub fn keys(mut self, presses: impl IntoIterator<Item = Keypress>) -> Self {
        if let Some(action) = &self.action {
            self.bindings.extend(presses.into_iter().map(|press| Binding {
                press,
                action: action.clone(),
                repeats: false,
            }));
        }
        self
    }

    /// A key with no button of its own.
    pub fn on(mut self, press: Keypress, action: Action) -> Self {
        self.bindings.push(Binding { press, action, repeats: false });
        self
    }

    /// Lets the keys given so far repeat while they are held.
    pub fn repeating(mut self) -> Self {
        self.bindings.iter_mut().for_each(|binding| binding.repeats = true);
        self
    }

    /// Hands presses, drags and moves of the pointer to an action.
    pub fn on_gesture(self, action: fn(Gesture) -> Action) -> Self {
        Self { on_gesture: Some(OnGesture(action)), ..self }
    }
}
