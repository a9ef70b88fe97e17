//! Judge text, the input format of the contest problem "Tilt The Board".

mod blame;
mod case;
mod closing;
pub(crate) mod lines;
mod order;
mod packed;
mod read;
mod scanner;
mod write;

pub use order::WallOrder;
pub use packed::Packed;
pub use read::{Case, Reading, read};
pub(crate) use write::write_case;
pub use write::{Layout, Losses, losses, write, write_arranged, write_each};
