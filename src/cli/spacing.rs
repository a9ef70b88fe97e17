//! The `--packed` and `--order` options.

use clap::ValueEnum;

use crate::format::judge::{Layout, Packed, WallOrder};

/// How to write new cases.
#[derive(clap::Args, Clone, Copy)]
pub(super) struct LayoutOptions {
    /// The sides of the bits 8, 4, 2 and 1
    #[arg(long, default_value_t, value_name = "NESW")]
    order: WallOrder,
    #[command(flatten)]
    spacing: Spacing,
}

impl LayoutOptions {
    pub fn layout(self) -> Layout {
        Layout { order: self.order, packed: self.spacing.packed() }
    }
}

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
