//! What the play screen shows once the level is cleared.

use super::{
    attempts,
    game::{Game, Standing},
    keeping,
};
use crate::{
    format::{Recording, counted},
    game::{
        packs::{Current, Origin, daily::Days},
        prompts,
        route::{Go, Route},
        saves::Progress,
        showing::Showing,
        ui::{shortcuts as keys, *},
    },
};

pub(super) fn result(
    current: &Current,
    game: &Game,
    standing: &Standing,
    progress: &Progress,
    days: &Days,
    room: Room,
) -> Element {
    let (goal, tilts) = (standing.goal(), standing.history.goal());
    let record = progress.best.as_ref().map(|best| best.tilts.len()).filter(|&best| best < tilts);
    let title = [
        heading(if game.is_helped { "With help" } else { "Cleared!" }, 26.0).tone(Tone::Accent),
        stars(goal.stars(tilts), game.is_helped, 34.0),
    ];
    let praise = column([if room.is_upright() || room.is_low() { row(title) } else { column(title) }.centred()])
        .with([text(verdict(game, standing), 15.0).centred()])
        .with(record.map(|best| caption(format!("Your best is {best}.")).centred()));
    let onward = match (&current.open.origin, current.following()) {
        (&Origin::Endless(grade), _) => button("onward", "Next puzzle ›", prompts::endless(grade)),
        (_, Some(next)) => {
            let label = if next.index == 0 { "Next pack ›" } else { "Next level ›" };
            button("onward", label, Go::Instead(Route::play(next)).action())
        }
        _ => button("onward", "Done", Go::Back.action()),
    };
    let watch = |recording| Go::To(Route::Watch(Showing::review(current.clone(), recording))).action();
    let daily_result = if let Origin::Daily(date) = current.open.origin { days.result(date) } else { None };
    let own = Recording { tilts: standing.history.made().to_vec().into(), score: None };
    column([
        praise.gap(4.0).layout(|layout| layout.along = Align::Centre).stretch(),
        buttons(
            [onward.primary().keys(&keys::ONWARD)].into_iter().chain(daily_result.map(prompts::copy_result_button)),
        ),
        buttons([
            button("retry", "Retry", act(attempts::restart)).keys(&keys::RESTART),
            save_run_button(),
            prompts::share_button(keeping::sharing),
        ]),
        buttons([
            button("watch mine", "Review mine", watch(Some(own))),
            button("watch best", "Watch best", watch(None)),
        ]),
    ])
    .id("result")
    .stretch()
}

pub(super) fn verdict(game: &Game, standing: &Standing) -> String {
    let (goal, tilts) = (standing.goal(), standing.history.goal());
    let length = counted(tilts, "tilt");
    match (goal.par(), goal.next_star(tilts)) {
        _ if game.is_helped => format!("Cleared in {length}. It is marked as helped until you clear it unaided."),
        (Some(par), Some(next)) => format!("{length}, {} over par. Another star takes {next}.", tilts - par),
        (Some(_), None) => format!("{length}: par. It cannot be done in fewer."),
        (None, _) => format!("{length}. More stars need a proved par, and there is none yet."),
    }
}

pub(super) fn save_run_button() -> Element {
    button("save run", "Save run", Action::new(keeping::save_run)).keys(&keys::SAVE_RUN)
}
