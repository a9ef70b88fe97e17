//! Asking for the number of a level.

use crate::game::ui::{Action, Dialog, Notices};

/// Gives `then` the index of the level that the player names.
pub fn ask_number(count: usize, then: impl Fn(usize) -> Action + Send + Sync + 'static) -> Action {
    let go = move |typed: &[String]| match typed[0].trim().parse::<usize>() {
        Ok(number) if (1..=count).contains(&number) => then(number - 1),
        _ => Action::new(move |world| {
            world.resource_mut::<Notices>().warn(format!("That is not a number from 1 to {count}."))
        }),
    };
    let dialog = Dialog::new("number", "Go to", &format!("A number from 1 to {count}."));
    Action::of(dialog.asking("").answer("ok", "Go", go).cancel("Cancel"))
}
