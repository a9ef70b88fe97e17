//! What is kept of a game, and the ways back to it.

use bevy::prelude::*;

use super::game::{Game, Standing};
use crate::game::{
    host::Host,
    packs::{Current, Origin, daily},
    prompts::{self, SaveAs, Sharing},
    saves::{Attempts, Best, Day, Last, Progress, Saved, Unfinished, Visit, key_of},
};
use crate::{format::ron, sim::History};

/// Makes the level the one that Continue leads to, without losing the way to the one before.
pub(super) fn note_visit(
    current: Res<Current>,
    progress: Res<Saved<Progress>>,
    mut last: ResMut<Saved<Last>>,
    mut days: ResMut<Saved<Day>>,
    mut unfinished: ResMut<Saved<Unfinished>>,
) {
    if current.open.origin == Origin::Editor {
        return;
    }
    let (visit, has_begun) = (current.visit(), |own: &Visit| progress.get(&key_of(&own.board)).game.is_some());
    let is_new = unfinished.get(&key_of(&visit.board)).0.is_none();
    for own in last.only().0.iter().chain([&visit]) {
        if let Some(date) = daily::date_of(own) {
            days.change(&date.to_string(), |day| day.board = day.board.or(Some(own.board)));
        }
        let is_waiting = own.endless.is_some() && !progress.get(&key_of(&own.board)).is_cleared();
        if is_waiting || (has_begun(own) && has_no_home(&Current::revisit(own), own)) {
            unfinished.change(&key_of(&own.board), |kept| kept.0 = Some(own.clone()));
        }
    }
    // An endless puzzle that was never touched gives way to the next of its kind.
    let is_passed_over = |own: &Visit| {
        is_new && own.endless.is_some() && own.endless == visit.endless && *own != visit && !has_begun(own)
    };
    let passed_over = unfinished.iter().filter(|(_, own)| own.0.as_ref().is_some_and(is_passed_over));
    for key in Vec::from_iter(passed_over.map(|(key, _)| key.to_owned())) {
        unfinished.change(&key, |kept| kept.0 = None);
    }
    last.change("", |last| last.0 = Some(visit));
}

fn has_no_home(current: &Current, visit: &Visit) -> bool {
    visit.endless.is_some()
        || (visit.file.is_none() && !matches!(current.open.origin, Origin::Campaign(_) | Origin::Daily(_)))
}

/// Saves at the key press and not when the roll ends, so that queued tilts are safe too.
pub(super) fn keep(
    standing: Standing,
    game: Res<Game>,
    host: Res<Host>,
    mut days: ResMut<Saved<Day>>,
    current: Res<Current>,
    mut progress: ResMut<Saved<Progress>>,
    mut unfinished: ResMut<Saved<Unfinished>>,
) {
    if current.open.origin == Origin::Editor {
        return;
    }
    let (history, goal, is_won) = (&standing.history, standing.goal(), standing.is_won());
    let attempts = Some(game.attempts(history)).filter(|attempts| !is_won && *attempts != Attempts::default());
    let run = is_won.then(|| Best { tilts: history.made().to_vec().into(), stars: goal.stars(history.goal()) });
    // A link from further east may bring a day early.
    if let (true, Origin::Daily(date)) = (is_won, &current.open.origin) {
        days.change(&date.to_string(), |day| day.was_on_time |= *date >= host.now.date());
    }

    let (key, visit) = (key_of(history.board()), current.visit());
    if is_won || (attempts.is_some() && has_no_home(&current, &visit)) {
        unfinished.change(&key, |kept| kept.0 = (!is_won).then_some(visit));
    }
    progress.change(&key, |kept| {
        let record = if game.is_helped { &mut kept.helped } else { &mut kept.best };
        *record = Best::of([record.take(), run]);
        // A best run from before par was known earns its stars now.
        kept.best
            .iter_mut()
            .chain(&mut kept.helped)
            .for_each(|best| best.stars = best.stars.max(goal.stars(best.tilts.len())));
        kept.game = attempts;
    });
}

pub(super) fn sharing(world: &mut World) -> Sharing {
    let (current, tilts) = (world.resource::<Current>(), world.resource::<History>().made().to_vec());
    let run = current.level().clone().recorded(tilts.into()).recording.filter(|run| !run.tilts.is_empty());
    Sharing { level: current.level().clone(), run, pack: Sharing::unsolved(&current.open.pack) }
}

pub(super) fn save_run(world: &mut World) {
    let (current, tilts) = (world.resource::<Current>(), world.resource::<History>().made().to_vec());
    let (name, recording) = (current.name(40), ron::write(&current.level().clone().recorded(tilts.into()).into()));
    let advice = "The recording holds the board, your tilts and your score. Anyone can watch or verify it.";
    let write = move |world: &mut World, file| prompts::export(world, file, recording.clone().into());
    SaveAs::new("Save the run", advice, "ron", write).ask_as_export(world, name);
}
