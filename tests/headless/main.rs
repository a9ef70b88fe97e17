//! Everything that needs no window, as one program so that it links once.

mod campaign;
mod codes;
mod commands;
#[cfg(unix)]
mod docs;
mod editable;
mod generator;
#[cfg(unix)]
mod grade;
mod judge_text;
mod mistakes;
mod pictures;
#[cfg(unix)]
mod programs;
mod random;
mod rolling;
mod ron_files;
mod sandbox;
mod simulation;
mod solver;
#[cfg(unix)]
mod stress;
mod testdata;
mod typed;
