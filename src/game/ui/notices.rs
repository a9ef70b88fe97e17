//! Short messages that come and go without stopping the game. Each screen keeps a place for them beside the board.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    element::{Element, Role},
    tone::Tone,
    widgets::{callout, column, text},
};
use crate::game::{
    host::{Host, NextFrame},
    saves::Troubles,
    screen::Screen,
    step::{Respond, Step},
};

const MOST_SHOWN: usize = 2;
const PLACE: &str = "notices";

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>()
        .add_systems(Respond, update.in_set(Step::Describe).run_if(resource_exists::<Screen>));
}

#[derive(Resource, Default)]
pub struct Notices(Vec<Notice>);

struct Notice {
    text: String,
    is_warning: bool,
    /// When it goes, once it has been shown.
    until: Option<Duration>,
}

/// Where a screen has its notices.
pub(super) fn place() -> Element {
    column([]).id(PLACE).role(Role::Status)
}

impl Notices {
    pub fn say(&mut self, text: impl Into<String>) {
        self.add(text.into(), false);
    }

    pub fn warn(&mut self, text: impl Into<String>) {
        self.add(text.into(), true);
    }

    fn add(&mut self, text: String, is_warning: bool) {
        self.0.retain(|notice| notice.text != text);
        self.0.push(Notice { text, is_warning, until: None });
        self.0.drain(..self.0.len().saturating_sub(MOST_SHOWN));
    }

    /// For leaving a screen. Those not yet shown are about the next.
    pub fn drop_shown(&mut self) {
        self.0.retain(|notice| notice.until.is_none());
    }

    pub(super) fn place_in(&self, element: &mut Element) {
        if element.look.id.as_deref() != Some(PLACE) {
            return element.children.iter_mut().for_each(|child| self.place_in(child));
        }
        element.look.layout.padding = [0.0, if self.0.is_empty() { 0.0 } else { 6.0 }];
        element.children.extend(self.0.iter().map(|notice| {
            let fill = if notice.is_warning { Tone::Warning } else { Tone::Accent };
            callout(fill, [text(&notice.text, 14.0).tone(Tone::OnAccent)])
        }));
    }
}

fn update(mut notices: ResMut<Notices>, mut troubles: ResMut<Troubles>, host: Res<Host>, mut next: ResMut<NextFrame>) {
    troubles.new.drain(..).for_each(|trouble| notices.warn(trouble));
    notices.0.retain_mut(|notice| {
        let until =
            *notice.until.get_or_insert(host.clock + Duration::from_secs(if notice.is_warning { 12 } else { 5 }));
        until.checked_sub(host.clock).map(|left| next.within(left)).is_some()
    });
}
