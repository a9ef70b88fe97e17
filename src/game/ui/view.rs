//! Putting the screen, its dialog and its notices together as the one tree that the host shows.

use std::mem;

use bevy::prelude::*;

use super::{
    action::Action,
    dialog::Dialog,
    element::{Element, Role},
    layout::Room,
    notices::Notices,
    shortcuts::{self, Shortcut},
    tone::Tone,
    widgets::nothing,
};
use crate::{
    game::{
        host::{Gesture, Host, Id, Request},
        saves::{Saved, Settings},
        step::{Respond, Step},
    },
    look::Theme,
};

pub(super) fn plugin(app: &mut App) {
    let measure = |host: Res<Host>, mut room: ResMut<Room>| *room = Room::of(host.view);
    app.init_resource::<Page>().init_resource::<Room>().init_resource::<View>();
    app.add_systems(Respond, (measure.in_set(Step::Receive), compose.in_set(Step::Show)));
}

/// What the current screen wants shown.
#[derive(Resource, Default)]
pub struct Page {
    pub title: String,
    pub body: Element,
    /// What has just happened, for those who cannot see it.
    pub news: String,
}

/// What the host shows.
#[derive(Resource)]
pub struct View {
    /// For the title bar.
    pub title: String,
    /// The screen, then the dialog if there is one.
    pub root: Element,
    /// For a screen reader to speak when it changes.
    pub news: String,
    /// The colours.
    pub theme: &'static Theme,
    /// The control that has the keyboard.
    pub focus: Option<Id>,
    /// Whether to mark that control: the keyboard was used since the pointer was.
    pub shows_focus: bool,
    /// What can be used now, in reading order.
    pub(super) controls: Vec<Control>,
    pub(super) gestures: Vec<(Id, fn(Gesture) -> Action)>,
    pub(super) bindings: Vec<(&'static Shortcut, Action)>,
    /// The screen or dialog that those belong to, and its default control.
    layer: (Option<Id>, Option<Id>),
    /// The screen and its focus, kept while a dialog is in front.
    behind: Option<(Option<Id>, Option<Id>)>,
}

pub(super) struct Control {
    pub id: Id,
    /// None for a text field.
    pub action: Option<Action>,
}

impl Default for View {
    fn default() -> Self {
        Self {
            title: "Tiltboard".into(),
            root: default(),
            news: default(),
            theme: Theme::light(),
            focus: None,
            shows_focus: true,
            controls: default(),
            gestures: default(),
            bindings: default(),
            layer: default(),
            behind: None,
        }
    }
}

impl View {
    pub(super) fn focused(&self) -> Option<&Control> {
        self.controls.iter().find(|control| Some(&control.id) == self.focus.as_ref())
    }

    /// Whether a text field has the keyboard. The host then gives the game only Enter, Escape, Tab and F11.
    pub fn is_typing(&self) -> bool {
        self.focused().is_some_and(|control| control.action.is_none())
    }

    /// The ids of what can be pressed or typed in now.
    pub fn controls(&self) -> impl Iterator<Item = &Id> {
        self.controls.iter().map(|control| &control.id)
    }

    #[cfg(test)]
    pub(in crate::game) fn shortcuts(&self) -> impl Iterator<Item = &'static Shortcut> {
        self.bindings.iter().map(|&(shortcut, _)| shortcut)
    }

    /// Notes what can be used in `layer`, which is in front, and where the focus goes there.
    fn collect(&mut self, layer: &Element) {
        (self.controls, self.gestures) = default();
        self.bindings = vec![(&shortcuts::FULL_SCREEN, Action::new(|world| Request::ToggleFullScreen.apply(world)))];
        self.bindings.push((&shortcuts::PASTE, Action::new(|world| Request::Paste.apply(world))));
        let mut first_choice = None;
        for element in layer.descendants() {
            let is_enabled = !element.look.is_disabled;
            self.bindings.extend(element.shortcuts.iter().map(|(shortcut, own)| {
                let action = own.as_ref().or(element.action.as_ref()).filter(|_| is_enabled);
                (*shortcut, action.cloned().unwrap_or_else(Action::nothing))
            }));
            let Some(id) = element.look.id.as_ref().filter(|_| is_enabled) else { continue };
            self.gestures.extend(element.on_gesture.map(|action| (id.clone(), action)));
            if matches!(element.look.role, Role::Button | Role::Field { .. }) {
                self.controls.push(Control { id: id.clone(), action: element.action.clone() });
                first_choice = first_choice.or(element.is_default.then(|| id.clone()));
            }
        }
        let (old_layer, old_choice) = mem::replace(&mut self.layer, (layer.look.id.clone(), first_choice.clone()));
        // The default moving among buttons that were there already, as in Settings, must not drag the focus along.
        let was_there = |id: &Id| self.root.descendants().any(|element| element.look.id.as_ref() == Some(id));
        let is_new = first_choice != old_choice && first_choice.as_ref().is_some_and(|id| !was_there(id));
        if is_new || old_layer != layer.look.id || self.focused().is_none() {
            self.focus = first_choice;
        }
    }
}

fn compose(
    mut view: ResMut<View>,
    mut page: ResMut<Page>,
    dialog: Option<Res<Dialog>>,
    notices: Res<Notices>,
    settings: Res<Saved<Settings>>,
    host: Res<Host>,
    room: Res<Room>,
) {
    let Page { title, mut body, news } = mem::take(&mut *page);
    notices.place_in(&mut body);
    let dialog = dialog.map(|dialog| dialog.element(*room));
    if dialog.is_some() && view.behind.is_none() {
        view.behind = Some((view.layer.0.clone(), view.focus.clone()));
    }
    if let Some((screen, focus)) = view.behind.take_if(|_| dialog.is_none()) {
        (view.layer.0, view.focus) = (screen, focus);
    }
    view.collect(dialog.as_ref().unwrap_or(&body));
    let layers = [body, dialog.unwrap_or_else(nothing)].map(|layer| layer.layout(|layout| layout.is_overlay = true));
    view.root = Element::default().with(layers).layout(|layout| layout.is_overlay = true);
    view.root.settle(Some(Tone::Text), None);
    view.title = if title.is_empty() { "Tiltboard".into() } else { format!("Tiltboard - {title}") };
    (view.news, view.theme) = (news, settings.only().theme(&host));
}
