//! Any bytes are refused with a printable message, or give a pack that survives being written again.

#![no_main]

use tiltboard::format::{Source, ron};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match ron::read(&Source::new("fuzz.ron", bytes)) {
        Ok(pack) => assert_eq!(ron::read(&Source::new("again.ron", ron::write(&pack))), Ok(pack)),
        Err(error) => assert!(error.to_string().chars().all(|c| c == '\n' || !c.is_control())),
    }
});
