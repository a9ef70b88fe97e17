//! The game, with no window, file, thread or clock of its own. A host starts it with [`start`], gives it
//! each [`Input`](host::Input) with [`give`], shows its [`View`](ui::View), and carries out its
//! [`Requests`](host::Requests).
//!
//! Each module uses only those before it: `step`, `screen`, `goal`, `words`, [`host`], `saves`, [`ui`],
//! [`stage`], `packs`, `route`, `documents`, `prompts`, `closing`, `screens`, `entry`.

mod closing;
mod documents;
mod entry;
mod goal;
pub mod host;
mod packs;
mod prompts;
mod route;
mod saves;
mod screen;
mod screens;
pub mod stage;
mod step;
#[cfg(test)]
mod tests;
pub mod ui;
mod words;

pub use documents::EditorDocument;
pub use entry::{Opening, give, is_ready, start};
pub use packs::{Current, OpenPack};
pub use step::GameSystems;
