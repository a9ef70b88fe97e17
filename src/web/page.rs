//! The game with everything that serves it, and its frames, which run only when the game asks for them.

use std::{cell::RefCell, time::Duration};

use bevy::{prelude::*, time::TimePlugin};
use chrono::DateTime;
use wasm_bindgen::prelude::*;
use web_sys::js_sys::{Date, Function, Math};

use super::{
    audio::Speaker,
    board::BoardCanvas,
    glue::{self, window},
    history::{self, History},
    html::Html,
    storage::BrowserDisk,
};
use crate::game::{
    self, Opening,
    host::{Host, Input, Job, NextFrame, Request, Requests},
    ui::{Role, Room, View},
};

thread_local!(static PAGE: RefCell<Option<Page>> = const { RefCell::new(None) });

pub(super) struct Page {
    pub app: App,
    pub html: Html,
    pub canvas: BoardCanvas,
    pub history: History,
    pub speaker: Speaker,
    disk: BrowserDisk,
    on_frame: Function,
    on_alarm: Function,
    next_frame: Option<i32>,
    alarm: Option<i32>,
}

/// Does nothing while the page is busy: an event that our own change to it causes is no input.
pub(super) fn with_page(work: impl FnOnce(&mut Page)) {
    PAGE.with(|page| page.try_borrow_mut().ok().as_mut().and_then(|page| page.as_mut()).map(work));
}

pub(super) fn asks_for(media: &str) -> bool {
    window().match_media(media).ok().flatten().is_some_and(|query| query.matches())
}

pub(super) const DARK: &str = "(prefers-color-scheme: dark)";
pub(super) const CALM: &str = "(prefers-reduced-motion: reduce)";

impl Page {
    pub fn start(canvas: BoardCanvas) {
        let host = Host {
            site: Some(history::site()),
            has_sound: true,
            takes_drops: true,
            can_lean: asks_for("(any-pointer: coarse)"),
            ..default()
        };
        let mut app = App::new();
        app.add_plugins(TimePlugin);
        game::start(&mut app, host, Math::random().to_bits(), Opening::Address(history::address()));
        let calling = |method: fn(&mut Self)| {
            Closure::<dyn Fn()>::new(move || with_page(method)).into_js_value().unchecked_into()
        };
        let (on_frame, on_alarm) = (calling(Self::frame), calling(Self::ask_for_frame));
        let (html, disk) = (Html::new(), BrowserDisk::new());
        let (history, speaker) = default();
        PAGE.set(Some(Self {
            app,
            html,
            canvas,
            history,
            speaker,
            disk,
            on_frame,
            on_alarm,
            next_frame: None,
            alarm: None,
        }));
        with_page(|page| {
            page.measure();
            page.serve();
            page.frame();
        });
    }

    pub fn host(&mut self) -> &mut Host {
        self.app.world_mut().resource_mut::<Host>().into_inner()
    }

    pub fn view(&self) -> &View {
        self.app.world().resource()
    }

    /// Tells the game the view's size and the system's wishes.
    pub fn measure(&mut self) {
        let size = self.html.size();
        let host = self.host();
        (host.view, host.prefers_dark, host.prefers_calm) = (size, asks_for(DARK), asks_for(CALM));
        self.tell_time();
        self.ask_for_frame();
    }

    fn tell_time(&mut self) {
        let (date, clock) = (Date::new_0(), window().performance().map_or(0.0, |clock| clock.now()));
        let local = date.get_time() - date.get_timezone_offset() * 60_000.0;
        self.host().now = DateTime::from_timestamp_millis(local as i64).unwrap_or_default().naive_utc();
        self.host().clock = Duration::from_secs_f64(clock / 1000.0);
    }

    /// The page changes within the event, since only then may it take the focus, copy, or open a picker.
    pub fn give(&mut self, input: Input) {
        self.tell_time();
        game::give(self.app.world_mut(), input);
        self.serve();
        self.show();
        self.ask_for_frame();
    }

    pub fn ask_for_frame(&mut self) {
        self.next_frame = self.next_frame.or_else(|| window().request_animation_frame(&self.on_frame).ok());
    }

    fn frame(&mut self) {
        self.next_frame.take().and_then(|request| window().cancel_animation_frame(request).ok());
        self.alarm.take().inspect(|&alarm| window().clear_timeout_with_handle(alarm));
        self.tell_time();
        self.app.update();
        if self.serve() {
            self.ask_for_frame();
        }
        self.show();
        if let Some(place) = self.html.shown.descendants().find(|own| own.look.role == Role::Board) {
            let table = self.view().theme.table;
            self.canvas.draw(self.app.world_mut(), &place.node, table);
        }
        match *self.app.world().resource() {
            NextFrame::Now => self.ask_for_frame(),
            NextFrame::Within(delay) => {
                let delay = delay.as_millis() as i32 + 1;
                self.alarm = window().set_timeout_with_callback_and_timeout_and_arguments_0(&self.on_alarm, delay).ok();
            }
            NextFrame::Never => {}
        }
    }

    fn show(&mut self) {
        self.html.show(self.app.world().resource(), self.app.world().resource::<Room>().zoom);
    }

    /// Carries out the game's requests until there are none. Returns whether the disk has told it anything.
    fn serve(&mut self) -> bool {
        let requests = std::mem::take(&mut self.app.world_mut().resource_mut::<Requests>().0);
        let mut has_news = false;
        for request in requests {
            match request {
                Request::Disk(task) => {
                    game::give(self.app.world_mut(), Input::Disk(task.run(&mut self.disk)));
                    has_news = true;
                }
                Request::Start(id, Job::Search(question)) => glue::start_job("search", id.0, encoded(&question)),
                Request::Start(id, Job::Gif(question)) => glue::start_job("gif", id.0, encoded(&question)),
                Request::Cancel(id) => glue::cancel_job(id.0),
                Request::PickToOpen => glue::pick_files(),
                Request::Play(samples, volume) => _ = self.speaker.play(&samples, volume),
                Request::Copy(text) => glue::copy_text(&text),
                Request::Address(step, address) => self.history.take(step, address),
                Request::SavePage(file, address) => glue::save_page(file.last_part(), &address),
                Request::WatchLean(is_wanted) => glue::watch_lean(is_wanted),
                // The browser has its own keys for these, or the game never asks them of a page.
                Request::Paste | Request::ToggleFullScreen | Request::PickToSave(_) | Request::Quit => {}
            }
        }
        if has_news {
            self.serve();
        }
        has_news
    }
}

fn encoded(question: &impl serde::Serialize) -> Vec<u8> {
    postcard::to_allocvec(question).expect("plain data always serialises")
}
