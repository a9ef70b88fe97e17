//! Asking the host a [`Question`], and waiting for the answer without holding up a frame.

use std::{
    collections::BTreeMap,
    marker::PhantomData,
    sync::{
        Arc, OnceLock, Weak,
        atomic::{AtomicU8, Ordering},
    },
};

use bevy::prelude::*;
use serde::de::DeserializeOwned;

use super::{Job, Pending, Question, Request, Requests};
use crate::game::step::{Respond, Step};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Jobs>()
        .add_systems(Respond, (run_callbacks.in_set(Step::Receive), hand_over.in_set(Step::Show)));
}

/// Tells jobs apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct JobId(pub u32);

#[derive(Default)]
struct State {
    percent: AtomicU8,
    answer: OnceLock<Vec<u8>>,
}

/// A question on its way. Dropping it cancels the work.
pub struct Task<T>(Arc<State>, PhantomData<fn() -> T>);

impl<T: DeserializeOwned> Task<T> {
    pub fn answer(&self) -> Option<T> {
        postcard::from_bytes(self.0.answer.get()?).ok()
    }

    /// Whether the host could not do the work. It has told the player why.
    pub fn has_failed(&self) -> bool {
        self.0.answer.get().is_some_and(Vec::is_empty)
    }

    pub fn percent(&self) -> u8 {
        self.0.percent.load(Ordering::Relaxed)
    }
}

#[derive(Resource, Default)]
pub struct Jobs {
    count: u32,
    new: Vec<(JobId, Job)>,
    running: BTreeMap<JobId, Weak<State>>,
    /// Each is called until it says that it has had its answer.
    callbacks: Vec<Box<dyn FnMut(&mut World) -> bool + Send + Sync>>,
}

impl Jobs {
    pub fn start<Q: Question>(&mut self, question: Q) -> Task<Q::Answer> {
        self.count += 1;
        let state = Arc::default();
        self.running.insert(JobId(self.count), Arc::downgrade(&state));
        self.new.push((JobId(self.count), question.into()));
        Task(state, PhantomData)
    }

    pub fn report(&self, job: JobId, percent: u8) {
        if let Some(state) = self.running.get(&job).and_then(Weak::upgrade) {
            state.percent.store(percent, Ordering::Relaxed);
        }
    }

    pub fn finish(&mut self, job: JobId, answer: Vec<u8>) {
        if let Some(state) = self.running.remove(&job).and_then(|state| state.upgrade()) {
            state.answer.get_or_init(|| answer);
        }
    }
}

/// For a step of saving: it cannot be cancelled, and the game does not end before it.
/// A job that fails gives the default answer.
pub fn on_answer<Q: Question<Answer: Default + 'static>>(
    world: &mut World,
    question: Q,
    then: impl FnOnce(&mut World, Q::Answer) + Send + Sync + 'static,
) {
    world.resource_mut::<Pending>().tasks += 1;
    let mut jobs = world.resource_mut::<Jobs>();
    let (task, mut then) = (jobs.start(question), Some(then));
    jobs.callbacks.push(Box::new(move |world| {
        let Some(then) = then.take_if(|_| task.0.answer.get().is_some()) else { return false };
        world.resource_mut::<Pending>().tasks -= 1;
        then(world, task.answer().unwrap_or_default());
        true
    }));
}

fn run_callbacks(world: &mut World) {
    let mut callbacks = std::mem::take(&mut world.resource_mut::<Jobs>().callbacks);
    callbacks.retain_mut(|callback| !callback(world));
    world.resource_mut::<Jobs>().callbacks.extend(callbacks);
}

fn hand_over(jobs: ResMut<Jobs>, mut requests: ResMut<Requests>) {
    let Jobs { new, running, .. } = jobs.into_inner();
    // Cancelling comes first, which frees a worker for what follows.
    for (dropped, _) in running.extract_if(.., |_, state| state.strong_count() == 0) {
        requests.push(Request::Cancel(dropped));
    }
    requests.extend(new.drain(..).filter(|(id, _)| running.contains_key(id)).map(|(id, job)| Request::Start(id, job)));
}
