//! `tiltboard testdata`

use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::{Context, bail};

use super::{Status, output, spacing::LayoutOptions};
use crate::{
    format::{Format, counted, is_input, write_file},
    judge::{files, testdata},
};

/// Write test data for a judge: samples, and secret files that wrong programs fail
#[derive(clap::Args)]
pub(super) struct Testdata {
    /// The folder to make `sample` and `secret` in
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    /// The same seed gives the same files [default: a random one, so that students cannot make them too]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    layout: LayoutOptions,
    /// The extension of the answer files
    #[arg(long, default_value = "ans", value_parser = ["ans", "out"])]
    suffix: String,
}

impl Testdata {
    pub fn run(self) -> anyhow::Result<Status> {
        let folder = output::quoted(&self.output);
        if let Some(test) = files::under(&self.output, is_test).flatten().next() {
            bail!("{folder} already holds tests, such as {}; name a new folder", output::quoted(&test));
        }
        let seed = self.seed.unwrap_or_else(|| rand::random::<u32>().into());
        let files = testdata::files(seed, self.layout.layout());
        for file in &files {
            let stem = self.output.join(file.folder).join(&file.name);
            fs::create_dir_all(self.output.join(file.folder)).with_context(|| format!("cannot write in {folder}"))?;
            for (extension, text) in [("in", &file.input), (&self.suffix, &file.answers)] {
                write_file(&stem.with_extension(extension), |out| out.write_all(text.as_bytes()))?;
            }
        }
        let samples = files.iter().filter(|file| file.folder == "sample").count();
        let (secret, mut out) = (counted(files.len() - samples, "secret test"), output::verdicts());
        writeln!(out, "Wrote {} and {secret} to {folder} (seed {seed}).", counted(samples, "sample"))?;
        out.flush()?;
        Ok(Status::Success)
    }
}

/// Old answers count too: they would pair with the new inputs. `a.out` is more likely a program.
fn is_test(path: &Path) -> bool {
    let is_answers = path.extension().is_some_and(|extension| extension == "ans" || extension == "out");
    (is_input(path) && Format::of_name(path) == Format::Judge) || (is_answers && !path.ends_with("a.out"))
}
