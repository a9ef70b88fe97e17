//! The ways of making each mistake, as switches on the roller.

use super::Mistake;
use crate::rules::Tilt;

/// One way of making a mistake: a program that can be run on an [`Input`](super::Input).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Variant(pub(super) Switch);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Switch {
    Off,
    HolesNeverFill,
    BallRestsOnHole {
        rolls_again: bool,
    },
    LettersReversed,
    Order(Order),
    BallsPassThrough {
        merge: bool,
    },
    SquareCountedAgain,
    CollectsOnlyAtRest,
    RowAndColumnSwapped,
    /// A final `else` makes a tilt of every blank. Some programs do skip the line end before the letters.
    SpacesRead {
        blank: Option<Tilt>,
        skips_line_end: bool,
    },
    PiecesKept(Kept),
    WallsKept,
    ScoreKept,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Order {
    Reading,
    ReadingBackwards,
    Input,
    BackFirst,
}

/// What one case leaves to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Kept {
    pub balls: OldBalls,
    pub squares: bool,
    pub holes: bool,
    pub grid: SharedGrid,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum OldBalls {
    Cleared,
    /// The program finds its balls by scanning the grid.
    Roll,
    /// It lists its balls afresh, and the grid only says which cells are taken.
    Block,
}

/// The pieces that share one array, where a new one overwrites an old one of another kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SharedGrid {
    None,
    SquaresAndHoles,
    All,
}

impl Variant {
    /// The roller with no switch on, which follows the rules.
    pub const RIGHT: Self = Self(Switch::Off);
}

impl Mistake {
    /// The commonest way of making it.
    pub fn variant(self) -> Variant {
        self.usual_variants()[0]
    }

    /// The ways that test data must catch.
    pub fn usual_variants(self) -> Vec<Variant> {
        let kept = |balls, squares, holes, grid| Switch::PiecesKept(Kept { balls, squares, holes, grid });
        let switches = match self {
            Self::HolesNeverFill => vec![Switch::HolesNeverFill],
            Self::BallRestsOnHole => vec![Switch::BallRestsOnHole { rolls_again: true }],
            Self::LettersReversed => vec![Switch::LettersReversed],
            Self::WrongBallOrder => [Order::Reading, Order::Input, Order::BackFirst].map(Switch::Order).into(),
            Self::BallsPassThrough => vec![Switch::BallsPassThrough { merge: false }],
            Self::SquareCountedAgain => vec![Switch::SquareCountedAgain],
            Self::CollectsOnlyAtRest => vec![Switch::CollectsOnlyAtRest],
            Self::RowAndColumnSwapped => vec![Switch::RowAndColumnSwapped],
            Self::SpacesReadAsTilts => vec![Switch::SpacesRead { blank: None, skips_line_end: false }],
            Self::StateKeptBetweenCases => vec![
                kept(OldBalls::Roll, true, true, SharedGrid::All),
                kept(OldBalls::Cleared, true, true, SharedGrid::None),
            ],
        };
        switches.into_iter().map(Variant).collect()
    }

    /// Every way that a diagnosis recognises, the usual ones first.
    pub fn variants(self) -> Vec<Variant> {
        let mut rarer = Vec::new();
        match self {
            Self::BallRestsOnHole => rarer.push(Switch::BallRestsOnHole { rolls_again: false }),
            Self::WrongBallOrder => rarer.push(Switch::Order(Order::ReadingBackwards)),
            Self::BallsPassThrough => rarer.push(Switch::BallsPassThrough { merge: true }),
            Self::SpacesReadAsTilts => {
                for blank in [None].into_iter().chain(Tilt::ALL.map(Some)) {
                    rarer.extend([false, true].map(|skips_line_end| Switch::SpacesRead { blank, skips_line_end }));
                }
            }
            Self::StateKeptBetweenCases => {
                for balls in [OldBalls::Cleared, OldBalls::Roll, OldBalls::Block] {
                    for (squares, holes) in [(true, true), (true, false), (false, true), (false, false)] {
                        let grids = [SharedGrid::None, SharedGrid::SquaresAndHoles, SharedGrid::All];
                        let keeps_any = balls != OldBalls::Cleared || squares || holes;
                        let kept = grids.map(|grid| Switch::PiecesKept(Kept { balls, squares, holes, grid }));
                        rarer.extend(kept.into_iter().filter(|_| keeps_any));
                    }
                }
                rarer.extend([Switch::WallsKept, Switch::ScoreKept]);
            }
            _ => {}
        }
        let usual = self.usual_variants();
        let rarer = rarer.into_iter().map(Variant).filter(|variant| !usual.contains(variant));
        usual.iter().copied().chain(rarer).collect()
    }
}
