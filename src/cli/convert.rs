//! `tiltboard convert`

use std::{num::NonZeroUsize, path::PathBuf};

use anyhow::{bail, ensure};

use super::{
    Status,
    input::{self, Cases},
    output,
    spacing::Spacing,
};
use crate::format::{
    Format, Level, Levels, Source, answers,
    judge::{self, Layout, Losses, Packed, WallOrder},
    ron,
};

/// Convert between RON and judge text, or make a clean copy
#[derive(clap::Args)]
pub(super) struct Convert {
    /// The levels or cases
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Only this case, from 1
    #[arg(long, value_name = "N", value_parser = input::count)]
    case: Option<NonZeroUsize>,
    /// The format to write [default: RON if OUT ends in .ron, judge text for .in or .txt]
    #[arg(long, ignore_case = true)]
    to: Option<Target>,
    /// The sides of the bits 8, 4, 2 and 1 [default: the input's own, or NESW]
    #[arg(long, value_name = "NESW")]
    order: Option<WallOrder>,
    #[command(flatten)]
    spacing: Spacing,
    /// Write to this file instead of standard output
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Target {
    Ron,
    Judge,
}

/// The cases, with the claims of an answer file if there is one.
struct Claimed<'a> {
    cases: &'a Cases,
    answers: Option<&'a Source>,
}

impl Levels for Claimed<'_> {
    fn count(&self) -> usize {
        self.cases.count()
    }

    fn for_each(&self, visit: &mut dyn FnMut(&Level)) {
        let mut claims = answers::claims(self.answers.map_or("", Source::text)).zip(1..);
        self.cases.for_each(|case, mut level| {
            if let Some(((_, claim), _)) = claims.find(|&(_, number)| number == case) {
                claim.give_to(&mut level);
            }
            visit(&level);
        });
    }
}

impl Convert {
    pub fn run(self) -> anyhow::Result<Status> {
        let (format, mut losses) = (self.format()?, Losses::default());
        let cases = Cases::read_each(&self.file, self.case, |_, level| losses.add(&level))?;
        match format {
            Format::Ron => self.write_ron(&cases),
            Format::Judge => self.write_judge_text(&cases, losses),
        }
    }

    fn write_ron(&self, cases: &Cases) -> anyhow::Result<Status> {
        let (source, path) = (&cases.source, self.output.as_deref());
        ensure!(
            self.order.is_none() && self.spacing.packed() == Packed::default(),
            "--order and --packed are for judge text"
        );
        if source.has_comments() {
            // Writing it afresh would lose the comments.
            let text =
                self.case.map_or_else(|| ron::retyped(source), |case| source.with_only_level(case.get() - 1).into());
            return output::deliver_levels(path, |out| out.write_str(&text));
        }
        let enclosed = cases.contents.answers.clone().map(|place| answers::enclosed_at(source, place));
        let answers = enclosed.or(answers::read_paired(&self.file, source.format())?.into_iter().next());
        answers.iter().filter_map(|answers| answers::misfit(cases.total, answers)).for_each(output::note);
        let levels = Claimed { cases, answers: answers.as_ref() };
        output::deliver_levels(path, |out| ron::write_each(out, &cases.contents.title, &levels))
    }

    fn write_judge_text(&self, cases: &Cases, losses: Losses) -> anyhow::Result<Status> {
        losses.sentences(&cases.contents.title).into_iter().for_each(output::note);
        if cases.source.has_comments() {
            output::note("judge text cannot hold comments: they are left out");
        }
        let layout = Layout { order: self.order.unwrap_or(cases.contents.layout.order), packed: self.spacing.packed() };
        let levels = Claimed { cases, answers: None };
        output::deliver_levels(self.output.as_deref(), |out| judge::write_each(out, &levels, layout))
    }

    fn format(&self) -> anyhow::Result<Format> {
        let name = self.output.as_deref().map(output::quoted).unwrap_or_default();
        let is_in = |path: &PathBuf| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("in"));
        Ok(match (self.to, output::format_for(self.output.as_deref())?) {
            (Some(Target::Judge), Some(Format::Ron)) => {
                bail!("{name} would be read as RON; give judge text another ending, such as .in")
            }
            (Some(Target::Ron), _) if self.output.as_ref().is_some_and(is_in) => {
                bail!("{name} would be taken for judge text; end a RON file with .ron")
            }
            (Some(Target::Ron), _) => Format::Ron,
            (Some(Target::Judge), _) => Format::Judge,
            (None, Some(format)) => format,
            (None, None) => bail!("give --to ron or --to judge, or -o with a name that ends in .ron or .in"),
        })
    }
}
