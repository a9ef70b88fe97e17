//! Testing a contestant's program on random cases.

mod diagnose;
mod shrink;

use std::{
    cell::{Cell, RefCell},
    collections::BTreeSet,
    io, iter, mem, slice,
    sync::atomic::AtomicBool,
    time::Duration,
};

use super::{
    check,
    habits::Habit,
    mistakes::Diagnosis,
    program::{Attempt, Failure, Program},
    verify::Verdict,
};
use crate::{
    format::{
        Level,
        answers::Claim,
        judge::{self, Layout, Packed, WallOrder},
    },
    generate::{self, lone_ball_case, tricky_case},
    rules::Tilt,
};

/// The result of a stress test.
#[derive(Clone, Debug)]
pub struct Outcome {
    /// The layout that the program expects, which may not be the one that was asked for.
    pub layout: Layout,
    /// What a judge would reject even if every answer is right.
    pub habits: BTreeSet<Habit>,
    /// None if every answer was right.
    pub failed: Option<Failed>,
}

/// A file that the program fails.
#[derive(Clone, Debug)]
pub struct Failed {
    /// The cases, made as small as they could be.
    pub file: Vec<Level>,
    /// How it fails.
    pub failure: Failure,
    /// What it wrote to standard error.
    pub errors: String,
    /// The mistake that explains its answers, to these cases and to many others.
    pub diagnosis: Option<Diagnosis>,
}

/// A stress test.
pub struct Stress<'a> {
    /// The program under test.
    pub program: &'a Program,
    /// The same seed gives the same cases.
    pub seed: u64,
    /// How many cases to try.
    pub cases: usize,
    /// How the cases are written.
    pub layout: Layout,
    /// How long the program may take on one file.
    pub time_limit: Duration,
    /// Set this to stop the program and the test.
    pub interrupted: &'a AtomicBool,
}

/// A test under way.
struct Session<'a> {
    stress: &'a Stress<'a>,
    slowest_pass: Cell<Option<Duration>>,
    /// Those of the runs whose answers were right.
    habits: RefCell<BTreeSet<Habit>>,
}

impl Stress<'_> {
    /// Runs the test, telling `passed` how many more cases have passed. An error means that the
    /// program could not be started, or that the test was interrupted.
    pub fn run(&self, passed: impl Fn(usize)) -> io::Result<Outcome> {
        let session = Session { stress: self, slowest_pass: Cell::new(None), habits: RefCell::default() };
        let (mut layout, mut failed) = (self.layout, session.first_failure(self.layout, passed)?);
        if let Some(first) = &failed {
            layout = session.expected_layout(&first.failure)?;
        }
        if layout != self.layout {
            session.habits.take();
            failed = session.first_failure(layout, |_| {})?;
        }
        let failed = match failed {
            Some(first) => Some(session.explained(&first, layout)?.map_or_else(|| session.shrunk(first, layout), Ok)?),
            None => None,
        };
        Ok(Outcome { layout, habits: session.habits.take(), failed })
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
    fn attempt(&self, file: &[Level], layout: Layout, limit: Duration) -> io::Result<Attempt> {
        let Stress { program, interrupted, .. } = self.stress;
        let scores: Vec<_> = file.iter().map(|case| case.board.score(case.tilts())).collect();
        let attempt = program.run(&judge::write(file, layout), limit, None, interrupted)?.judged(&scores);
        if matches!(attempt.failure, None | Some(Failure::WrongAnswer(_))) {
            self.slowest_pass.set(self.slowest_pass.get().max(Some(attempt.elapsed)));
        }
        if attempt.failure.is_none() {
            self.habits.borrow_mut().extend(&attempt.answers.habits);
        }
        Ok(attempt)
    }

    fn failure(&self, file: &[Level], layout: Layout, limit: Duration) -> io::Result<Option<Failed>> {
        let Attempt { failure, errors, .. } = self.attempt(file, layout, limit)?;
        Ok(failure.map(|failure| Failed { file: file.into(), failure, errors, diagnosis: None }))
    }

    fn first_failure(&self, layout: Layout, passed: impl Fn(usize)) -> io::Result<Option<Failed>> {
        for file in self.stress.files() {
            if let Some(failed) = self.failure(&file, layout, self.stress.time_limit)? {
                return Ok(Some(failed));
            }
            passed(file.len());
        }
        Ok(None)
    }

    /// A smaller file that the program fails in the same way.
    fn shrunk(&self, first: Failed, layout: Layout) -> io::Result<Failed> {
        let limit = if first.failure == Failure::TimeOut { self.quick_limit() } else { self.stress.time_limit };
        let fails_alike = |file: &[Level], limit| {
            let found = self.failure(file, layout, limit)?;
            io::Result::Ok(found.filter(|found| mem::discriminant(&found.failure) == mem::discriminant(&first.failure)))
        };
        let small = shrink::shrink(first.file.clone(), |file| Ok(fails_alike(file, limit)?.is_some()))?;
        // A program that is merely slow, or fails only sometimes, may pass the small file after all.
        let confirmed = if small == first.file { None } else { fails_alike(&small, self.stress.time_limit)? };
        Ok(confirmed.unwrap_or(first))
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
        Ok(match self.attempt(slice::from_ref(probe), layout, self.quick_limit())?.failure {
            Some(Failure::WrongAnswer(Verdict { claim, .. })) => {
                claim == Some(Claim::Score(probe.board.score(&backwards)))
            }
            failure => failure.is_none(),
        })
    }
}
