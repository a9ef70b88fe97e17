//! For contestants and problem setters: verifying claims, checking test data and stress-testing programs.

pub mod check;
pub mod stress;
pub mod verify;
