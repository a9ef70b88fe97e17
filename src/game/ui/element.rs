//! One box of the interface as plain data, with the methods that shape it. Their order changes nothing.

use super::{
    action::Action,
    layout::{Align, Direction, Grow, Layout, Length},
    shortcuts::Shortcut,
    tone::Tone,
};
use crate::{
    game::host::{Gesture, Id},
    rules::Board,
};

/// A box, and those within it.
#[derive(Clone, Default)]
pub struct Element {
    /// All that a host needs to show it.
    pub look: Look,
    /// In reading order.
    pub children: Vec<Element>,
    pub(super) action: Option<Action>,
    pub(super) on_gesture: Option<fn(Gesture) -> Action>,
    /// Each with its own action, or else the element's.
    pub(super) shortcuts: Vec<(&'static Shortcut, Option<Action>)>,
    /// It takes the focus when it appears, and whenever nothing else has it.
    pub(super) is_default: bool,
    pub(super) is_primary: bool,
}

/// The part of an element that can be compared from frame to frame.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Look {
    /// Every control has one, and so has whatever must not be taken for its neighbour.
    pub id: Option<Id>,
    /// What it is.
    pub role: Role,
    /// Its name for a screen reader, where its text does not serve.
    pub label: String,
    /// Its size and its children's places.
    pub layout: Layout,
    /// Its background.
    pub fill: Tone,
    /// The colour of the text within.
    pub ink: Option<Tone>,
    /// Whether it is the one in force of several choices; none if it is no such choice.
    pub is_chosen: Option<bool>,
    /// Whether it does nothing for now.
    pub is_disabled: bool,
    /// Whether it wants the pointer's gestures, which then never scroll or zoom.
    pub takes_gestures: bool,
}

/// What an element is.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Role {
    /// It only holds others.
    #[default]
    Group,
    /// A group in front of the screen, which alone can be used.
    Dialog,
    /// A group whose changes a screen reader speaks.
    Status,
    /// A group that its label stands for.
    Figure,
    /// A group that can be pressed.
    Button,
    /// A group that shows a place along a line.
    Slider {
        /// The place.
        value: usize,
        /// The end of the line.
        most: usize,
    },
    /// Words.
    Text(Lettering),
    /// Somewhere to type.
    Field {
        /// What it holds at first.
        initial: String,
        /// Its height, in lines.
        lines: u8,
    },
    /// A small picture of a board.
    Thumbnail(Box<Board>),
    /// The place where the board is drawn.
    Board,
}

/// Text, and how it is set.
#[derive(Clone, Debug, PartialEq)]
pub struct Lettering {
    /// Never markup.
    pub text: String,
    /// In pixels.
    pub size: f32,
    /// The typeface.
    pub face: Face,
}

/// The role of a typeface.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    /// Most text.
    Regular,
    /// Names and figures.
    Bold,
    /// Headings.
    Heading,
    /// Lines of a file, whose columns must line up.
    Fixed,
}

impl Element {
    pub(super) fn of(role: Role) -> Self {
        Self { look: Look { role, ..Look::default() }, ..Self::default() }
    }

    /// This element and all within it, in reading order.
    pub fn descendants(&self) -> Box<dyn Iterator<Item = &Self> + '_> {
        Box::new([self].into_iter().chain(self.children.iter().flat_map(Self::descendants)))
    }

    /// Works out what depends on several of the calls that built it, or on its parents.
    pub(super) fn settle(&mut self, inherited: Option<Tone>, forced: Option<Tone>) {
        let look = &mut self.look;
        let (fill, forced) = match (look.is_disabled, self.is_primary || look.is_chosen == Some(true)) {
            (true, _) => (Tone::Control, Some(Tone::Disabled)),
            (false, true) => (Tone::Accent, Some(Tone::OnAccent)),
            (false, false) => (look.fill, forced),
        };
        (look.fill, look.ink) = (fill, forced.or(look.ink).or(inherited));
        for child in &mut self.children {
            let own = &mut child.look.layout;
            own.shrinks = look.layout.direction != Direction::Column && own.width == Length::Auto;
            child.settle(look.ink, forced);
        }
    }
}

/// What screens build with.
impl Element {
    pub(in crate::game) fn id(mut self, id: impl Into<Id>) -> Self {
        self.look.id = Some(id.into());
        self
    }

    pub(in crate::game) fn label(mut self, label: impl Into<String>) -> Self {
        self.look.label = label.into();
        self
    }

    pub(in crate::game) fn role(mut self, role: Role) -> Self {
        self.look.role = role;
        self
    }

    pub(in crate::game) fn with(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.children.extend(children);
        self
    }

    pub(in crate::game) fn layout(mut self, change: impl FnOnce(&mut Layout)) -> Self {
        change(&mut self.look.layout);
        self
    }

    pub(in crate::game) fn gap(self, gap: f32) -> Self {
        self.layout(|layout| layout.gap = gap)
    }

    pub(in crate::game) fn pad(self, padding: f32) -> Self {
        self.layout(|layout| layout.padding = [padding; 2])
    }

    pub(in crate::game) fn width(self, width: f32) -> Self {
        self.layout(|layout| layout.width = Length::Px(width))
    }

    pub(in crate::game) fn height(self, height: f32) -> Self {
        self.layout(|layout| layout.height = Length::Px(height))
    }

    /// As wide as its parent, up to `most`.
    pub(in crate::game) fn up_to(self, most: f32) -> Self {
        self.layout(|layout| (layout.width, layout.max_width) = (Length::Percent(100.0), Length::Px(most)))
    }

    /// Takes an equal share of the room.
    pub(in crate::game) fn grow(self) -> Self {
        self.layout(|layout| layout.grow = Grow::Share)
    }

    /// Takes the free room, and never less than it needs.
    pub(in crate::game) fn stretch(self) -> Self {
        self.layout(|layout| layout.grow = Grow::Fill)
    }

    pub(in crate::game) fn centred(self) -> Self {
        self.layout(|layout| (layout.across, layout.along) = (Align::Centre, Align::Centre))
    }

    /// Lines its children up by their middles.
    pub(in crate::game) fn lined_up(self) -> Self {
        self.layout(|layout| layout.across = Align::Centre)
    }

    pub(in crate::game) fn rounded(self, radius: f32) -> Self {
        self.layout(|layout| layout.radius = radius)
    }

    pub(in crate::game) fn shown_if(self, is_shown: bool) -> Self {
        if is_shown { self } else { Self::default().layout(|layout| layout.is_hidden = true) }
    }

    pub(in crate::game) fn fill(mut self, tone: Tone) -> Self {
        self.look.fill = tone;
        self
    }

    /// Colours the text within.
    pub(in crate::game) fn tone(mut self, tone: Tone) -> Self {
        self.look.ink = Some(tone);
        self
    }

    /// Makes it a button.
    pub(in crate::game) fn does(self, id: impl Into<Id>, action: Action) -> Self {
        Self { action: Some(action), ..self.id(id).role(Role::Button) }
    }

    /// Greys the button out unless `is_enabled`. Its keys then do nothing.
    pub(in crate::game) fn enabled(mut self, is_enabled: bool) -> Self {
        self.look.is_disabled = !is_enabled;
        self
    }

    /// Makes the button one of several choices.
    pub(in crate::game) fn chosen(mut self, is_chosen: bool) -> Self {
        self.look.is_chosen = Some(is_chosen);
        self
    }

    /// Makes the button stand out.
    pub(in crate::game) fn stressed(self, is_primary: bool) -> Self {
        Self { is_primary, ..self }
    }

    pub(in crate::game) fn default_focus(self, is_default: bool) -> Self {
        Self { is_default, ..self }
    }

    /// The button that stands out, and that Enter presses.
    pub(in crate::game) fn primary(self) -> Self {
        self.stressed(true).default_focus(true)
    }

    /// Keys that press this button.
    pub(in crate::game) fn keys(mut self, shortcut: &'static Shortcut) -> Self {
        self.shortcuts.push((shortcut, None));
        self
    }

    /// Keys with no button of their own.
    pub(in crate::game) fn on(mut self, shortcut: &'static Shortcut, action: Action) -> Self {
        self.shortcuts.push((shortcut, Some(action)));
        self
    }

    /// Hands presses, drags and moves of the pointer to an action. The element needs an id.
    pub(in crate::game) fn on_gesture(mut self, action: fn(Gesture) -> Action) -> Self {
        (self.on_gesture, self.look.takes_gestures) = (Some(action), true);
        self
    }
}
