//! What the solver finds out about the level, in words and as marks on the board.

use bevy::prelude::*;

use crate::{
    format::counted,
    game::{
        host::{Analyse, Jobs, Task},
        packs::Par,
        stage::{BallMove, Marks, Spot, Track, TrackKind},
        ui::*,
    },
    generate::Analysis,
    rules::{Board, Tilt},
    sim::History,
    solve::Solution,
};

/// A longer solution would only cover the board.
const MOST_DRAWN_TILTS: usize = 99;

#[derive(Resource, Default)]
pub(super) struct Findings {
    asked: Option<(Board, Task<Analysis>)>,
    pub hides_solution: bool,
    pub hides_idle: bool,
}

pub(super) fn follow(mut findings: ResMut<Findings>, par: Res<Par>, history: Res<History>, mut jobs: ResMut<Jobs>) {
    let board = *history.board();
    findings.asked.take_if(|(asked, _)| *asked != board);
    if let Some(best) = par.goal(&board).solution.filter(|best| best.proved && best.score > 0) {
        findings.asked.get_or_insert_with(|| (board, jobs.start(Analyse { board, solution: best.tilts.clone() })));
    }
}

impl Findings {
    pub fn stop(&mut self) {
        self.asked = None;
    }

    pub fn analysis(&self) -> Option<Analysis> {
        self.asked.as_ref()?.1.answer()
    }

    pub fn mark(&self, marks: &mut Marks, board: &Board, solution: Option<&Solution>) {
        let Some(best) = solution else { return };
        marks.lost = best.lost;
        if !self.hides_solution {
            marks.tracks = tracks(board, &best.tilts);
        }
        if let Some(analysis) = self.analysis().filter(|_| !self.hides_idle) {
            marks.idle.extend(analysis.idle_pieces.iter().map(Spot::Cell));
            marks.idle.extend(analysis.idle_walls().map(|(cell, side)| Spot::Edge(cell, side)));
        }
    }
}

/// The ball that goes furthest in each tilt carries its number.
fn tracks(board: &Board, tilts: &[Tilt]) -> Vec<Track> {
    let (mut tracks, mut position) = (Vec::new(), board.start());
    for (&tilt, number) in tilts.iter().zip(1..=MOST_DRAWN_TILTS) {
        let mut moves = BallMove::all(board.maze(), position, tilt.rolls());
        moves.sort_by_key(|ball| std::cmp::Reverse(ball.length()));
        let mut number = Some(number);
        tracks.extend(moves.into_iter().filter_map(|ball| Track::of(ball, None, TrackKind::Best(number.take()))));
        position = position.tilted(board.maze(), tilt);
    }
    tracks
}

/// Such as "3 walls and 1 hole change nothing (purple)."
pub(super) fn idle_words(board: &Board, analysis: &Analysis) -> String {
    let (start, idle) = (board.start(), analysis.idle_pieces);
    let counts = [
        (analysis.idle_walls().count(), "wall"),
        ((start.balls & idle).len(), "ball"),
        ((start.holes & idle).len(), "hole"),
    ];
    let kinds =
        Vec::from_iter(counts.iter().filter(|(count, _)| *count > 0).map(|&(count, noun)| counted(count, noun)));
    let verb = if counts.iter().map(|(count, _)| count).sum::<usize>() == 1 { "changes" } else { "change" };
    let doubt = if analysis.has_doubts { " Some parts were too hard to decide." } else { "" };
    match &kinds[..] {
        [] if analysis.has_doubts => doubt.trim().into(),
        [] => "Every wall, ball and hole matters.".into(),
        [only] => format!("{only} {verb} nothing (purple).{doubt}"),
        [most @ .., last] => format!("{} and {last} {verb} nothing (purple).{doubt}", most.join(", ")),
    }
}

/// Par, and whether every square can be had.
pub(super) fn status(board: &Board, solution: Option<&Solution>) -> (String, Tone) {
    match solution {
        _ if board.start().balls.is_empty() || board.squares() == 0 => {
            ("Place a ball, some squares and walls.".into(), Tone::Quiet)
        }
        None => ("Solving…".into(), Tone::Quiet),
        Some(&Solution { score, ref tilts, proved, lost, .. }) => {
            let par = if proved { format!("Par {}", tilts.len()) } else { format!("Par {} (not proved)", tilts.len()) };
            let par_of_some = if score == 0 { String::new() } else { format!("{par}. ") };
            match (board.squares() - score, lost.len()) {
                (0, _) => (format!("{par}. Every square can be collected."), Tone::Accent),
                (_, 0) if proved => {
                    (format!("{par} for {}. No run gets them all.", counted(score, "square")), Tone::Warning)
                }
                (_, 0) => (format!("{par} for {}.", counted(score, "square")), Tone::Warning),
                (_, lost) => {
                    (format!("{par_of_some}{} can never be collected.", counted(lost, "square")), Tone::Warning)
                }
            }
        }
    }
}
