//! The game's host on a desktop: a window, a folder of saves, threads, dialogs and sound. It decides nothing.

mod blit;
mod events;
mod field;
mod folder;
mod gamepad;
mod material;
mod nodes;
mod paint;
mod paths;
mod pointer;
mod requests;
mod sound;
mod threads;
mod window;

pub use folder::SaveFolder;
pub use paths::file_name;
pub use window::run;
