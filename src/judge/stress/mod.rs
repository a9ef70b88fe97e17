//! Testing a contestant's program on random cases.

mod program;
mod shrink;

use std::{cell::Cell, io, iter, mem, slice, time::Duration};

use program::Ending;
pub use program::Program;

use super::{
    check,
    verify::{self, Verdict},
};
use crate::{
    format::{
        Level, Source,
        answers::Claim,
        judge::{self, Layout, Packed, WallOrder},
    },
    generate::{self, lone_ball_case, tricky_case},
    rules::Tilt,
};

/// How a program failed on a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Failure {
    /// It ended well, but this is its first wrong, missing or extra answer.
    WrongAnswer(Verdict),
    /// It was killed by a signal or returned an error.
    Crash {
        /// How it ended.
        status: String,
        /// The end of what it wrote to standard error.
        errors: String,
    },
    /// It was still running at the time limit.
    TimeOut,
    /// It wrote far more than any answer.
    Flood,
}

/// The result of a stress test.
#[derive(Clone, Debug)]
pub enum Outcome {
    /// Every answer was right.
    Passed,
    /// It fails with the layout that was asked for, but passes every case with this one.
    NeedsLayout(Layout),
    /// Written in the layout that it expects, it fails on these cases, made as small as they could be.
    Failed(Layout, Vec<Level>, Failure),
}

/// A stress test.
pub struct Stress<'a> {
    /// The program under test.
    pub program: Program<'a>,
    /// The same seed gives the same cases.
    pub seed: u64,
    /// How many cases to try.
    pub cases: usize,
    /// How the cases are written.
    pub layout: Layout,
    /// How long the program may take on one file.
    pub time_limit: Duration,
}

/// A test under way.
struct Session<'a> {
    stress: &'a Stress<'a>,
    slowest_pass: Cell<Option<Duration>>,
}

impl Stress<'_> {
    /// Runs the test, telling `passed` how many more cases have passed. An error means that the
    /// program could not be started, or that the test was interrupted.
    pub fn run(&self, passed: impl Fn(usize)) -> io::Result<Outcome> {
        let session = Session { stress: self, slowest_pass: Cell::new(None) };
        let Some(failed) = session.first_failure(self.layout, passed)? else {
            return Ok(Outcome::Passed);
        };
        let layout = session.expected_layout(&failed.1)?;
        let failed = if layout == self.layout { Some(failed) } else { session.first_failure(layout, |_| {})? };
        let Some((file, failure)) = failed else {
            return Ok(Outcome::NeedsLayout(layout));
        };
        let limit = if failure == Failure::TimeOut { session.quick_limit() } else { self.time_limit };
        let fails_alike = |file: &[Level], limit| {
            let found = session.attempt(file, layout, limit)?;
            io::Result::Ok(found.filter(|found| mem::discriminant(found) == mem::discriminant(&failure)))
        };
        let small = shrink::shrink(file.clone(), |file| Ok(fails_alike(file, limit)?.is_some()))?;
        // A program that is merely slow, or fails only sometimes, may pass the small file after all.
        let confirmed = if small == file { None } else { fails_alike(&small, self.time_limit)? };
        Ok(match confirmed {
            Some(failure) => Outcome::Failed(layout, small, failure),
            None => Outcome::Failed(layout, file, failure),
        })
    }

    /// Files and boards start small and grow, so that the first failure is already a simple one.
    fn files(&self) -> impl Iterator<Item = Vec<Level>> {
        let (mut rng, mut left) = (generate::seeded(self.seed), self.cases);
        (1_usize..).map_while(move |round| {
            let count = [1, round, round * 4, round * 10][(round - 1) % 4].min(*check::CASES.end()).min(left);
            left -= count;
            let largest = round.min(*check::SIZE.end());
            let case = |_| tricky_case(&mut rng, largest, *check::TILTS.end());
            (count > 0).then(|| (0..count).map(case).collect())
        })
    }
}

impl Session<'_> {
    fn attempt(&self, file: &[Level], layout: Layout, limit: Duration) -> io::Result<Option<Failure>> {
        let (output, time) = match self.stress.program.run(judge::write(file, layout), limit)? {
            Ending::Answered { output, time } => (output, time),
            Ending::Failed(failure) => return Ok(Some(failure)),
        };
        self.slowest_pass.set(self.slowest_pass.get().max(Some(time)));
        let scores: Vec<_> = file.iter().map(|case| case.board.score(case.tilts())).collect();
        let verdicts = verify::compare(&scores, &Source::new("output", output));
        Ok(verdicts.into_iter().find(|verdict| !verdict.is_right()).map(Failure::WrongAnswer))
    }

    fn first_failure(&self, layout: Layout, passed: impl Fn(usize)) -> io::Result<Option<(Vec<Level>, Failure)>> {
        for file in self.stress.files() {
            if let Some(failure) = self.attempt(&file, layout, self.stress.time_limit)? {
                return Ok(Some((file, failure)));
            }
            passed(file.len());
        }
        Ok(None)
    }

    /// Long enough for this program to answer if it is going to, so that many hangs cost little.
    fn quick_limit(&self) -> Duration {
        let full = self.stress.time_limit;
        self.slowest_pass.get().map_or(full, |slowest| (slowest * 4 + Duration::from_millis(50)).min(full))
    }

    /// The layout in which the program gets lone balls right, or else the one that was asked for.
    /// One ball and no holes leave few mistakes to make other than misreading the walls.
    fn expected_layout(&self, failure: &Failure) -> io::Result<Layout> {
        let asked = self.stress.layout;
        if *failure == Failure::TimeOut && self.slowest_pass.get().is_none() {
            return Ok(asked);
        }
        let random = &mut generate::seeded(0);
        let probes: Vec<_> = (0..8).map(|_| lone_ball_case(random)).collect();
        let others = iter::once(asked.packed)
            .chain(Packed::ALL.into_iter().filter(|&packed| packed != asked.packed))
            .flat_map(|packed| WallOrder::all().map(move |order| Layout { order, packed }));
        'layouts: for layout in iter::once(asked).chain(others) {
            for probe in &probes {
                if !self.reads_walls(probe, layout)? {
                    continue 'layouts;
                }
            }
            return Ok(layout);
        }
        Ok(asked)
    }

    /// Whether the program scores `probe` rightly, even if it takes each letter as the way to roll.
    fn reads_walls(&self, probe: &Level, layout: Layout) -> io::Result<bool> {
        let backwards: Vec<_> = probe.tilts().iter().map(|tilt| Tilt::rolling(tilt.raised)).collect();
        Ok(match self.attempt(slice::from_ref(probe), layout, self.quick_limit())? {
            Some(Failure::WrongAnswer(Verdict { claim, .. })) => {
                claim == Some(Claim::Score(probe.board.score(&backwards)))
            }
            failure => failure.is_none(),
        })
    }
}
