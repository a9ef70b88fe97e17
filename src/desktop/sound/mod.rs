//! The way to the loudspeaker. Each platform's `Speaker` has `play`, and keeps `Host::has_sound` true.

#[cfg(any(feature = "sound", windows, target_os = "macos"))]
mod native;
#[cfg(not(any(feature = "sound", windows, target_os = "macos")))]
mod pulse;

#[cfg(any(feature = "sound", windows, target_os = "macos"))]
pub(super) use native::{Speaker, plugin};
#[cfg(not(any(feature = "sound", windows, target_os = "macos")))]
pub(super) use pulse::{Speaker, plugin};
