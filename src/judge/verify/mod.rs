//! Replaying recordings in the simulation and comparing their claims.

#[cfg(not(target_family = "wasm"))]
mod replayed;

#[cfg(not(target_family = "wasm"))]
pub use self::replayed::{Replayed, Report, compare};
use crate::format::answers::Claim;

/// One case beside its claim.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// The case, from 1.
    pub case: usize,
    /// The true score; none for an answer past the last case.
    pub score: Option<usize>,
    /// None where the answers end too early.
    pub claim: Option<Claim>,
    /// For a wrong item of an answer file, its `file:line:column`; for a missing one, the file.
    pub place: Option<String>,
}

impl Verdict {
    /// Whether the claim is the true score.
    pub fn is_right(&self) -> bool {
        self.score.is_some() && self.score == self.claim.as_ref().and_then(Claim::score)
    }
}

/// Pairs true scores with `claims`, up to the first extra one.
pub fn verdicts(scores: &[usize], claims: impl IntoIterator<Item = Claim>) -> impl Iterator<Item = Verdict> {
    let mut claims = claims.into_iter();
    let scores_then_none = scores.iter().copied().map(Some).chain([None]);
    let all =
        scores_then_none.zip(1..).map(move |(score, case)| Verdict { case, score, claim: claims.next(), place: None });
    all.filter(|verdict| verdict.score.is_some() || verdict.claim.is_some())
}
