//! The puzzle of the day, which gets harder through the week.

use super::{difficulty::Difficulty, grade::Grade, random::seeded};
use crate::format::Level;

/// Each day's least and most difficulty, in tenths, from Monday. No band spans two grades.
const WEEK: [(u8, u8); 7] = [(30, 39), (40, 46), (47, 54), (55, 61), (62, 69), (70, 120), (75, 120)];

fn band(day: i32) -> (Difficulty, Difficulty) {
    let (least, most) = WEEK[(i64::from(day) - 1).rem_euclid(7) as usize];
    (Difficulty::from_tenths(least), Difficulty::from_tenths(most))
}

/// The grade of the puzzle of `day`, without making it.
pub fn daily_grade(day: i32) -> Grade {
    Grade::of(band(day).0)
}

/// The puzzle of `day`, counted as chrono's `num_days_from_ce` does: day 1 is a Monday.
/// There is none only if `stop` says yes.
pub fn daily_puzzle(day: i32, stop: &dyn Fn() -> bool) -> Option<Level> {
    let (least, most) = band(day);
    daily_grade(day).puzzle_within(&(least..=most), &mut seeded(day.cast_unsigned().into()), stop)
}
