//! Any bytes are refused with a printable message, or give a pack that survives being edited and written again.

#![no_main]

use tiltboard::format::{EditablePack, Source, ron};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let again = |text| ron::read(&Source::new("again.ron", text));
    match EditablePack::parse(&Source::new("fuzz.ron", bytes)) {
        Ok(mut editable) => {
            assert_eq!(again(ron::write(&editable.pack())), Ok(editable.pack()));
            editable.title.push('!');
            editable.entries.reverse();
            editable.entries.iter_mut().step_by(2).for_each(|entry| entry.level_mut().note.push('!'));
            assert_eq!(again(editable.text()), Ok(editable.pack()));
        }
        Err(error) => assert!(error.to_string().chars().all(|c| c == '\n' || !c.is_control())),
    }
});
