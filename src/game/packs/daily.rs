//! The daily puzzle: its name, how the days stand, and the result to copy.

use bevy::{ecs::system::SystemParam, prelude::*};
use chrono::{Datelike, Month, NaiveDate};

use crate::{
    format::{code, counted},
    game::{
        goal::Stars,
        host::Host,
        saves::{Day, Progress, Saved, Visit, key_of},
    },
    generate::daily_grade,
};

pub const PACK: &str = "Daily puzzle";

pub fn month_of(date: NaiveDate) -> String {
    format!("{} {}", Month::try_from(date.month() as u8).map_or("", |month| month.name()), date.year())
}

pub fn title_of(date: NaiveDate) -> String {
    format!("{} {}", date.day(), month_of(date))
}

/// The day whose puzzle was visited, if one was.
pub fn date_of(visit: &Visit) -> Option<NaiveDate> {
    let [day, month, year] = Vec::from_iter(visit.title.split(' '))[..] else { return None };
    let date = NaiveDate::from_ymd_opt(
        year.parse().ok()?,
        month.parse::<Month>().ok()?.number_from_month(),
        day.parse().ok()?,
    );
    date.filter(|_| visit.pack == PACK && visit.file.is_none())
}

#[derive(SystemParam)]
pub struct Days<'w> {
    days: Res<'w, Saved<Day>>,
    progress: Res<'w, Saved<Progress>>,
    host: Res<'w, Host>,
}

impl Days<'_> {
    pub fn today(&self) -> NaiveDate {
        self.host.now.date()
    }

    /// None for a day that was never opened.
    pub fn progress(&self, date: NaiveDate) -> Option<&Progress> {
        Some(self.progress.get(&key_of(self.days.get(&date.to_string()).board.as_ref()?)))
    }

    pub fn is_cleared(&self, date: NaiveDate) -> bool {
        self.progress(date).is_some_and(Progress::is_cleared)
    }

    /// Days in a row that were cleared on the day. Today breaks it only once it is over.
    pub fn streak(&self) -> usize {
        let was_on_time = |date: &NaiveDate| self.days.get(&date.to_string()).was_on_time;
        let back = std::iter::successors(Some(self.today()), NaiveDate::pred_opt);
        back.skip(usize::from(!was_on_time(&self.today()))).take_while(was_on_time).count()
    }

    /// For others to read, so it gives away no tilt.
    pub fn result(&self, date: NaiveDate) -> Option<String> {
        let progress = self.progress(date)?;
        let best = progress.best.as_ref().or(progress.helped.as_ref())?;
        let stars: String = (0..Stars::ALL.0).map(|star| if star < best.stars.0 { '★' } else { '☆' }).collect();
        let (grade, tilts) = (daily_grade(date.num_days_from_ce()), counted(best.tilts.len(), "tilt"));
        let mut result = format!("Tiltboard, {} ({grade})\n{stars} in {tilts}", title_of(date));
        if progress.best.is_none() {
            result += ", with help";
        }
        if date == self.today() && self.streak() > 1 {
            result += &format!(" · {} days in a row", self.streak());
        }
        result.extend(self.host.public_site().map(|site| format!("\n{}", code::link(site, &format!("daily/{date}")))));
        Some(result)
    }
}
