//! Hints and dead ends, in words and as marks on the board.

use super::{
    advice::{self, Advice, Hint},
    game::Standing,
};
use crate::{
    format::counted,
    game::{
        ui::{shortcuts as keys, *},
        words,
    },
    rules::{Cells, Side},
    solve::Solution,
};

/// What the player is told, and what is pointed out on the board.
#[derive(Default)]
pub(super) struct Help {
    pub words: String,
    pub squares: Cells,
    pub lost: Cells,
    pub way: Option<Side>,
    pub is_dead_end: bool,
}

impl Help {
    /// None if there is nothing to tell.
    pub fn of(advice: &Advice, standing: &Standing, tells_dead_ends: bool) -> Option<Self> {
        let hint = advice.hint(&standing.history);
        let said = |words: &str| Self { words: words.into(), ..Self::default() };
        Some(match (advice.dead_end(standing).filter(|_| tells_dead_ends || hint != Hint::NotAsked), hint) {
            (Some(outlook), _) => dead_end(outlook, standing),
            (None, Hint::NotAsked) => return None,
            (None, Hint::Thinking) => said("Thinking…"),
            (None, Hint::Nudge(plan) | Hint::Tilt(plan)) if plan.tilts.is_empty() => said(if plan.proved {
                "There is nothing more to collect."
            } else {
                "No way to another square was found."
            }),
            (None, Hint::Nudge(plan)) => nudge(plan, standing),
            (None, Hint::Tilt(plan)) => {
                let (side, length) = (plan.tilts[0].rolls(), counted(plan.tilts.len(), "tilt"));
                let finish =
                    if plan.proved { "The shortest finish takes" } else { "Not proved: the best finish found takes" };
                Self {
                    way: Some(side),
                    ..said(&format!("Roll {} {}\n{finish} {length}.", words::way(side), side.arrow()))
                }
            }
        })
    }

    pub fn element(&self, advice: &Advice) -> Element {
        if !self.is_dead_end {
            return callout(Tone::AccentWash, [text(&self.words, 15.0)]);
        }
        let rewind = button("rewind", if advice.is_rewinding() { "Searching…" } else { "Rewind" }, act(advice::rewind));
        let title = row([bold("Dead end", 16.0).tone(Tone::Warning).grow(), rewind.keys(&keys::REWIND).stressed(true)]);
        callout(Tone::WarningWash, [title.lined_up(), text(&self.words, 14.0)]).id("dead end")
    }
}

fn these(squares: Cells) -> String {
    format!("the square{} at {}", if squares.len() == 1 { "" } else { "s" }, words::listed(squares))
}

fn dead_end(outlook: &Solution, standing: &Standing) -> Help {
    let lost = outlook.lost - standing.goal().solution.map(|best| best.lost).unwrap_or_default();
    let cause = match lost.len() {
        _ if standing.history.destination().balls.is_empty() => "No ball is left.".into(),
        0 => "No run from here collects all that the level needs.".into(),
        1..=3 => format!("No ball can reach {} any more.", these(lost)),
        many => format!("No ball can reach the {many} marked squares any more."),
    };
    Help {
        words: format!("{cause} Rewind to the last position that could win, or undo."),
        lost,
        is_dead_end: true,
        ..Help::default()
    }
}

/// Which square comes next, and leaves the way to it for the player to find.
fn nudge(plan: &Solution, standing: &Standing) -> Help {
    let (maze, mut position) = (standing.history.board().maze(), standing.history.destination());
    let takings = plan.tilts.iter().map(|&tilt| {
        let before = position.squares;
        position = position.tilted(maze, tilt);
        (before - position.squares, tilt.rolls())
    });
    let takings = Vec::from_iter(takings.enumerate().filter(|(_, (squares, _))| !squares.is_empty()));
    let (squares, words) = match takings[..] {
        [] => (Cells::EMPTY, String::new()),
        [(0, (squares, _))] => (squares, format!("One roll collects {}.", these(squares))),
        [(_, (squares, side))] => {
            (squares, format!("Find a way to roll {} into {}.", words::way(side), these(squares)))
        }
        // A square that the next roll takes would give that roll away.
        [(0, _), .., (_, (squares, _))] => (squares, format!("Leave {} for last.", these(squares))),
        [(_, (squares, _)), ..] => (squares, format!("Go for {} next.", these(squares))),
    };
    Help { words: format!("{words} Another hint gives the tilt."), squares, ..Help::default() }
}
