//! The tab that says how good the level is, and gives it its words and its tilts.

use bevy::prelude::*;

use super::{
    editing::text_button,
    findings::{self, Findings},
    tilts,
};
use crate::{
    format::Level,
    game::{goal::Goal, packs::Ratings, ui::*, words},
};

pub(super) fn content(level: &Level, goal: Goal, findings: &Findings, ratings: &mut Ratings) -> Vec<Element> {
    let (best, analysis) = (goal.solution.filter(|best| best.score > 0), findings.analysis());
    let shortest = match (best, &analysis) {
        (None, _) => "–".into(),
        (Some(best), None) if best.proved => "…".into(),
        (_, found) => found.as_ref().and_then(|own| own.shortest).map_or("?".into(), |count| count.to_string()),
    };
    let rating = best.map_or("–".into(), |_| ratings.words(&level.board).unwrap_or("…".into()));
    let (grade, difficulty) = rating.split_once(' ').unwrap_or(("Difficulty", &rating));
    let switch = |id: &'static str, label: &str, is_hidden: bool, field: fn(&mut Findings) -> &mut bool| {
        let flip = Action::new(move |world| *field(&mut world.resource_mut()) = !is_hidden);
        button(id, format!("{} {label}", if is_hidden { '☐' } else { '☑' }), flip)
    };
    let lines = [
        analysis.map(|analysis| text(findings::idle_words(&level.board, &analysis), 14.0)),
        best.map(|best| bold(words::fitted(&words::arrows(&best.tilts), 17), 17.0).tone(Tone::Accent)),
    ];
    vec![
        buttons([
            text_button("title", &level.title, 12, |state| &mut state.level_mut().title),
            text_button("note", &level.note, 12, |state| &mut state.level_mut().note),
        ]),
        tilts::tilt_buttons(level),
        figures([figure("Par", goal.figure()), figure("Ways to par", shortest), figure(grade, difficulty)]),
        buttons([
            switch("show solution", "Solution", findings.hides_solution, |own| &mut own.hides_solution),
            switch("show idle", "Not needed", findings.hides_idle, |own| &mut own.hides_idle),
        ]),
        column(lines.into_iter().flatten()).pad(4.0),
    ]
}
