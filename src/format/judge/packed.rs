//! Which symbols run together, with no spaces. A contest program may count on either.

use std::fmt;

/// The spacing of judge text. Usually nothing is packed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Packed {
    /// Whether each row of hex digits is one word.
    pub digits: bool,
    /// Whether a case's tilts are one word.
    pub tilts: bool,
}

impl Packed {
    /// Every spacing, the commonest first.
    pub const ALL: [Self; 4] = [
        Self { digits: false, tilts: false },
        Self { digits: true, tilts: true },
        Self { digits: false, tilts: true },
        Self { digits: true, tilts: false },
    ];
}

impl fmt::Display for Packed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [digits, tilts] = [self.digits, self.tilts].map(|is_packed| if is_packed { "packed" } else { "spaced" });
        if digits == tilts { write!(f, "{digits} digits") } else { write!(f, "{digits} digits and {tilts} tilts") }
    }
}
