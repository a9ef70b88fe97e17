//! Finding the one known mistake that explains a program's answers.

use std::collections::HashSet;

use super::{Input, Mistake, Variant, input::Case, roller::Roller};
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
    roller: Roller,
    example: Option<(usize, usize)>,
    /// The wrong answers that it has foretold.
    foretold: usize,
    /// Different cases among those, and telling ones, each only until there are enough.
    wrong: HashSet<(Board, Tilts)>,
    telling: HashSet<(Board, Tilts)>,
}

impl Default for Evidence {
    fn default() -> Self {
        let suspects = |mistake: Mistake| mistake.variants().into_iter().map(move |own| Suspect::new(mistake, own));
        Self { suspects: Mistake::ALL.into_iter().flat_map(suspects).collect(), files: 0 }
    }
}

impl Evidence {
    /// Adds the answers that the program gave to one file. None stands for a case with no answer.
    pub fn add(&mut self, input: &Input, claims: impl IntoIterator<Item = Option<usize>>) {
        let (file, mut claims) = (self.files, claims.into_iter());
        self.files += 1;
        if self.suspects.is_empty() {
            return;
        }
        self.suspects.iter_mut().for_each(|suspect| suspect.roller = Roller::new(suspect.variant));
        input.for_each(&mut |index, case| {
            if case.tilts.len() > MOST_TILTS {
                self.suspects.clear();
            }
            if let Some(claim) = claims.next() {
                let is_wrong = !self.suspects.is_empty() && claim.is_some_and(|claim| claim != case.score());
                self.suspects.retain_mut(|suspect| suspect.explains((file, index), case, claim, is_wrong));
            }
        });
    }

    /// The known ways of going wrong that could still explain every answer.
    pub fn suspects(&self) -> impl Iterator<Item = (Mistake, Variant)> {
        self.suspects.iter().map(|suspect| (suspect.mistake, suspect.variant))
    }

    /// The mistake, if no other explains the answers too, and enough of them are wrong to rule out chance.
    pub fn diagnosis(&self) -> Option<Diagnosis> {
        // A reader that loses its place foretells only first cases, and is no rival to one that foretells all.
        let most = self.suspects.iter().map(|suspect| suspect.foretold).max()?;
        let mut best = self.suspects.iter().filter(|suspect| suspect.foretold == most);
        let &Suspect { mistake, variant, example, ref wrong, ref telling, .. } = best.next()?;
        let is_enough = wrong.len() == LEAST_WRONG && telling.len() == LEAST_TELLING;
        let is_sure = is_enough && best.all(|other| other.mistake == mistake);
        is_sure.then_some(Diagnosis { mistake, variant, example: example? })
    }
}

impl Suspect {
    fn new(mistake: Mistake, variant: Variant) -> Self {
        let (roller, wrong, telling) = (Roller::new(variant), HashSet::new(), HashSet::new());
        Self { mistake, variant, roller, example: None, foretold: 0, wrong, telling }
    }

    /// Plays the next case, which is at `place`, and says whether its answer could be the `claim`.
    fn explains(&mut self, place: (usize, usize), case: &Case, claim: Option<usize>, is_wrong: bool) -> bool {
        let (Some(answer), Some(claim)) = (self.roller.answer(case, drop), claim) else { return true };
        if answer == claim && is_wrong {
            self.example.get_or_insert(place);
            self.foretold += 1;
            if self.wrong.len() < LEAST_WRONG {
                self.wrong.insert((case.board, case.tilts.clone()));
            }
            if self.telling.len() < LEAST_TELLING && answer != 0 && answer != case.board.squares() {
                self.telling.insert((case.board, case.tilts.clone()));
            }
        }
        answer == claim
    }
}
