//! Short messages that come and go without stopping the game.

use std::time::Duration;

use bevy::prelude::*;

use super::{Element, Tone, callout, column, text};
use crate::game::{
    Frame,
    job::{Job, Workers},
};

const MOST_SHOWN: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>().add_systems(Update, expire.in_set(Frame::Describe));
}

#[derive(Resource, Default)]
pub struct Notices(Vec<Notice>);

struct Notice {
    text: String,
    is_warning: bool,
    alarm: Option<Job<()>>,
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
        self.0.push(Notice { text, is_warning, alarm: None });
        self.0.drain(..self.0.len().saturating_sub(MOST_SHOWN));
    }

    pub(super) fn element(&self) -> Element {
        let notices = self.0.iter().map(|notice| {
            let fill = if notice.is_warning { Tone::Warning } else { Tone::Accent };
            callout(fill, [text(&notice.text, 14.0).tone(Tone::OnAccent)]).style(|node| node.max_width = px(620))
        });
        column(notices).overlay().pad(12.0).style(|node| node.align_items = AlignItems::End)
    }
}

fn expire(mut notices: ResMut<Notices>, workers: Res<Workers>) {
    notices.0.retain_mut(|notice| {
        let time = Duration::from_secs(if notice.is_warning { 12 } else { 5 });
        notice.alarm.get_or_insert_with(|| workers.alarm(time)).finished().is_none()
    });
}
