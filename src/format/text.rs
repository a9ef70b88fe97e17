//! Putting users' text and figures into messages.

use std::fmt::Display;

/// `text` with nothing that a terminal or a picture would take as a command, character for character.
pub fn printable(text: &str) -> String {
    let tame = |c: char| match c {
        '\t' | '\n' | '\r' | '\u{2028}' | '\u{2029}' => ' ',
        // These reorder the text around them, or are forbidden in XML.
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}' => char::REPLACEMENT_CHARACTER,
        _ if c.is_control() => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    text.chars().map(tame).collect()
}

/// Printable `text`, cut to at most `most` characters and an ellipsis.
pub fn shortened(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => printable(&text[..end]) + "…",
        None => printable(text),
    }
}

/// "1 tilt", "2 tilts".
pub fn counted(count: usize, noun: impl Display) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// `stem.extension`, `stem-2.extension` and so on, without end. The stem is the first words of `title`,
/// in a form that any file system takes.
pub fn file_names(title: &str, extension: &str) -> impl Iterator<Item = String> {
    let words: Vec<_> = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).take(5).collect();
    let stem: String =
        if words.is_empty() { "level".into() } else { words.join("-").to_lowercase().chars().take(40).collect() };
    (1..).map(move |copy| if copy == 1 { format!("{stem}.{extension}") } else { format!("{stem}-{copy}.{extension}") })
}
