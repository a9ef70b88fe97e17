//! Finding the one known mistake that explains a program's answers.

use std::collections::HashSet;

use super::{Input, Mistake, Variant};
use crate::rules::{Board, Tilts};

/// A mistake is named once it has foretold this many wrong answers exactly, each to another case.
const LEAST_WRONG: usize = 5;
/// All sorts of broken programs answer 0 or the number of squares, so this many must be neither.
const LEAST_TELLING: usize = 3;

/// Longer recordings are no contest's, and would take minutes to roll in every mistaken way.
const MOST_TILTS: usize = 1000;

/// The mistake that a program makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Diagnosis {
    /// The mistake.
    pub mistake: Mistake,
    /// The way of making it that gave the same answers.
    pub variant: Variant,
    /// The first wrong answer that it explains: the index of the file, in the order given, and of the case.
    pub example: (usize, usize),
}

/// What one program's answers have shown so far.
pub struct Evidence {
    suspects: Vec<Suspect>,
    files: usize,
}

/// A variant that has given the same answers as the program.
struct Suspect {
    mistake: Mistake,
    variant: Variant,
    example: Option<(usize, usize)>,
    wrong: HashSet<(Board, Tilts)>,
    telling: usize,
}

impl Default for Evidence {
    fn default() -> Self {
        let suspects = Mistake::ALL.into_iter().flat_map(|mistake| {
            let suspect = move |variant| Suspect { mistake, variant, example: None, wrong: HashSet::new(), telling: 0 };
            mistake.variants().into_iter().map(suspect)
        });
        Self { suspects: suspects.collect(), files: 0 }
    }
}

impl Evidence {
    /// Adds the answers that the program gave to one file. None stands for a case with no answer.
    pub fn add(&mut self, input: &Input, claims: &[Option<usize>]) {
        let is_contest_data = input.0.iter().all(|case| case.tilts.len() <= MOST_TILTS);
        self.suspects.retain_mut(|suspect| is_contest_data && suspect.explains(self.files, input, claims));
        self.files += 1;
    }

    /// Whether any known mistake could still explain every answer.
    pub fn has_suspects(&self) -> bool {
        !self.suspects.is_empty()
    }

    /// The mistake, if no other explains the answers too, and enough of them are wrong to rule out chance.
    pub fn diagnosis(&self) -> Option<Diagnosis> {
        // A reader that loses its place foretells only first cases, and is no rival to one that foretells all.
        let most = self.suspects.iter().map(|suspect| suspect.wrong.len()).max()?;
        let mut best = self.suspects.iter().filter(|suspect| suspect.wrong.len() == most);
        let &Suspect { mistake, variant, example, telling, .. } = best.next()?;
        let is_sure = most >= LEAST_WRONG && telling >= LEAST_TELLING && best.all(|other| other.mistake == mistake);
        is_sure.then_some(Diagnosis { mistake, variant, example: example? })
    }
}

impl Suspect {
    fn explains(&mut self, file: usize, input: &Input, claims: &[Option<usize>]) -> bool {
        for (index, ((claim, case), answer)) in claims.iter().zip(&input.0).zip(self.variant.answers(input)).enumerate()
        {
            if claim.is_some_and(|claim| claim != answer) {
                return false;
            }
            if claim.is_some() && answer != case.board.score(&case.tilts) {
                self.example.get_or_insert((file, index));
                let is_new = self.wrong.insert((case.board, case.tilts.clone()));
                self.telling += usize::from(is_new && answer != 0 && answer != case.board.squares());
            }
        }
        true
    }
}

/// The one known mistake that explains all the `claims` to one file, if that is sure.
pub fn diagnose(input: &Input, claims: &[Option<usize>]) -> Option<Diagnosis> {
    let mut evidence = Evidence::default();
    evidence.add(input, claims);
    evidence.diagnosis()
}
