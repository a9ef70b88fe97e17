//! What a button or a key does: a system to run, with its input.

use std::sync::Arc;

use bevy::prelude::*;

#[derive(Clone)]
pub struct Action(Arc<dyn Fn(&mut World) + Send + Sync>);

impl Action {
    pub fn new(action: impl Fn(&mut World) + Send + Sync + 'static) -> Self {
        Self(Arc::new(action))
    }

    /// The action that applies a command.
    pub fn of(command: impl Command<Out = ()> + Clone + Sync) -> Self {
        Self::new(move |world| command.clone().apply(world))
    }

    pub fn nothing() -> Self {
        Self::new(|_| {})
    }
}

impl Command for Action {
    type Out = ();

    fn apply(self, world: &mut World) {
        self.0(world);
    }
}

/// The action that runs `system`.
pub fn act<M: 'static>(system: impl IntoSystem<(), (), M> + Copy + Send + Sync + 'static) -> Action {
    Action::new(move |world| {
        world.commands().run_system_cached(system);
        world.flush();
    })
}

/// The action that runs `system` on `input`.
pub fn act_with<T: Clone + Send + Sync + 'static, M: 'static>(
    system: impl IntoSystem<In<T>, (), M> + Copy + Send + Sync + 'static,
    input: T,
) -> Action {
    Action::new(move |world| {
        world.commands().run_system_cached_with(system, input.clone());
        world.flush();
    })
}
