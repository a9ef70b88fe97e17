//! The vocabulary of the game and its one rolling rule, with no engine and no files.

mod board;
mod cell;
mod cells;
mod diagram;
mod maze;
mod position;
mod side;
mod size;
mod symmetry;
mod tilt;

pub use board::Board;
pub use cell::Cell;
pub use cells::Cells;
pub use diagram::DiagramError;
pub use maze::{Maze, WallFault};
pub use position::{Piece, Position, Step, Trail};
pub use side::Side;
pub use size::Size;
pub use symmetry::Symmetry;
pub use tilt::{NotATilt, Tilt, Tilts};
