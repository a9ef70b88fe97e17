//! Test data for a judge: samples that teach the rules, and secret files that wrong programs fail.

mod samples;
mod secret;

use rand::seq::SliceRandom;

use super::mistakes::{Coverage, Input, Mistake};
use crate::{
    format::{
        Level, Source,
        judge::{self, Layout},
    },
    generate::{Random, seeded},
};

/// A program that is wrong must not pass by the luck of one file.
const LEAST_CATCHES: usize = 2;

/// One input with its answers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TestFile {
    /// `sample` or `secret`.
    pub folder: &'static str,
    /// Without an extension.
    pub name: String,
    /// Judge text.
    pub input: String,
    /// The true scores, one to a line.
    pub answers: String,
}

/// All the files. A seed gives the same ones on every machine, and the samples are the same for all seeds.
pub fn files(seed: u64, layout: Layout) -> Vec<TestFile> {
    let random = &mut seeded(seed);
    let secret = std::iter::repeat_with(|| secret_files(random, layout)).find(|files| catch_every_mistake(files));
    let samples = samples::files().into_iter().enumerate();
    let samples =
        samples.map(|(index, (name, cases))| file("sample", index, name, &cases, judge::write(&cases, layout)));
    samples.chain(secret.into_iter().flatten()).collect()
}

fn secret_files(random: &mut Random, layout: Layout) -> Vec<TestFile> {
    let files = secret::files(random);
    let written = |(index, (name, cases)): (usize, (&str, Vec<Level>))| {
        // The statement promises no order, and a program may have counted on one.
        file("secret", index, name, &cases, judge::write_arranged(&cases, layout, |cells| cells.shuffle(random)))
    };
    files.into_iter().enumerate().map(written).collect()
}

fn file(folder: &'static str, index: usize, name: &str, cases: &[Level], input: String) -> TestFile {
    let answers = cases.iter().map(|case| format!("{}\n", case.board.score(case.tilts()))).collect();
    TestFile { folder, name: format!("{:02}-{name}", index + 1), input, answers }
}

fn catch_every_mistake(files: &[TestFile]) -> bool {
    let mut coverage = Coverage::new(Mistake::usual_variants, LEAST_CATCHES);
    files.iter().for_each(|file| coverage.add(&Input(Source::new(&file.name, &*file.input))));
    coverage.uncaught().is_empty()
}
