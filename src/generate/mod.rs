//! New puzzles, how hard a board is, and random judge cases. A seed gives the same ones on every machine.

mod analysis;
mod candidate;
mod case;
mod change;
mod clearing;
mod daily;
mod difficulty;
mod grade;
mod player;
mod positions;
mod puzzle;
mod quality;
mod random;
mod random_keys;
mod rating;
mod search;

pub use analysis::Analysis;
pub use case::{lone_ball_case, tricky_case};
pub use daily::{daily_grade, daily_puzzle};
pub use difficulty::{Difficulty, rate};
pub use grade::{Grade, NoPuzzle};
pub use puzzle::{Recipe, RecipeError, puzzle};
pub use random::{Random, random_walls, seeded};
pub use random_keys::random_key_share;
pub use rating::Rating;
