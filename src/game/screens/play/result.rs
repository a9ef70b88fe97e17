//! What the play screen shows once the level is cleared.

use super::{
    attempts,
    game::{Game, Standing},
    keeping,
};
use crate::{
    format::{Recording, counted},
    game::{
        packs::{Current, Origin},
        prompts,
        route::{Go, Route, Showing},
        ui::{shortcuts as keys, *},
    },
};

pub(super) fn result(current: &Current, game: &Game, standing: &Standing, room: Room) -> Element {
    let (goal, tilts) = (standing.goal(), standing.history.goal());
    let record = game.best.as_ref().map(|best| best.tilts.len()).filter(|&best| best < tilts);
    let title = [heading("Cleared!", 26.0).tone(Tone::Accent), stars(goal.stars(tilts), 34.0)];
    let praise = column([if room.is_upright() || room.is_low() { row(title) } else { column(title) }.centred()])
        .with([text(verdict(standing), 15.0).centred()])
        .with(record.map(|best| caption(format!("Your best is {best}.")).centred()));
    let onward = match (&current.open.origin, current.following()) {
        (&Origin::Endless(difficulty), _) => button("onward", "Next puzzle ›", prompts::endless(difficulty)),
        (_, Some(next)) => {
            let label = if next.index == 0 { "Next pack ›" } else { "Next level ›" };
            button("onward", label, Go::Instead(Route::play(next)).action())
        }
        _ => button("onward", "Done", Go::Back.action()),
    };
    let watch =
        |recording| Go::To(Route::Watch(Showing { current: current.clone(), recording, is_review: true })).action();
    let own = Recording { tilts: standing.history.made().to_vec().into(), score: None };
    column([
        praise.gap(4.0).layout(|layout| layout.along = Align::Centre).stretch(),
        onward.primary().keys(&keys::ONWARD),
        buttons([button("retry", "Retry", act(attempts::restart)).keys(&keys::RESTART), save_run_button()]),
        buttons([
            button("watch mine", "Watch mine", watch(Some(own))),
            button("watch best", "Watch best", watch(None)),
        ]),
    ])
    .id("result")
    .stretch()
}

pub(super) fn verdict(standing: &Standing) -> String {
    let (goal, tilts) = (standing.goal(), standing.history.goal());
    let length = counted(tilts, "tilt");
    match (goal.par(), goal.next_star(tilts)) {
        (Some(par), Some(next)) => format!("{length}, {} over par. Another star takes {next}.", tilts - par),
        (Some(_), None) => format!("{length}: par. It cannot be done in fewer."),
        (None, _) => format!("{length}. More stars need a proved par, and there is none yet."),
    }
}

pub(super) fn save_run_button() -> Element {
    button("save run", "Save run", Action::new(keeping::save_run)).keys(&keys::SAVE_RUN)
}
