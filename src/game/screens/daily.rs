//! The daily puzzle, and the calendar of past days.

use bevy::prelude::*;
use chrono::{Datelike, Months, NaiveDate};

use crate::{
    format::counted,
    game::{
        host::Host,
        packs::daily::{Days, month_of, title_of},
        prompts,
        route::Go,
        screen::Screen,
        step::Step,
        ui::*,
    },
    generate::daily_grade,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MonthsBack>();
    Screen::Daily.add(app, Step::Describe, describe);
}

/// The month that the calendar shows, counted from this one.
#[derive(Resource, Default)]
struct MonthsBack(usize);

/// How far back the calendar goes.
const MONTHS: usize = 120;

fn describe(
    mut shown: ResMut<Page>,
    days: Days,
    back: Res<MonthsBack>,
    room: Res<Room>,
    host: Res<Host>,
    mut next: ResMut<crate::game::host::NextFrame>,
) {
    let today = days.today();
    next.within((today.succ_opt().unwrap_or(today).and_time(default()) - host.now).to_std().unwrap_or_default());
    let label = match days.progress(today) {
        Some(progress) if progress.is_finished() => "Play it again",
        Some(progress) if progress.game.is_some() => "Go on with it",
        _ => "Play today's",
    };
    let grade = daily_grade(today.num_days_from_ce());
    let streak = match days.streak() {
        0 => "Clear it on the day to begin a streak.".into(),
        streak => format!("Streak: {}.", counted(streak, "day")),
    };
    let play = button("today", label, prompts::daily(today)).primary();
    let about = column([
        bold(format!("{}{}", title_of(today), if days.is_cleared(today) { " ✓" } else { "" }), 19.0),
        caption(format!("{grade} today. Monday is the gentlest, and the weekend the hardest.")),
        text(streak, 15.0),
        buttons([play].into_iter().chain(days.result(today).map(prompts::copy_result_button))),
    ]);
    let parts = [about, calendar(&days, back.0)];
    let content = if room.is_narrow() { column(parts).gap(16.0) } else { shared_row(parts).gap(32.0) };
    let body = page(*room, "Daily puzzle", Go::Back.action(), scroller("days", [content]));
    *shown = Page { title: "Daily puzzle".into(), body: body.id("daily screen"), ..default() };
}

fn calendar(days: &Days, back: usize) -> Element {
    let first = days
        .today()
        .with_day(1)
        .and_then(|first| first.checked_sub_months(Months::new(back as u32)))
        .unwrap_or(days.today());
    let turn =
        |index: usize| Action::new(move |world| world.insert_resource(MonthsBack((MONTHS - 1).saturating_sub(index))));
    let name = row([bold(month_of(first), 17.0)]).centred();
    let weekdays =
        ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"].map(|name| text(name, 13.0).tone(Tone::Quiet).centred());
    let blanks = (0..first.weekday().num_days_from_monday()).map(|_| row([]));
    let dates = first.iter_days().take_while(|date| date.month() == first.month()).map(|date| day(days, date));
    column([
        pager("month", MONTHS - 1 - back, MONTHS, name, turn),
        grid(7, weekdays.into_iter().chain(blanks).chain(dates)).gap(3.0),
    ])
}

fn day(days: &Days, date: NaiveDate) -> Element {
    let (mark, state, fill) = match days.progress(date) {
        Some(progress) if progress.is_cleared() => ("✓", ", cleared", Tone::AccentWash),
        Some(progress) if progress.game.is_some() => ("…", ", begun", Tone::Control),
        _ => ("", "", Tone::Control),
    };
    let number = if date == days.today() { bold } else { text }(date.day().to_string(), 15.0);
    let content = column([number, text(mark, 12.0).tone(Tone::Accent).shown_if(!mark.is_empty())]).centred().gap(0.0);
    let button = pressable(format!("day-{}", date.day()), content, prompts::daily(date)).fill(fill);
    button.label(format!("{}{state}", title_of(date))).enabled(date <= days.today())
}
