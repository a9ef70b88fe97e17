//! The cases of a file, each marked right or wrong.

use std::sync::{Arc, Weak};

use bevy::prelude::*;

use super::{
    mistake::{Explanation, Suspects},
    playback::Playback,
};
use crate::{
    format::Pack,
    game::{
        host::NextFrame,
        packs::{Current, OpenPack},
        prompts,
        route::{Go, Route},
        showing::Showing,
        ui::{shortcuts as keys, *},
        words,
    },
};

/// The tilts that one frame replays, so that a huge file is checked over several.
const TILTS_A_FRAME: usize = 100_000;

/// What is known of the pack last watched. It lasts from case to case.
#[derive(Resource, Default)]
pub(super) struct Cases {
    pack: Weak<Pack>,
    checked: usize,
    claimed: usize,
    /// In order.
    wrong: Vec<usize>,
    suspects: Option<Suspects>,
}

pub(super) fn check(mut cases: ResMut<Cases>, playback: Res<Playback>, mut next: ResMut<NextFrame>) {
    let mut work = 0;
    while let Some(level) = playback.showing.current.open.pack.levels.get(cases.checked) {
        if work > TILTS_A_FRAME {
            return *next = NextFrame::Now;
        }
        let index = cases.checked;
        cases.wrong.extend(level.claim().filter(|&claim| claim != level.board.score(level.tilts())).map(|_| index));
        cases.claimed += usize::from(level.claim().is_some());
        cases.checked += 1;
        work += 1 + level.claim().map_or(0, |_| level.tilts().len());
    }
}

fn go_to(open: &OpenPack, index: usize) -> Action {
    Go::Instead(Route::watch(open.at(index))).action()
}

impl Cases {
    /// Takes up the pack that is shown, and returns the mistake behind this case's claim if it is a known one.
    pub fn turn_to(&mut self, showing: &Showing) -> Option<Explanation> {
        let Current { open, index } = &showing.current;
        if self.pack.as_ptr() != Arc::as_ptr(&open.pack) {
            *self = Self { pack: Arc::downgrade(&open.pack), ..default() };
        }
        let (board, recording) = (&showing.current.level().board, showing.recording.as_ref()?);
        recording.score.filter(|&claim| open.is_judge_text && claim != board.score(&recording.tilts))?;
        self.suspects.get_or_insert_with(|| Suspects::of(open)).explain(showing.current.level(), *index, recording)
    }

    /// The button that says how many are wrong, and leads to the next of them.
    pub fn next_wrong(&self, Current { open, index }: &Current) -> Option<Element> {
        let next = self.wrong.get(self.wrong.partition_point(|wrong| wrong <= index)).or(self.wrong.first())?;
        let button = button("next wrong", "Next ✗", go_to(open, *next)).label("Next wrong one").keys(&keys::NEXT_FAULT);
        (open.count() > 1).then(|| button.pad(2.0).width(68.0).enabled(next != index))
    }

    /// Such as "2 of 20 wrong: 3, 17".
    pub fn summary(&self, open: &OpenPack) -> Option<Element> {
        let (wrong, claimed) = (self.wrong.len(), self.claimed);
        let words = match wrong {
            _ if self.checked < open.count() => format!("Checking {} of {}…", self.checked, open.count()),
            _ if claimed == 0 || !open.is_judge_text => return None,
            0 => format!("All {claimed} claims are right."),
            _ => format!("{wrong} of {claimed} wrong: {}", words::numbered(self.wrong.iter().copied(), wrong)),
        };
        Some(text(words, 14.0).tone(if wrong == 0 { Tone::Quiet } else { Tone::Warning }))
    }

    /// The page of cases that holds this one.
    pub fn list(&self, playback: &Playback, columns: usize, rows: usize) -> Element {
        let (Current { open, index }, page) = (&playback.showing.current, columns * rows);
        let first = index.saturating_sub(if rows == 1 { page / 2 } else { index % page });
        let first = if rows == 1 { first.min(open.count().saturating_sub(page)) } else { first };
        let chips = (first..open.count().min(first + page)).map(|at| {
            let is_right = match at == *index {
                true => playback.claim().map(|claim| claim == playback.score),
                false => (open.pack.levels[at].claim().filter(|_| at < self.checked))
                    .map(|_| self.wrong.binary_search(&at).is_err()),
            };
            let (mark, state, tone, fill) = match is_right {
                Some(true) => ("✓", ", right", Tone::Accent, Tone::Control),
                Some(false) => ("✗", ", wrong", Tone::Warning, Tone::WarningWash),
                None => ("·", "", Tone::Quiet, Tone::Control),
            };
            let content = column([bold((at + 1).to_string(), 12.0), bold(mark, 15.0).tone(tone)]).centred().gap(0.0);
            let chip = pressable(format!("case-{}", at + 1), content, go_to(open, at)).fill(fill);
            chip.label(format!("{} {}{state}", noun(open), at + 1)).chosen(at == *index)
        });
        grid(columns, chips).gap(4.0)
    }
}

fn noun(open: &OpenPack) -> &'static str {
    if open.is_judge_text { "Case" } else { "Level" }
}

pub(super) fn case_pager(Current { open, index }: &Current) -> Element {
    let (count, noun, open) = (open.count(), noun(open), open.clone());
    let go = move |index| go_to(&open, index);
    let place = button("go to", format!("{noun} {} of {count}", index + 1), prompts::ask_number(count, go.clone()));
    pager(&noun.to_lowercase(), *index, count, place, go)
}
