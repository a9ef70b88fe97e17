//! The game's host in a browser: HTML, WebGL 2, storage, history, workers and sound. It decides nothing.
//!
//! What a browser does only through promises is left to the scripts in `web/glue`.

mod audio;
mod board;
mod events;
mod glue;
mod history;
mod html;
mod page;
mod storage;
mod style;
mod worker;

pub use events::run_page;
pub use worker::run_worker;
