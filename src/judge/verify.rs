//! Replaying recordings in the simulation and comparing their claims.

use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::{
    format::{
        Fault, Format, ReadError, Source,
        answers::{self, Claim},
    },
    sim::Runner,
};

/// One case beside its claim.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// The case, from 1.
    pub case: usize,
    /// The true score; none for an answer past the last case.
    pub score: Option<usize>,
    /// None where the answers end too early.
    pub claim: Option<Claim>,
    /// For a wrong item of an answer file, its `file:line:column`.
    pub place: Option<String>,
}

impl Verdict {
    /// Whether the claim is the true score.
    pub fn is_right(&self) -> bool {
        self.score.is_some() && self.score == self.claim.as_ref().and_then(Claim::score)
    }
}

/// What verifying one file found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// A verdict for each claim, then one for the first extra answer. Empty if nothing is claimed.
    pub verdicts: Vec<Verdict>,
    /// Levels that claim no score.
    pub unclaimed: usize,
}

/// Checks the file at `path` against `answers`, or else against its own or its paired claims.
pub fn verify(runner: &mut Runner, path: &Path, answers: Option<&Path>) -> Result<Report, ReadError> {
    let source = Source::read(path)?;
    let is_paired = answers.is_none();
    let answers = match answers {
        Some(named) => Some(Source::read(named)?),
        None => answers::read_paired(path, source.format())?.pop(),
    };
    if let Some(answers) = answers {
        let mut scores = Vec::new();
        source.for_each_level(|level| scores.push(runner.score(&level.board, level.tilts())))?;
        // `a.in` pairs with `a.out`, which is also what a compiler calls the program itself.
        if is_paired && answers.first_damage().is_some() && answers.text().contains('\0') {
            return Err(answers
                .locate(Fault::new(0, "this is not text; if it is your program, pipe its output to --answers -"))
                .into());
        }
        return Ok(Report { verdicts: compare(&scores, &answers), unclaimed: 0 });
    }
    let (mut report, mut case) = (Report::default(), 0);
    source.for_each_level(|level| {
        case += 1;
        match level.claim() {
            Some(claim) => {
                let score = Some(runner.score(&level.board, level.tilts()));
                report.verdicts.push(Verdict { case, score, claim: Some(Claim::Score(claim)), place: None });
            }
            None => report.unclaimed += 1,
        }
    })?;
    Ok(report)
}

/// Pairs true scores with the items of an answer file.
pub fn compare(scores: &[usize], answers: &Source) -> Vec<Verdict> {
    let mut claims = answers::claims(answers.text());
    let scores_then_none = scores.iter().copied().map(Some).chain([None]);
    let verdicts = scores_then_none.zip(1..).filter_map(|(score, case)| {
        let (offset, claim) = claims.next().unzip();
        let mut verdict = Verdict { case, score, claim, place: None };
        verdict.place = offset.filter(|_| !verdict.is_right()).map(|offset| {
            let (line, column) = answers.line_and_column(offset);
            format!("{}:{line}:{column}", answers.name())
        });
        (score.is_some() || offset.is_some()).then_some(verdict)
    });
    verdicts.collect()
}

/// The `.in` and `.ron` files under `folder`, sorted by name.
pub fn files_under(folder: &Path) -> impl Iterator<Item = walkdir::Result<PathBuf>> {
    let is_input = |path: &Path| {
        // macOS keeps a file's attributes in a `._` twin when it copies or zips it.
        let is_twin = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"._"));
        let is_judge_text = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("in"));
        !is_twin && (is_judge_text || Format::of_name(path) == Format::Ron)
    };
    WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter().filter_map(move |entry| match entry {
        Ok(entry) => (entry.file_type().is_file() && is_input(entry.path())).then(|| Ok(entry.into_path())),
        // A link that loops or leads nowhere hides nothing, unless it stands for an input.
        Err(error)
            if error.path().is_some_and(|path| {
                path.is_symlink() && !is_input(path) && (error.loop_ancestor().is_some() || !path.exists())
            }) =>
        {
            None
        }
        Err(error) => Some(Err(error)),
    })
}
