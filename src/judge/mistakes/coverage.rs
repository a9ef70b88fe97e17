//! Which mistakes a set of test files catches.

use super::{Input, Mistake, Variant, roller::Roller};

/// A count of the files that reject each way of making a mistake.
pub struct Coverage {
    /// Each variant that too few files have rejected so far, with the number that it still needs.
    passing: Vec<(Mistake, Variant, usize)>,
}

impl Coverage {
    /// Asks for `files` files to reject each of the `variants` of every mistake.
    pub fn new(variants: fn(Mistake) -> Vec<Variant>, files: usize) -> Self {
        let needs = |mistake| variants(mistake).into_iter().map(move |variant| (mistake, variant, files));
        Self { passing: Mistake::ALL.into_iter().flat_map(needs).collect() }
    }

    /// Counts one more file.
    pub fn add(&mut self, input: &Input) {
        if self.passing.is_empty() {
            return;
        }
        let mut trials = Vec::from_iter(self.passing.iter().map(|&(_, variant, _)| Trial::of(variant)));
        input.for_each(&mut |_, case| {
            let score = case.score();
            for trial in trials.iter_mut().filter(|trial| !trial.has_failed) {
                // A program that has lost its place reads no more, and cannot know scores that differ.
                let answer = trial.roller.answer(case, drop).unwrap_or_else(|| *trial.guess.get_or_insert(score));
                trial.has_failed = answer != score;
            }
        });
        self.passing.iter_mut().zip(trials).for_each(|((.., needed), trial)| *needed -= usize::from(trial.has_failed));
        self.passing.retain(|&(.., needed)| needed > 0);
    }

    /// The mistakes that get through, in at least one way of making them.
    pub fn uncaught(&self) -> Vec<Mistake> {
        let mut mistakes = Vec::from_iter(self.passing.iter().map(|&(mistake, ..)| mistake));
        mistakes.dedup();
        mistakes
    }
}

/// One mistaken program on its way through one file.
struct Trial {
    roller: Roller,
    /// The luckiest answer that it could repeat for the cases that it never reads.
    guess: Option<usize>,
    has_failed: bool,
}

impl Trial {
    fn of(variant: Variant) -> Self {
        Self { roller: Roller::new(variant), guess: None, has_failed: false }
    }
}
