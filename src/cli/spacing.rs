//! The `--packed` option.

use clap::ValueEnum;

use crate::format::judge::Packed;

#[derive(clap::Args, Clone, Copy)]
pub(super) struct Spacing {
    /// Run hex digits and letters together, or only one of the two
    #[arg(long, value_name = "WHICH", num_args = 0..=1, require_equals = true, default_missing_value = "both")]
    packed: Option<Which>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Which {
    Both,
    Digits,
    Tilts,
}

impl Spacing {
    pub fn packed(self) -> Packed {
        let covers = |kind| self.packed.is_some_and(|which| which == kind || which == Which::Both);
        Packed { digits: covers(Which::Digits), tilts: covers(Which::Tilts) }
    }
}

/// What to add to a command to ask for `packed`.
pub(super) fn option(packed: Packed) -> &'static str {
    match (packed.digits, packed.tilts) {
        (false, false) => "",
        (true, true) => " --packed",
        (true, false) => " --packed=digits",
        (false, true) => " --packed=tilts",
    }
}
