//! Reading every version of a format, by bringing its text up to the newest.

use std::borrow::Cow;

use serde::Deserialize;

use super::ron::dialect;

/// Turns the text of one version into that of the next. None if the text is not what its version says.
pub type Migration = fn(&str) -> Option<String>;

/// The history of a format whose files are RON with a `version` field, from 1 up.
#[derive(Clone, Copy, Debug)]
pub struct Versions(pub &'static [Migration]);

/// Why a text cannot be brought up to the newest version.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VersionError {
    /// A later Tiltboard wrote it.
    Newer,
    /// It names no version, or is not what that version should be.
    Damaged,
}

/// All that can be assumed of a file from any version.
#[derive(Deserialize)]
struct Stamp {
    version: u32,
}

impl Versions {
    /// The version that is written.
    pub const fn newest(self) -> u32 {
        self.0.len() as u32 + 1
    }

    /// `text` as the newest version would have it.
    pub fn upgraded(self, text: &str) -> Result<Cow<'_, str>, VersionError> {
        let Stamp { version } = dialect().from_str(text).map_err(|_| VersionError::Damaged)?;
        let first = version.checked_sub(1).ok_or(VersionError::Damaged)?;
        let steps = self.0.get(first as usize..).ok_or(VersionError::Newer)?;
        steps
            .iter()
            .try_fold(text.into(), |text: Cow<str>, step| step(&text).map(Cow::Owned).ok_or(VersionError::Damaged))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const THREE: Versions = Versions(&[
        |text| Some(text.replace("1, colour", "2, color")),
        |text| text.contains("color").then(|| text.replace("2, color", "3, tint")),
    ]);

    #[test]
    fn each_old_version_goes_through_the_steps_after_it() {
        for old in ["(version: 1, colour: Red)", "(version: 2, color: Red)", "(version: 3, tint: Red)"] {
            assert_eq!(THREE.upgraded(old), Ok("(version: 3, tint: Red)".into()));
        }
    }

    #[test]
    fn only_a_version_past_the_last_step_is_newer() {
        assert_eq!(THREE.upgraded("(version: 4, hue: [1, 2])"), Err(VersionError::Newer));
        for damaged in ["(version: 0)", "(version: 2, shade: Red)", "(vers"] {
            assert_eq!(THREE.upgraded(damaged), Err(VersionError::Damaged));
        }
    }
}
