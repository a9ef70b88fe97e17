//! The player's own run against par: which tilts were wasted, and where it left a shortest way.

use bevy::prelude::*;

use super::playback::{Playback, seek};
use crate::{
    format::counted,
    game::{
        host::{Jobs, Review, Task},
        route::{Go, Route},
        showing::Showing,
        stage::{BallMove, Marks, Track, TrackKind},
        ui::{shortcuts as keys, *},
        words,
    },
    rules::{Side, Tilts},
    sim::History,
};

pub(super) struct Comparison {
    /// Until it has answered.
    task: Option<Task<Vec<Option<Tilts>>>>,
    par: Option<usize>,
    detours: Vec<Detour>,
}

/// A tilt that begins no shortest finish.
#[derive(Clone, Copy)]
pub(super) struct Detour {
    /// From 1.
    number: usize,
    /// The tilts that it added to the run.
    pub cost: usize,
    better: Side,
}

pub(super) fn receive(mut playback: ResMut<Playback>) {
    let Some(comparison) = &mut playback.comparison else { return };
    let Some(finishes) = comparison.task.as_ref().and_then(Task::answer) else { return };
    let detour = |(pair, number): (&[Option<Tilts>], usize)| {
        let [Some(before), Some(after)] = pair else { return None };
        let cost = (after.len() + 1).checked_sub(before.len()).filter(|&cost| cost > 0)?;
        Some(Detour { number, cost, better: before.first()?.rolls() })
    };
    let par = finishes.first().and_then(|finish| Some(finish.as_ref()?.len()));
    *comparison = Comparison { task: None, par, detours: finishes.windows(2).zip(1..).filter_map(detour).collect() };
}

impl Comparison {
    /// None unless the player's own run is shown.
    pub fn start(showing: &Showing, jobs: &mut Jobs) -> Option<Self> {
        let tilts = showing.recording.clone().filter(|_| showing.is_review)?.tilts;
        let task = Some(jobs.start(Review { board: showing.current.level().board, tilts }));
        Some(Self { task, par: None, detours: Vec::new() })
    }

    pub fn detour_at(&self, number: usize) -> Option<Detour> {
        self.detours.iter().copied().find(|detour| detour.number == number)
    }

    pub fn element(&self, history: &History) -> Element {
        let (length, wasted) = (history.tilts().len(), self.detours.iter().map(|detour| detour.cost).sum::<usize>());
        let par = self.par.map_or(String::new(), |par| format!(", par {par}"));
        let numbers = words::numbered(self.detours.iter().map(|detour| detour.number - 1), self.detours.len());
        let is_whole = self.par.is_some_and(|par| par + wasted == length);
        let finding = match (self.detours.len(), is_whole) {
            _ if self.task.is_some() => "Comparing it with par…".into(),
            (0, true) => "No tilt was wasted.".into(),
            (0, false) => "The solver could not judge every tilt.".into(),
            (count, _) => {
                let rest = if is_whole { "" } else { " Some tilts could not be judged." };
                format!("You left a shortest way at tilt{} {numbers}.{rest}", if count == 1 { "" } else { "s" })
            }
        };
        let words = column([bold(format!("Your run: {}{par}", counted(length, "tilt")), 14.0), text(finding, 14.0)]);
        let next = self.detours.iter().find(|detour| detour.number > history.place()).or(self.detours.first());
        let next = next.map(|detour| {
            let button = button("next detour", "Next ✗", seek(detour.number)).label("Next wasted tilt");
            button.keys(&keys::NEXT_FAULT).pad(2.0).width(68.0)
        });
        row([words.gap(2.0).grow()]).with(next).lined_up().fill(Tone::AccentWash).rounded(9.0).pad(8.0)
    }
}

pub(super) fn watch_par_button(showing: &Showing) -> Element {
    button(
        "watch par",
        "Watch a shortest way",
        Go::To(Route::Watch(Showing::review(showing.current.clone(), None))).action(),
    )
}

impl Detour {
    pub fn words(self) -> String {
        let (cost, way) = (counted(self.cost, "tilt"), words::way(self.better));
        format!("This wasted {cost}. A shortest way rolls {way} {}", self.better.arrow())
    }

    /// Marks the roll that would have been better.
    pub fn mark(self, marks: &mut Marks, history: &History) {
        let moves = BallMove::all(history.board().maze(), history.position_at(self.number - 1), self.better);
        marks.tracks.extend(moves.into_iter().filter_map(|ball| Track::of(ball, None, TrackKind::Better)));
    }
}
