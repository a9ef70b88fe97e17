//! Saving the editor's work to a file, and leaving without losing it.

use bevy::prelude::*;

use super::editing::{Shown, document};
use crate::{
    format::{Format, Recording, answers, judge},
    game::{
        documents::{self, Documents, PackState, Written},
        host::{Disk, FileName, Host, SolveEach, on_answer, once_saved},
        prompts::SaveAs,
        route::{DocumentId, Go},
        saves::{Saves, fingerprint, with_saves},
        ui::{Action, Dialog, Notices, Waiting},
    },
    solve::Solution,
};

/// Where to write.
#[derive(Clone)]
enum Target {
    /// A new file among the player's levels.
    New,
    /// The document's own file, if it still has this fingerprint or is gone.
    Own(FileName, Option<String>),
    /// A file that the player has agreed to replace.
    Chosen(FileName),
}

enum Outcome {
    Saved { file: FileName, fingerprint: String, can_be_reopened: bool, stale_answers: Option<String> },
    HasChanged(FileName),
    Failed(String),
}

/// A save is under way. Another would take the first one's writing for somebody else's.
#[derive(Resource)]
struct Saving;

pub(super) fn save(world: &mut World) {
    let document = document(world);
    let target = document.file.clone().map_or(Target::New, |file| Target::Own(file, document.opened_as.clone()));
    confirm_losses(world, target);
}

pub(super) fn save_as(world: &mut World) {
    let advice = "A name with no ending, or ending in .ron, saves RON. Any other, such as .in, saves judge text.";
    let save = SaveAs::new("Save as", advice, "ron", |world, file| confirm_losses(world, Target::Chosen(file)));
    let has_paths = world.resource::<Host>().has_paths;
    let document = document(world);
    match (document.file.clone().filter(|_| has_paths), document.state().clone()) {
        (Some(file), _) => save.ask(world, file),
        (None, state) => save.ask_as_export(world, title_of(&state).into()),
    }
}

fn title_of(state: &PackState) -> &str {
    let untitled = if state.count() > 1 { "my pack" } else { "my level" };
    let own = if state.count() > 1 { "" } else { &state.level().title };
    [state.title(), own].into_iter().find(|title| !title.is_empty()).unwrap_or(untitled)
}

fn confirm_losses(world: &mut World, target: Target) {
    let document = document(world);
    let (Target::Own(file, _) | Target::Chosen(file)) = &target else {
        return add_solutions(world, target, Format::Ron, true);
    };
    let (format, is_own) = (document.format_for(file), document.file.as_ref() == Some(file));
    let losses = if format == Format::Judge { judge::losses(&document.state().pack().pack()) } else { Vec::new() };
    if losses.is_empty() {
        return add_solutions(world, target, format, true);
    }
    // A copy that loses something is only an export, and the work stays where it was.
    let anyway = Action::new(move |world| add_solutions(world, target.clone(), format, is_own));
    Dialog::new(
        "losses",
        "That would leave things out",
        &format!("A .ron file keeps everything, but\n{}", losses.join("\n")),
    )
    .cancel("Cancel")
    .choice("save as", "Save as…", Action::new(save_as))
    .choice("anyway", "Save anyway", anyway)
    .apply(world);
}

/// Each edited level that has no recording gets a solution, so that the file can be watched and verified.
fn add_solutions(world: &mut World, target: Target, format: Format, moves: bool) {
    if world.contains_resource::<Saving>() {
        return;
    }
    world.insert_resource(Saving);
    let (ticket, Shown(id)) = (Waiting::begin(world), *world.resource());
    let (before, unrecorded) = (document(world).state().clone(), document(world).unrecorded());
    let boards = unrecorded.iter().map(|&index| before.level_at(index).board).collect();
    on_answer(world, SolveEach(boards), move |world, solutions| {
        let (state, own_target) = (before.clone(), target.clone());
        let write = move |saves: &mut Saves| {
            let after = solved(state, format, unrecorded.into_iter().zip(solutions));
            (write(saves.disk, own_target, &after), after)
        };
        with_saves(world, write, move |world, (outcome, after)| {
            world.remove_resource::<Saving>();
            Waiting::end(world, ticket);
            report(world, id, outcome, moves.then_some([before, after]), format);
        });
    });
}

fn solved(mut state: PackState, format: Format, solutions: impl Iterator<Item = (usize, Solution)>) -> PackState {
    for (index, best) in solutions.filter(|(_, best)| best.score > 0) {
        let score = Some(best.score).filter(|_| format == Format::Ron);
        state.level_at_mut(index).recording = Some(Recording { tilts: best.tilts, score });
    }
    if state.format() == format { state } else { PackState::of(state.pack().in_format(format)) }
}

fn write(disk: &mut dyn Disk, target: Target, state: &PackState) -> Outcome {
    let file = match target {
        Target::New => disk.unused(title_of(state), "ron", |disk, name| disk.own(&format!("levels/{name}"))),
        Target::Own(file, opened_as) => match disk.read(&file) {
            Ok(Some(bytes)) if Some(fingerprint(&bytes)) != opened_as => return Outcome::HasChanged(file),
            Err(_) if disk.exists(&file) => return Outcome::HasChanged(file),
            _ => file,
        },
        Target::Chosen(file) => file,
    };
    let bytes = state.pack().bytes();
    if let Err(cause) = disk.write(&file, &bytes) {
        return Outcome::Failed(format!("Cannot write {file}: {cause}."));
    }
    let scores = state.levels().map(|level| Some(level.board.score(level.tilts())));
    let answers = disk.answers_for(&file, state.format()).ok().flatten();
    let stale = answers.filter(|answers| !answers::claims(answers.text()).map(|(_, claim)| claim.score()).eq(scores));
    let stale_answers = stale.map(|answers| answers.name().into());
    Outcome::Saved { can_be_reopened: disk.exists(&file), file, fingerprint: fingerprint(&bytes), stale_answers }
}

/// `states` are the document before and after, if it is to move to the file.
fn report(world: &mut World, id: DocumentId, outcome: Outcome, states: Option<[PackState; 2]>, format: Format) {
    match outcome {
        Outcome::Failed(message) => world.resource_mut::<Notices>().warn(message),
        Outcome::HasChanged(file) => {
            let news = format!("{file} has been changed since you opened it.");
            let overwrite = Action::new(move |world| add_solutions(world, Target::Chosen(file.clone()), format, true));
            Dialog::new("changed", "The file has changed", &news)
                .cancel("Cancel")
                .choice("save as", "Save as…", Action::new(save_as))
                .choice("overwrite", "Overwrite it", overwrite)
                .apply(world);
        }
        Outcome::Saved { file, fingerprint, can_be_reopened, stale_answers } => {
            let mut notices = world.resource_mut::<Notices>();
            notices.say(format!("Saved {file}"));
            if let Some(answers) = stale_answers {
                notices.warn(format!("{answers} no longer has the right answers. `tiltboard score` prints them."));
            }
            if let Some([before, after]) = states.filter(|_| can_be_reopened) {
                documents::mark_saved(world, id, Written { file, fingerprint, before, after });
            }
        }
    }
}

/// Goes back, unless the work is neither saved nor in a draft and the player would rather stay.
pub(super) fn go_back(world: &mut World) {
    let ticket = Waiting::begin(world);
    world.resource_mut::<Documents>().retry_drafts();
    once_saved(world, move |world| match (Waiting::end(world, ticket), document(world).is_at_risk()) {
        (false, _) => {}
        (true, false) => Go::Back.apply(world),
        (true, true) => {
            let message = "It is not saved, and could not be kept as a draft. It will be gone when the game ends.";
            Dialog::new("at risk", "Leave this work?", message)
                .choice("save as", "Save as…", Action::new(save_as))
                .choice("leave", "Leave anyway", Go::Back.action())
                .cancel("Stay")
                .apply(world);
        }
    });
}
