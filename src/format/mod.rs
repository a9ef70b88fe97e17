//! Judge text and RON: reading with errors that know their place, and writing whole files.

pub mod answers;
pub mod campaign;
pub mod code;
mod diagrams;
mod document;
mod editable;
mod error;
pub mod judge;
mod level;
#[cfg(not(target_family = "wasm"))]
mod output;
mod pairing;
pub mod ron;
mod source;
mod text;
mod version;

pub use document::{Contents, Document, Format, Levels};
pub use editable::{EditablePack, Entry};
pub use error::{Diagnostic, Fault, ReadError};
pub use level::{Level, Pack, Recording};
#[cfg(not(target_family = "wasm"))]
pub use output::{WriteError, unused_name, write_file};
pub use pairing::is_input;
pub use source::Source;
pub use text::{counted, file_names, printable, shortened};
pub use version::{Migration, VersionError, Versions};
