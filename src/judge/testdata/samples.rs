//! The samples: small enough to follow by hand, each case showing one rule.

use crate::{format::Level, rules::Board};

/// Each file's name, and its boards with their tilts.
const FILES: [(&str, &[(&str, &str)]); 3] = [
    (
        "rolling",
        // N rolls the ball south, over one square and onto another. The wall keeps it from the third.
        &[(
            "+---+---+---+
             | o         |
             +   +   +   +
             | #         |
             +   +   +   +
             | #     | # |
             +---+---+---+",
            "NW",
        )],
    ),
    (
        "several-balls",
        &[
            // The second ball stops behind the first, so each goes down a column of its own.
            (
                "+---+---+---+
                 | o   o     |
                 +   +   +   +
                 |     #     |
                 +   +   +   +
                 | #       # |
                 +---+---+---+",
                "WN",
            ),
            // A square counts once.
            (
                "+---+---+
                 | o   # |
                 +   +   +
                 | #     |
                 +---+---+",
                "WEW",
            ),
        ],
    ),
    (
        "holes",
        &[
            // A ball that falls in is gone.
            (
                "+---+---+---+
                 | o   x   # |
                 +   +   +   +
                 |     #     |
                 +   +   +   +
                 |           |
                 +---+---+---+",
                "WN",
            ),
            // The next ball rolls over the filled hole.
            (
                "+---+---+---+---+
                 | o   o   x   # |
                 +   +   +   +   +
                 |               |
                 +   +   +   +---+
                 |             # |
                 +   +   +   +   +
                 |     #         |
                 +---+---+---+---+",
                "WN",
            ),
        ],
    ),
];

pub(super) fn files() -> [(&'static str, Vec<Level>); 3] {
    let case = |&(board, tilts): &(&str, &str)| {
        let board: Board = board.parse().expect("the samples are valid");
        Level::from(board).recorded(tilts.parse().expect("the samples are valid"))
    };
    FILES.map(|(name, cases)| (name, cases.iter().map(case).collect()))
}
