//! Par, stars and "cleared", for play, playback and the level list alike.

use serde::{Deserialize, Serialize};

use crate::{
    rules::{Board, Position},
    solve::Solution,
};

/// What a board asks of the player, as far as the solver has found out.
#[derive(Clone, Copy)]
pub struct Goal<'a> {
    pub board: &'a Board,
    /// None while the solver thinks.
    pub solution: Option<&'a Solution>,
}

/// From none, for a level that was never cleared, to [`Stars::ALL`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Stars(pub u8);

impl Stars {
    pub const ALL: Self = Self(3);
}

impl Goal<'_> {
    /// No square is left, or the score is a proved best. A level whose best is 0 is never cleared.
    pub fn is_cleared_at(self, position: &Position) -> bool {
        let score = self.board.score_at(position);
        score > 0 && (position.squares.is_empty() || self.solution.is_some_and(|best| score >= best.ceiling))
    }

    /// The fewest tilts that clear the level, once that is proved.
    pub fn par(self) -> Option<usize> {
        self.solution.filter(|best| best.proved).map(|best| best.tilts.len())
    }

    /// The most tilts for two stars and for three.
    fn allowances(self) -> impl Iterator<Item = usize> {
        self.par().into_iter().flat_map(|par| [par * 3 / 2, par])
    }

    /// What a clearing run of this length earns. More than one star takes a proved par.
    pub fn stars(self, tilts: usize) -> Stars {
        Stars(1 + self.allowances().filter(|&most| tilts <= most).count() as u8)
    }

    /// The length that would earn another star than a run of this one.
    pub fn next_star(self, tilts: usize) -> Option<usize> {
        self.allowances().find(|&most| most < tilts)
    }

    /// Par for the screen: a question mark flags one that is not proved.
    pub fn figure(self) -> String {
        match self.solution {
            None => "…".into(),
            Some(Solution { score: 0, .. }) => "–".into(),
            Some(Solution { tilts, proved: true, .. }) => tilts.len().to_string(),
            Some(Solution { tilts, .. }) => format!("{}?", tilts.len()),
        }
    }
}
