//! Hints, the dead-end notice and rewinding out of a dead end.

use std::time::Duration;

use bevy::prelude::*;

use super::game::{Game, Standing};
use crate::{
    game::{
        host::{Jobs, Rewind, Task},
        packs::SolverTask,
        saves::{Saved, Settings},
    },
    rules::{Board, Position},
    sim::{History, Seek},
    solve::Solution,
};

/// The solver is asked after every tilt, so it gets less time than for par.
const PATIENCE: Duration = Duration::from_secs(1);

#[derive(Resource, Default)]
pub(super) struct Advice {
    /// The best finish from the present position.
    outlook: SolverTask,
    /// Where a hint was asked for. It shows until the position changes.
    hinted_at: Option<Position>,
    /// Whether it was asked for again there.
    gives_tilt: bool,
    /// The search for the place to rewind to, and the position that it started from.
    rewinding: Option<(Position, Task<usize>)>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Hint<'a> {
    NotAsked,
    Thinking,
    /// Which square to go for.
    Nudge(&'a Solution),
    Tilt(&'a Solution),
}

/// The board as the tilts made so far leave it.
fn here(history: &History) -> Board {
    Board::new(*history.board().maze(), history.destination()).expect("rolling keeps pieces apart and on the board")
}

pub(super) fn follow(
    mut commands: Commands,
    advice: ResMut<Advice>,
    mut game: ResMut<Game>,
    standing: Standing,
    settings: Res<Saved<Settings>>,
    mut jobs: ResMut<Jobs>,
) {
    let (advice, here) = (advice.into_inner(), here(&standing.history));
    advice.hinted_at.take_if(|at| *at != here.start());
    advice.rewinding.take_if(|(from, search)| *from != here.start() || search.has_failed());
    if let Some(place) = advice.rewinding.as_ref().and_then(|(_, search)| search.answer()) {
        advice.rewinding = None;
        game.set_changed();
        commands.queue(Seek(place));
    }

    if let Some(known) = carried_over(advice, &standing, &here) {
        advice.outlook = SolverTask::answered(here, known);
    } else if advice.hinted_at.is_some()
        || (settings.only().dead_end_notice && standing.history.goal() > 0 && standing.roll.is_over(&standing.history))
    {
        advice.outlook.poll(&here, PATIENCE, &mut jobs);
    } else if advice.outlook.last().is_none() {
        // The next roll needs the processor more than a question that it has made stale.
        advice.outlook = SolverTask::default();
    }
}

/// What is known without asking: par at the start, and the rest of a plan whose first tilt was made.
/// Following hints therefore always leads somewhere, even when they are not proved.
fn carried_over(advice: &Advice, standing: &Standing, here: &Board) -> Option<Solution> {
    if here == standing.history.board() {
        return standing.goal().solution.cloned();
    }
    let (before, plan) = advice.outlook.last()?;
    let (first, rest) = plan.tilts.split_at_checked(1)?;
    let gained = before.score(first);
    (before.after(first) == *here).then(|| Solution {
        tilts: rest.to_vec().into(),
        score: plan.score - gained,
        ceiling: plan.ceiling - gained,
        ..plan.clone()
    })
}

impl Advice {
    pub fn hint(&self, history: &History) -> Hint<'_> {
        self.hinted_at.map_or(Hint::NotAsked, |_| {
            self.outlook
                .answer(&here(history))
                .map_or(Hint::Thinking, if self.gives_tilt { Hint::Tilt } else { Hint::Nudge })
        })
    }

    /// The outlook, if it proves that the best known score can no longer be reached.
    pub fn dead_end(&self, standing: &Standing) -> Option<&Solution> {
        let (here, best) = (here(&standing.history), standing.goal().solution?);
        self.outlook
            .answer(&here)
            .filter(|outlook| standing.history.board().score_at(&here.start()) + outlook.ceiling < best.score)
    }

    pub fn is_rewinding(&self) -> bool {
        self.rewinding.is_some()
    }
}

pub(super) fn ask_for_hint(mut advice: ResMut<Advice>, mut game: ResMut<Game>, history: Res<History>) {
    advice.gives_tilt = advice.hinted_at.replace(history.destination()) == Some(history.destination());
    game.is_helped = true;
}

/// Looks for the last position that could still win.
pub(super) fn rewind(mut advice: ResMut<Advice>, standing: Standing, mut jobs: ResMut<Jobs>) {
    let Some(target) = standing.goal().solution.map(|best| best.score) else { return };
    let (board, tilts) = (*standing.history.board(), standing.history.made().to_vec().into());
    advice.rewinding =
        Some((standing.history.destination(), jobs.start(Rewind { board, tilts, target, patience: PATIENCE })));
}
