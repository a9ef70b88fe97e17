//! The game, with no window, file, thread or clock of its own. A host starts it with [`start`], gives it
//! each [`Input`](host::Input) with [`give`], shows its [`View`](ui::View), and carries out its
//! [`Requests`](host::Requests).
//!
//! Each module uses only those before it: `step`, `screen`, `goal`, `words`, [`host`], `saves`, [`ui`],
//! [`stage`], `packs`, `showing`, `route`, `address`, `visited`, `documents`, `prompts`, `closing`, `screens`, `entry`.

mod address;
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
mod showing;
pub mod stage;
mod step;
#[cfg(test)]
mod tests;
pub mod ui;
mod visited;
mod words;

pub use documents::EditorDocument;
pub use entry::{Opening, give, has_work_at_risk, is_ready, start};
pub use packs::{Current, OpenPack};
pub use step::GameSystems;
