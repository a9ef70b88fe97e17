//! The known mistake behind a wrong claim, and what the program that makes it saw.

use std::slice;

use super::playback::seek;
use crate::{
    format::{Level, Recording, Source},
    game::{packs::OpenPack, stage::Marks, ui::*},
    judge::mistakes::{Evidence, Input, Mistake, Replay, Variant},
    rules::Position,
};

/// Of a file too long to have kept its text, so many cases are looked at.
const MOST_CASES: usize = 500;
/// Every mistake is tried in the frame that opens a file, so longer cases are left out.
const MOST_TILTS: usize = 200;

/// The ways of going wrong that give a file's claims.
pub(super) struct Suspects {
    input: Input,
    /// The number of cases in it.
    count: usize,
    variants: Vec<(Mistake, Variant)>,
    /// Whether enough claims are wrong to rule out chance.
    is_sure: bool,
}

pub(super) struct Explanation {
    mistake: Mistake,
    is_sure: bool,
    replay: Replay,
}

impl Suspects {
    pub fn of(open: &OpenPack) -> Self {
        let (levels, is_short) = (&open.pack.levels, |level: &&Level| level.tilts().len() <= MOST_TILTS);
        let short = levels.iter().take_while(is_short);
        let typed = open.typed.as_ref().filter(|_| short.clone().count() == levels.len());
        let as_typed = typed.map(|text| Input(Source::new("cases", &**text)));
        let count = if as_typed.is_some() { levels.len() } else { short.take(MOST_CASES).count() };
        let input = as_typed.unwrap_or_else(|| Input::of_levels(&levels[..count], Default::default()));
        let mut evidence = Evidence::default();
        evidence.add(&input, levels[..count].iter().map(Level::claim));
        let diagnosis = evidence.diagnosis();
        let variants =
            diagnosis.map_or_else(|| evidence.suspects().collect(), |sure| vec![(sure.mistake, sure.variant)]);
        Self { input, count, variants, is_sure: diagnosis.is_some() }
    }

    /// None unless one mistake alone gives this claim. `recording` may be another than the level's own.
    pub fn explain(&self, level: &Level, index: usize, recording: &Recording) -> Option<Explanation> {
        if recording.tilts.len() > MOST_TILTS {
            return None;
        }
        let is_own = level.recording.as_ref() == Some(recording);
        let case = Level { recording: Some(recording.clone()), ..level.clone() };
        let alone = Input::of_levels(slice::from_ref(&case), Default::default());
        let (input, index) = if is_own && index < self.count { (&self.input, index) } else { (&alone, 0) };
        let variants = if is_own { self.variants.clone() } else { Evidence::default().suspects().collect() };
        let mut fitting = variants.into_iter().filter_map(|(mistake, variant)| {
            Some((mistake, variant.replay(input, index).filter(|replay| Some(replay.score) == recording.score)?))
        });
        let (mistake, replay) = fitting.next()?;
        fitting.all(|(other, _)| other == mistake).then_some(Explanation {
            mistake,
            is_sure: is_own && self.is_sure,
            replay,
        })
    }
}

impl Explanation {
    /// Marks where the program's pieces differ from the true ones after so many tilts.
    pub fn mark(&self, marks: &mut Marks, place: usize, truth: Position) {
        let Some(&Position { balls, squares, holes }) = self.replay.positions.get(place) else { return };
        marks.ghosts =
            Position { balls: balls - truth.balls, squares: squares - truth.squares, holes: holes - truth.holes };
        marks.missed = (truth.balls - balls) | (truth.squares - squares) | (truth.holes - holes);
    }

    /// The number of the first tilt after which they differ.
    pub fn parts_at(&self) -> Option<usize> {
        self.replay.parts_at
    }

    pub fn element(&self) -> Element {
        let name =
            format!("{}: {}", if self.is_sure { "Mistake" } else { "Perhaps" }, self.mistake.name().replace('-', " "));
        let parting = match self.parts_at() {
            None => caption("Its pieces all move rightly. Only its count is wrong."),
            Some(place) => {
                let label = if place == 0 { "At the start".into() } else { format!("From tilt {place}") };
                let legend = text("It had the purple pieces, and not those marked ⊖.", 13.0).tone(Tone::Quiet).grow();
                row([legend, button("parting", label, seek(place)).pad(2.0).width(104.0)]).lined_up()
            }
        };
        let words = [bold(name, 14.0).tone(Tone::Warning), text(self.mistake.advice(), 14.0), parting];
        callout(Tone::WarningWash, words).gap(4.0).id("mistake")
    }
}
