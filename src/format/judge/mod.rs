//! Judge text, the input format of the contest problem "Tilt The Board".

mod blame;
mod case;
mod order;
mod packed;
mod read;
mod scanner;
mod write;

pub use order::WallOrder;
pub use packed::Packed;
pub use read::{Case, read};
pub(crate) use scanner::{body_start, is_separator};
pub(super) use write::write_case;
pub use write::{Layout, losses, write};
