//! Playing a level: what tilts count, when it is cleared, and what is kept.

mod advice;
mod attempts;
mod view;

use std::path::{Path, PathBuf};

use bevy::{ecs::system::SystemParam, prelude::*};

use self::advice::Advice;
use super::{Current, Screen, editor, levels, title};
use crate::{
    format::{Level, ron, unused_name, write_file},
    game::{
        Frame, Shelf, files,
        inquiry::Par,
        shelf::Origin,
        stage::Flourish,
        store::{Attempt, Attempts, Best, Last, Settings, Store},
        ui::{Gesture, Notices, Phase, act_with, side_of},
    },
    rules::{Position, Side, Tilt},
    sim::{History, Load, Pace, Roll},
    solve::Solution,
};

pub(super) fn plugin(app: &mut App) {
    let is_playing = || resource_equals(Screen::Play);
    app.add_systems(
        Update,
        (Par::follow, advice::follow, pace, celebrate).chain().in_set(Frame::React).run_if(is_playing()),
    )
    .add_systems(
        Update,
        keep.in_set(Frame::Save)
            .run_if(is_playing().and_then(resource_changed::<Game>.or_else(resource_changed::<Par>))),
    );
    Screen::Play.describe(app, view::describe);
}

/// The attempts on either side of the simulation's. Changing it has the game saved.
#[derive(Resource, Default)]
struct Game {
    earlier: Vec<Attempt>,
    later: Vec<Attempt>,
    best: Option<Best>,
}

/// The run, measured against par.
#[derive(SystemParam)]
struct Standing<'w> {
    history: Res<'w, History>,
    roll: Res<'w, Roll>,
    par: Res<'w, Par>,
}

impl Standing<'_> {
    fn solution(&self) -> Option<&Solution> {
        self.par.answer(self.history.board())
    }

    /// No square is left, or the score is a proved best. A level whose best is 0 is never cleared.
    fn clears(&self, position: &Position) -> bool {
        let score = self.history.board().score_at(position);
        score > 0 && (position.squares.is_empty() || self.solution().is_some_and(|best| score >= best.ceiling))
    }

    /// Whether the tilts made so far clear the level, even if they are still rolling.
    fn is_won(&self) -> bool {
        self.clears(&self.history.destination())
    }

    fn is_cleared(&self) -> bool {
        self.roll.is_over(&self.history) && self.is_won()
    }

    /// The stars that a clearing run of this length earns. More than one takes a proved par.
    fn stars(&self, tilts: usize) -> u8 {
        match self.solution().filter(|best| best.proved).map(|best| best.tilts.len()) {
            Some(par) if tilts <= par => 3,
            Some(par) if 2 * tilts <= 3 * par => 2,
            _ => 1,
        }
    }
}

/// Starts a level, or goes on with the game saved for its board.
pub(in crate::game) fn start(In((shelf, index)): In<(Shelf, usize)>, mut commands: Commands, mut store: ResMut<Store>) {
    let current = Current { shelf, index };
    let Level { title, note, board, .. } = current.level().clone();
    let origin = &current.shelf.origin;
    let record = if *origin == Origin::Editor { default() } else { store.record(&board) };
    if *origin != Origin::Editor {
        store.set_last(Last {
            pack: current.shelf.pack.title.clone(),
            title,
            note,
            board: board.to_string().lines().map(String::from).collect(),
            file: current.shelf.file_of(index).map(|(file, _)| file.to_string_lossy().into()),
            endless: if let Origin::Endless(difficulty) = *origin { Some(difficulty) } else { None },
        });
    }
    let Attempts { earlier, current: attempt, later } = record.game.unwrap_or_default();
    commands.insert_resource(Game { earlier, later, best: record.best });
    commands.insert_resource(current);
    commands.run_system_cached_with(resume, History::new(board, attempt.tilts).at(attempt.place));
}

/// Shows the game again, at `history`.
pub(super) fn resume(In(history): In<History>, mut commands: Commands) {
    commands.queue(Load(history));
    commands.insert_resource(Advice::default());
    commands.insert_resource(Screen::Play);
}

/// Goes on from where playback stands. A saved game stays behind it, to be undone into.
pub(super) fn take_over(mut commands: Commands, history: Res<History>, current: Res<Current>) {
    let (board, mut position) = (*history.board(), history.board().start());
    let mut moves = |tilt: &Tilt| {
        let after = position.tilted(board.maze(), *tilt);
        std::mem::replace(&mut position, after) != after
    };
    let counted: Vec<_> = history.tilts()[..history.place()].iter().copied().filter(&mut moves).collect();
    commands.run_system_cached_with(start, (current.shelf.clone(), current.index));
    commands.run_system_cached_with(attempts::begin, counted.into());
}

/// The level after `current`: the next of its pack, or the first of the campaign's next pack.
pub(super) fn following(Current { shelf, index }: &Current) -> Option<Current> {
    if index + 1 < shelf.len() {
        return Some(Current { shelf: shelf.clone(), index: index + 1 });
    }
    let mut later = Shelf::campaign().iter().skip_while(|other| !std::sync::Arc::ptr_eq(&other.pack, &shelf.pack));
    later.nth(1).map(|shelf| Current { shelf: shelf.clone(), index: 0 })
}

fn leave(mut commands: Commands, current: Res<Current>) {
    match current.shelf.origin {
        Origin::Editor => commands.run_system_cached(editor::show),
        Origin::Endless(_) => commands.run_system_cached(title::show),
        Origin::Loose if current.shelf.len() == 1 => commands.run_system_cached(title::show),
        _ => commands.run_system_cached_with(levels::show, Some((current.shelf.clone(), current.index))),
    }
}

/// Queues a roll towards `side`, or nudges the board if nothing would move.
fn roll_towards(In(side): In<Side>, mut commands: Commands, standing: Standing, mut game: ResMut<Game>) {
    let (maze, position) = (standing.history.board().maze(), standing.history.destination());
    if standing.clears(&position) {
        return;
    }
    if position.movers(maze, side).is_empty() {
        commands.write_message(Flourish::Nudge(side));
    } else {
        game.later.clear();
        commands.queue(move |world: &mut World| world.resource_mut::<History>().push(Tilt::rolling(side)));
    }
}

/// One tilt for each drag, as soon as it has gone far enough to show its way.
fn swipe(In(gesture): In<Gesture>, mut commands: Commands, mut from: Local<Option<Vec2>>) {
    match gesture.phase {
        Phase::Down(PointerButton::Primary) => *from = Some(gesture.at),
        Phase::Dragged | Phase::Up => {
            if let Some(start) = from.take_if(|start| start.distance(gesture.at) > 24.0) {
                commands.run_system_cached_with(roll_towards, side_of(gesture.at - start));
            }
            from.take_if(|_| gesture.phase == Phase::Up);
        }
        _ => {}
    }
}

/// Rolls speed up as the queue grows, so that the board catches up with a quick player.
fn pace(mut pace: ResMut<Pace>, history: Res<History>, settings: Res<Settings>) {
    *pace = Pace { speed: settings.speed.factor() * (1.0 + 0.7 * history.queued() as f32), pause: 0.0 };
}

fn celebrate(standing: Standing, mut flourishes: MessageWriter<Flourish>, mut was_cleared: Local<bool>) {
    if !std::mem::replace(&mut *was_cleared, standing.is_cleared()) && *was_cleared {
        flourishes.write(Flourish::Celebrate);
    }
}

/// Saves at the key press and not when the roll ends, so that queued tilts are safe too.
fn keep(standing: Standing, mut game: ResMut<Game>, current: Res<Current>, mut store: ResMut<Store>) {
    if current.shelf.origin == Origin::Editor {
        return;
    }
    let history = &standing.history;
    let attempts =
        Attempts { earlier: game.earlier.clone(), current: attempts::of(history), later: game.later.clone() };
    let run = standing
        .is_won()
        .then(|| Best { tilts: history.made().to_vec().into(), stars: standing.stars(history.goal()) });
    let unfinished = Some(attempts).filter(|attempts| run.is_none() && *attempts != Attempts::default());
    let best = &mut game.bypass_change_detection().best;
    *best = Best::of([best.take(), run]);
    // A best run from before par was known earns its stars now.
    best.iter_mut().for_each(|best| best.stars = best.stars.max(standing.stars(best.tilts.len())));
    store.keep(history.board(), unfinished, best.clone());
}

fn ask_to_save_run(mut commands: Commands, current: Res<Current>, store: Res<Store>) {
    let suggested = unused_name(&store.subfolder("recordings"), &current.name(), "ron", Path::exists);
    let advice = "The recording holds the board, your tilts and your score. Anyone can watch or verify it.";
    commands.queue(files::ask_where("Save the run", advice, suggested, |path| act_with(save_run, path)));
}

fn save_run(In(path): In<PathBuf>, current: Res<Current>, history: Res<History>, mut notices: ResMut<Notices>) {
    let recording = ron::write(&current.level().clone().recorded(history.made().to_vec().into()).into());
    match write_file(&path, |file| file.write_all(recording.as_bytes())) {
        Ok(()) => notices.say(format!("Saved {}", files::shown(&path))),
        Err(error) => notices.warn(error.to_string()),
    }
}
