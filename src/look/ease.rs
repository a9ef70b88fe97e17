//! How pieces leave the board. Each curve takes the part of its duration that has passed.

/// Seconds, at natural pace, that a collected square takes to go.
pub const POP_SECONDS: f32 = 0.24;
/// Seconds, at natural pace, that a ball takes to sink.
pub const SINK_SECONDS: f32 = 0.36;

/// The size of a collected square: it swells, then vanishes.
pub fn pop(part: f32) -> f32 {
    (1.0 - part) * (1.0 + 3.2 * part)
}

/// The size of a sinking ball.
pub fn sink(part: f32) -> f32 {
    1.0 - part * part
}

/// Fast at first, and gently to 1.
pub fn out(part: f32) -> f32 {
    1.0 - (1.0 - part.clamp(0.0, 1.0)).powi(3)
}
