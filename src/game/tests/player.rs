//! The tests' host. It can do only what a player could: press what is in front, by its id, and read the screen.

use std::{collections::VecDeque, time::Duration};

use bevy::{prelude::*, time::TimePlugin};
use chrono::NaiveDate;

use super::memory::{Machine, MemoryDisk};
use crate::{
    game::{
        self, Opening,
        host::*,
        screen::Screen,
        stage::BoardCamera,
        ui::{Element, Role, View},
    },
    sim::{History, Roll},
};

/// The size that gestures give the board's place.
const PLACE: Vec2 = Vec2::new(800.0, 600.0);

pub const SITE: &str = "https://example.org/tilt/";

pub struct Player {
    pub app: App,
    pub disk: MemoryDisk,
    /// While set, the disk or the solver does nothing.
    pub is_disk_stalled: bool,
    pub is_solver_stalled: bool,
    tasks: VecDeque<DiskTask>,
    pub jobs: Vec<(JobId, Job)>,
    /// The requests that lead to no input.
    pub requests: Vec<Request>,
}

struct Unhurried;

impl JobContext for Unhurried {
    fn elapsed(&self) -> Duration {
        Duration::ZERO
    }

    fn is_cancelled(&self) -> bool {
        false
    }

    fn report(&self, _: u8) {}
}

impl Player {
    pub fn open(machine: &Machine, opening: Opening) -> Self {
        Self::open_on(machine, None, opening)
    }

    /// As a page at `site` would, with `address` after its `#`.
    pub fn browse(machine: &Machine, address: &str) -> Self {
        Self::open_on(machine, Some(SITE.into()), Opening::Address(address.into()))
    }

    fn open_on(machine: &Machine, site: Option<String>, opening: Opening) -> Self {
        let now = NaiveDate::from_ymd_opt(2027, 1, 4).unwrap().into();
        let host = Host {
            view: Vec2::new(1280.0, 720.0),
            now,
            has_sound: true,
            has_paths: site.is_none(),
            can_lean: site.is_some(),
            site,
            can_quit: true,
            ..default()
        };
        let (mut app, disk) = (App::new(), machine.launch());
        app.add_plugins(TimePlugin);
        game::start(&mut app, host, disk.window.parse().unwrap(), opening);
        let mut player = Self {
            app,
            disk,
            is_disk_stalled: false,
            is_solver_stalled: false,
            tasks: default(),
            jobs: default(),
            requests: default(),
        };
        player.frame();
        player
    }

    /// Ends as a kill would, and starts again.
    pub fn relaunch_with(&mut self, opening: Opening) -> &mut Self {
        let machine = self.disk.machine.clone();
        self.disk = machine.launch();
        *self = Self::open(&machine, opening);
        self
    }

    pub fn relaunch(&mut self) -> &mut Self {
        self.relaunch_with(Opening::Title)
    }

    pub fn host(&mut self) -> &mut Host {
        self.app.world_mut().resource_mut::<Host>().into_inner()
    }

    pub fn view(&self) -> &View {
        self.app.world().resource()
    }

    pub fn history(&self) -> &History {
        self.app.world().resource()
    }

    /// Carries out the game's requests until there are none.
    fn serve(&mut self) {
        loop {
            for request in std::mem::take(&mut self.app.world_mut().resource_mut::<Requests>().0) {
                match request {
                    Request::Disk(task) => self.tasks.push_back(task),
                    Request::Start(id, job) => self.jobs.push((id, job)),
                    Request::Cancel(id) => self.jobs.retain(|(own, _)| *own != id),
                    other => self.requests.push(other),
                }
            }
            let input = if let Some(task) = self.tasks.pop_front_if(|_| !self.is_disk_stalled) {
                Input::Disk(task.run(&mut self.disk))
            } else if let Some((id, job)) = self.jobs.pop_if(|_| !self.is_solver_stalled) {
                Input::Answer(id, job.run(&Unhurried))
            } else {
                return;
            };
            game::give(self.app.world_mut(), input);
        }
    }

    pub fn frame(&mut self) -> &mut Self {
        self.serve();
        self.host().clock += Duration::from_micros(16_667);
        self.app.update();
        self.serve();
        self
    }

    /// One frame for each input, so that later ones come in mid-roll.
    pub fn give(&mut self, input: Input) -> &mut Self {
        game::give(self.app.world_mut(), input);
        self.frame()
    }

    pub fn press(&mut self, keys: impl IntoIterator<Item = Key>) -> &mut Self {
        keys.into_iter().for_each(|key| _ = self.give(Input::Key(key.into())));
        self
    }

    pub fn can_click(&self, id: &str) -> bool {
        self.view().controls().any(|own| own == id)
    }

    #[track_caller]
    pub fn click(&mut self, id: &str) -> &mut Self {
        assert!(self.can_click(id), "no {id:?} among {:?} in {}", Vec::from_iter(self.view().controls()), self.text());
        self.give(Input::Press(id.to_owned().into()))
    }

    /// Fills in one of the dialog's fields.
    #[track_caller]
    pub fn fill(&mut self, field: usize, text: &str) -> &mut Self {
        let id = format!("field-{field}");
        self.click(&id).give(Input::Edit(id.into(), text.into()))
    }

    /// Fills in the dialog's field and confirms it.
    #[track_caller]
    pub fn answer(&mut self, text: &str) -> &mut Self {
        self.fill(0, text).press([Key::Enter])
    }

    pub fn drop_file(&mut self, name: &str) -> &mut Self {
        self.give(Input::Picked(Picked::Open(FileName(name.into()))))
    }

    /// A pointer's moment at a point of the board, given in cells east and south of its corner.
    pub fn touch(&mut self, pointer: u64, phase: Phase, [x, y]: [f32; 2]) -> &mut Self {
        let camera =
            BoardCamera::new(self.history().board().size(), Rect::from_corners(Vec2::ZERO, PLACE), Vec2::ZERO, false);
        let at = camera.project(Vec3::new(x, y, 0.13)).truncate();
        self.give(Input::Gesture("board".into(), Gesture { pointer, phase, at, size: PLACE }))
    }

    pub fn drag(&mut self, from: [f32; 2], to: [f32; 2]) -> &mut Self {
        self.touch(0, Phase::Down, from).touch(0, Phase::Dragged, to).touch(0, Phase::Up, to)
    }

    #[track_caller]
    pub fn element(&self, id: &str) -> &Element {
        let found = self.view().root.descendants().find(|element| element.look.id.as_deref() == Some(id));
        found.unwrap_or_else(|| panic!("no {id:?} in {}", self.text()))
    }

    /// The title, then all the text on the screen, and the labels of its figures.
    pub fn text(&self) -> String {
        let words = self.view().root.descendants().filter_map(|element| match &element.look.role {
            Role::Text(lettering) => Some(lettering.text.as_str()),
            Role::Figure => Some(&element.look.label),
            _ => None,
        });
        Vec::from_iter([self.view().title.as_str()].into_iter().chain(words)).join("\n") + "\n"
    }

    /// Runs frames until every ball is at rest.
    #[track_caller]
    pub fn settle(&mut self) -> &mut Self {
        for _ in 0..10_000 {
            if self.app.world().resource::<Roll>().is_over(self.history()) {
                return self;
            }
            self.frame();
        }
        panic!("the balls never rest in {}", self.text());
    }

    #[track_caller]
    pub fn sees(&mut self, words: &str) -> &mut Self {
        assert!(self.settle().text().contains(words), "no {words:?} in {}", self.text());
        self
    }

    #[track_caller]
    pub fn lacks(&mut self, words: &str) -> &mut Self {
        assert!(!self.settle().text().contains(words), "{words:?} in {}", self.text());
        self
    }

    pub fn screen(&self) -> Screen {
        *self.app.world().resource()
    }

    /// The id of the dialog in front.
    pub fn dialog(&self) -> Option<&'static str> {
        self.app.world().get_resource::<game::ui::Dialog>().map(|dialog| dialog.id)
    }

    /// Asserts the screen, and that no dialog is in front of it.
    #[track_caller]
    pub fn is_on(&mut self, screen: Screen) -> &mut Self {
        assert_eq!((self.screen(), self.dialog()), (screen, None), "{}", self.text());
        self
    }

    #[track_caller]
    pub fn is_asked(&mut self, dialog: &str) -> &mut Self {
        assert_eq!(self.dialog(), Some(dialog), "{}", self.text());
        self
    }

    /// What was last put on the clipboard.
    #[track_caller]
    pub fn copied(&self) -> String {
        let copy = self
            .requests
            .iter()
            .rev()
            .find_map(|request| if let Request::Copy(text) = request { Some(text) } else { None });
        copy.expect("nothing was copied").clone()
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.give(Input::Paste(text.into()))
    }

    pub fn has_quit(&self) -> bool {
        self.requests.iter().any(|request| matches!(request, Request::Quit))
    }
}
