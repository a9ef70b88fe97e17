//! Reading a program's answers apart from the habits that make a judge reject right ones.

use std::{collections::BTreeSet, fmt};

use crate::format::answers::{self, Claim};

/// Something that a judge rejects, whatever the answers are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Habit {
    /// It gives every answer, then ends with this status.
    ExitStatus(i32),
    /// It ends by asking for a key.
    PausePrompt,
    /// Spaces stand between its answers.
    OneLine,
    /// Nothing stands between its answers.
    RunTogether,
    /// It prints labels, prompts or debug lines.
    OtherText,
}

impl fmt::Display for Habit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::ExitStatus(status) => return write!(f, "it exits with status {status}; end `main` with `return 0`"),
            Self::PausePrompt => "it ends with a prompt to press a key; remove `system(\"pause\")`",
            Self::OneLine => "it prints them on one line; end each with a line break",
            Self::RunTogether => "it prints them on one line with nothing between; end each with a line break",
            Self::OtherText => "it prints other text with them; send labels and debug lines to standard error",
        })
    }
}

/// A program's output, taken apart.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Answers {
    /// What it means as its answers, with at most one more than there are cases.
    pub claims: Vec<Claim>,
    /// What a judge would hold against it besides.
    pub habits: BTreeSet<Habit>,
}

impl Answers {
    /// Takes apart the `output` for cases whose true scores are `scores`.
    pub fn read(output: &str, scores: &[usize]) -> Self {
        let Output { claims, habits } = Output::read(output, scores);
        Self { claims: claims.take(scores.len() + 1).collect(), habits }
    }

    /// Whether these are the true `scores`, and no more.
    pub fn are(&self, scores: &[usize]) -> bool {
        are_right(self.claims.iter().cloned(), scores)
    }

    /// The claims for [`Evidence`](super::mistakes::Evidence); none if stray output may have shifted them.
    pub fn scores(&self, cases: usize) -> impl Iterator<Item = Option<usize>> {
        let is_aligned = self.claims.len() <= cases && self.claims.iter().all(|claim| claim.score().is_some());
        self.claims.iter().filter(move |_| is_aligned).map(Claim::score)
    }
}

/// As [`Answers`], but with its claims read as they are asked for, since there may be millions.
pub(super) struct Output<'a> {
    pub claims: Claims<'a>,
    pub habits: BTreeSet<Habit>,
}

type Claims<'a> = Box<dyn Iterator<Item = Claim> + 'a>;

impl<'a> Output<'a> {
    pub fn read(output: &'a str, scores: &'a [usize]) -> Self {
        let before_prompt = without_prompt(output);
        let (claims, habit) = claims(before_prompt.unwrap_or(output), scores);
        Self { claims, habits: habit.into_iter().chain(before_prompt.map(|_| Habit::PausePrompt)).collect() }
    }
}

/// Whether `claims` are the true `scores`, and no more.
pub(super) fn are_right(claims: impl Iterator<Item = Claim>, scores: &[usize]) -> bool {
    claims.map(|claim| claim.score()).eq(scores.iter().copied().map(Some))
}

/// `output` up to a final "Press any key to continue . . .", which ends in dots in every language.
fn without_prompt(output: &str) -> Option<&str> {
    let output = output.trim_end();
    let last_line = output.rsplit('\n').next()?;
    let prompt = last_line.trim_start_matches(|c: char| c.is_ascii_digit() || c == ' ');
    let is_prompt = [". . .", "..."].iter().any(|dots| prompt.ends_with(dots))
        || ["any key", "任意鍵", "任意键"].iter().any(|words| prompt.contains(words));
    is_prompt.then(|| &output[..output.len() - prompt.len()])
}

fn claims<'a>(output: &'a str, scores: &'a [usize]) -> (Claims<'a>, Option<Habit>) {
    let items = |text| answers::claims(text).map(|(_, claim)| claim);
    let lines = || output.lines().map(str::trim).filter(|line| !line.is_empty());
    let is_whole =
        |mut claims: Claims| claims.try_fold(0, |count, claim| claim.score().map(|_| count + 1)) == Some(scores.len());

    let plain = || Box::new(items(output)) as Claims;
    if is_whole(plain()) {
        return (plain(), lines().any(|line| items(line).nth(1).is_some()).then_some(Habit::OneLine));
    }
    let after_scores = scores.iter().try_fold(output.trim(), |rest, score| rest.strip_prefix(&score.to_string()));
    if scores.len() > 1 && after_scores == Some("") {
        return (Box::new(scores.iter().copied().map(Claim::Score)), Some(Habit::RunTogether));
    }
    let is_alone = |line: &&str| line.bytes().all(|byte| byte.is_ascii_digit());
    let last_word = |line: &'a str| line.rsplit([' ', '\t', ':', '=', '：']).next();
    let alone = || Box::new(lines().filter(is_alone).flat_map(items)) as Claims;
    let labelled = || Box::new(lines().filter_map(last_word).flat_map(items)) as Claims;
    match [&alone as &dyn Fn() -> Claims<'a>, &labelled].into_iter().find(|claims| is_whole(claims())) {
        Some(claims) => (claims(), Some(Habit::OtherText)),
        None => (plain(), None),
    }
}
