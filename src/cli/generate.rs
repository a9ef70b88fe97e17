//! `tiltboard generate`

use std::{num::NonZeroU16, ops::RangeInclusive, path::PathBuf};

use rand::RngExt;

use super::{Status, output, parallel};
use crate::{
    format::{Format, Level, Pack},
    generate::{Recipe, puzzle, seeded},
    rules::Size,
};

/// Make new puzzles with a proved par
#[derive(clap::Args)]
pub(super) struct Generate {
    /// The same seed gives the same puzzles [default: a random one, named in the pack's title]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many puzzles to make
    #[arg(long, default_value = "1", value_name = "N")]
    count: NonZeroU16,
    /// Rows and columns
    #[arg(long, default_value_t = 8, value_name = "S", value_parser = clap::value_parser!(u8).range(2..=16))]
    size: u8,
    /// Balls on the board [default: 2, or 1 on boards under 4 × 4]
    #[arg(long, value_name = "N")]
    balls: Option<usize>,
    /// Squares on the board [default: the size, less 2]
    #[arg(long, value_name = "M")]
    squares: Option<usize>,
    /// Holes in the board [default: 1, or 0 on boards under 4 × 4]
    #[arg(long, value_name = "K")]
    holes: Option<usize>,
    /// The range of par, ends included, or one number [default: from the size to three times it]
    #[arg(long, value_name = "MIN..MAX", value_parser = range)]
    par: Option<RangeInclusive<usize>>,
    /// Write to this file instead of standard output: judge text for .in or .txt, or else RON
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
}

fn range(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let (least, most) = text.split_once("..").unwrap_or((text, text));
    match (least.parse(), most.trim_start_matches('=').parse()) {
        (Ok(least), Ok(most)) if least <= most => Ok(least..=most),
        _ => Err("give a range such as 10..20, with the smaller number first"),
    }
}

impl Generate {
    pub fn run(self) -> anyhow::Result<Status> {
        let format = output::format_for(self.output.as_deref())?.unwrap_or(Format::Ron);
        let usual = Recipe::usual(Size::clamped(self.size.into(), self.size.into()));
        let recipe = Recipe {
            size: usual.size,
            balls: self.balls.unwrap_or(usual.balls),
            squares: self.squares.unwrap_or(usual.squares),
            holes: self.holes.unwrap_or(usual.holes),
            par: self.par.unwrap_or(usual.par),
        };
        let seed = self.seed.unwrap_or_else(|| rand::random::<u32>().into());
        let seeds: Vec<u64> = seeded(seed).random_iter().take(self.count.get().into()).collect();
        let mut pack = Pack { title: format!("Seed {seed}"), levels: Vec::new() };
        let make =
            |index: usize, is_cancelled: &dyn Fn() -> bool| puzzle(&recipe, &mut seeded(seeds[index]), is_cancelled);
        parallel::in_order("generating", seeds.len(), parallel::threads(seeds.len()), make, |level| {
            pack.levels.push(Level { title: format!("Puzzle {}", pack.levels.len() + 1), ..level? });
            Ok(())
        })?;
        output::deliver(self.output.as_deref(), output::written(&pack, format, Default::default()).as_bytes())
    }
}
