//! For contestants and problem setters: test data, verifying claims, and testing and grading programs.

pub mod check;
#[cfg(not(target_family = "wasm"))]
pub mod files;
#[cfg(not(target_family = "wasm"))]
pub mod grade;
pub mod habits;
pub mod mistakes;
#[cfg(not(target_family = "wasm"))]
pub mod program;
#[cfg(not(target_family = "wasm"))]
pub mod stress;
pub mod testdata;
pub mod verify;
