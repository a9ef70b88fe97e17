//! A file's text, with the name to blame.

use std::{
    borrow::Cow,
    fs::File,
    io::{self, Read},
    path::Path,
    sync::{Mutex, PoisonError},
};

use super::{
    Diagnostic, Fault, Format, ReadError, code,
    diagrams::has_case_header,
    judge::lines::{CTRL_Z, filled_lines, is_separator},
    printable, ron,
};

/// The decoded text of one input.
#[derive(Debug)]
pub struct Source {
    name: String,
    text: String,
    has_byte_order_mark: bool,
    is_damaged: bool,
    /// The bytes, if they are neither UTF-8 nor UTF-16.
    undecoded: Vec<u8>,
    /// Whether it held level codes. Good ones have become RON.
    codes: Option<Result<(), Fault>>,
    /// The offset, line and column of the last place looked up, from 0. Faults come in order,
    /// so going on from there keeps a report of many faults linear.
    last_place: Mutex<(usize, usize, usize)>,
}

impl Source {
    /// The longest input that is read.
    pub const MOST_BYTES: usize = 256 << 20;

    /// Reads the file at `path`, or standard input for `-`. A level code or a link stands for itself.
    pub fn read(path: &Path) -> Result<Self, ReadError> {
        if let Some(code) = code::in_place_of(path) {
            return Ok(Self::new("<code>", code));
        }
        let name = if path == "-" { "<stdin>".into() } else { printable(&path.to_string_lossy()) };
        match read_within_limit(path) {
            Ok(Some(bytes)) => Self::of_file(&name, bytes),
            Ok(None) => Err(ReadError::TooLong(name)),
            Err(cause) => Err(ReadError::Unreadable { name, cause }),
        }
    }

    /// As [`Source::new`], for a file that somebody chose, which may be an archive or too long.
    pub fn of_file(name: &str, bytes: Vec<u8>) -> Result<Self, ReadError> {
        match bytes {
            _ if is_archive(&bytes) => Err(ReadError::Archive(printable(name))),
            _ if bytes.len() > Self::MOST_BYTES => Err(ReadError::TooLong(printable(name))),
            _ => Ok(Self::new(name, bytes)),
        }
    }

    /// Decodes `bytes`: UTF-8, or what their byte-order mark says.
    pub fn new(name: &str, bytes: impl Into<Vec<u8>>) -> Self {
        let mut bytes = bytes.into();
        let has_byte_order_mark = encoding_rs::Encoding::for_bom(&bytes).is_some();
        let (decoded, encoding, is_damaged) = decode(&bytes);
        let (text, undecoded) = match decoded {
            Cow::Owned(text) => (text, if encoding == encoding_rs::UTF_8 { bytes } else { Vec::new() }),
            // The bytes are the text already; keeping them saves a second copy of a large file.
            Cow::Borrowed(text) => {
                bytes.drain(..bytes.len() - text.len());
                (String::from_utf8(bytes).expect("the decoder borrows only valid UTF-8"), Vec::new())
            }
        };
        let text = unwrapped_ron(&text).unwrap_or(text);
        let (text, codes) = match codes_as_ron(&text).filter(|_| !is_damaged) {
            Some(Ok(ron)) => (ron, Some(Ok(()))),
            other => (text, other.map(|damaged| damaged.map(drop))),
        };
        Self {
            name: printable(name),
            text,
            has_byte_order_mark,
            is_damaged,
            undecoded,
            codes,
            last_place: Mutex::default(),
        }
    }

    /// Whether the input was level codes.
    pub fn is_code(&self) -> bool {
        self.codes.is_some()
    }

    pub(super) fn code_fault(&self) -> Option<Fault> {
        self.codes.clone()?.err()
    }

    /// The name, safe to print.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The text, without a byte-order mark.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Whether the bytes began with a byte-order mark.
    pub fn has_byte_order_mark(&self) -> bool {
        self.has_byte_order_mark
    }

    /// Where decoding first had to replace bytes.
    pub fn first_damage(&self) -> Option<usize> {
        self.is_damaged.then(|| self.text.find(char::REPLACEMENT_CHARACTER)).flatten()
    }

    /// Whether this is a program or the like, which no encoding makes text.
    pub fn is_binary(&self) -> bool {
        self.is_damaged && self.text.contains('\0')
    }

    /// The bytes behind each U+FFFD of the text, in order, if any are in another encoding.
    pub(super) fn replaced_bytes(&self) -> impl Iterator<Item = &[u8]> {
        self.undecoded.utf8_chunks().flat_map(|chunk| {
            let typed = chunk.valid().matches(char::REPLACEMENT_CHARACTER).map(str::as_bytes);
            typed.chain(Some(chunk.invalid()).filter(|bytes| !bytes.is_empty()))
        })
    }

    /// RON for a name that ends in `.ron` or text that starts as RON does; otherwise judge text.
    pub fn format(&self) -> Format {
        if self.is_code() || starts_as_ron(self.text.trim_start()) {
            Format::Ron
        } else {
            Format::of_name(Path::new(&self.name))
        }
    }

    /// The line and column of a byte offset, both from 1, under any kind of line end.
    pub fn line_and_column(&self, offset: usize) -> (usize, usize) {
        let (bytes, offset) = (self.text.as_bytes(), self.text.floor_char_boundary(offset));
        let mut last_place = self.last_place.lock().unwrap_or_else(PoisonError::into_inner);
        let (from, lines, columns) = Some(*last_place).filter(|last| last.0 <= offset).unwrap_or_default();
        let ends_line = |&at: &usize| bytes[at] == b'\n' || (bytes[at] == b'\r' && bytes.get(at + 1) != Some(&b'\n'));
        let lines = lines + (from..offset).filter(ends_line).count();
        let columns = match self.text[from..offset].rsplit_once(['\n', '\r']) {
            Some((_, line)) => line.chars().count(),
            None => columns + self.text[from..offset].chars().count(),
        };
        *last_place = (offset, lines, columns);
        (lines + 1, columns + 1)
    }

    /// Places a fault in this file.
    pub fn locate(&self, fault: Fault) -> Diagnostic {
        Diagnostic::new(self, &fault)
    }
}

#[cfg(not(target_family = "wasm"))]
fn decode(bytes: &[u8]) -> (Cow<'_, str>, &'static encoding_rs::Encoding, bool) {
    encoding_rs::UTF_8.decode(bytes)
}

/// That decoder's tables would be a tenth of the page's download, so there the browser reads UTF-16 for us.
#[cfg(target_family = "wasm")]
fn decode(bytes: &[u8]) -> (Cow<'_, str>, &'static encoding_rs::Encoding, bool) {
    let text = String::from_utf8_lossy(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes));
    let is_damaged = matches!(text, Cow::Owned(_));
    (text, encoding_rs::UTF_8, is_damaged)
}

fn starts_as_ron(text: &str) -> bool {
    text.starts_with(['(', '/']) || text.starts_with("#!")
}

/// The levels of the codes in `text` as RON, with any other lines as its comments.
/// A code within RON, or in the heading of judge text, is only a remark.
fn codes_as_ron(text: &str) -> Option<Result<String, Fault>> {
    let opening = &text[..text.floor_char_boundary(4096)];
    let start = code::find(opening)?;
    let is_ron = starts_as_ron(text.trim_start()) && opening.contains("version");
    if is_ron || has_case_header(&text[start..]) {
        return None;
    }
    Some(code::read(text).map(|(pack, places)| {
        let is_other = |&(at, line): &(usize, &str)| {
            places.get(places.partition_point(|code| code.end <= at)).is_none_or(|code| at + line.len() <= code.start)
        };
        let comments = filled_lines(text).filter(is_other).flat_map(|(_, line)| ["// ", line, "\n"]);
        String::from_iter(comments) + &ron::write(&pack)
    }))
}

/// RON as a chat or DOS leaves it, with its fences made comments and without what RON has no room for.
fn unwrapped_ron(text: &str) -> Option<String> {
    const FENCE: &str = "```";
    let start = text.trim_start_matches(is_separator);
    let is_fenced = start.starts_with(FENCE) && filled_lines(start).nth(1).is_some_and(|(_, line)| starts_as_ron(line));
    let is_marked = starts_as_ron(start) && (text.ends_with(CTRL_Z) || start.len() != text.trim_start().len());
    let unfenced = |line: &str| if line.starts_with(FENCE) { format!("// {line}") } else { line.into() };
    (is_fenced || is_marked)
        .then(|| start.trim_end_matches(CTRL_Z).split_inclusive(['\n', '\r']).map(unfenced).collect())
}

/// Whether `bytes` start as a zip, gzip, 7z or RAR file does.
fn is_archive(bytes: &[u8]) -> bool {
    [&b"PK\x03\x04"[..], b"PK\x05\x06", b"\x1f\x8b", b"7z\xbc\xaf", b"Rar!\x1a"]
        .iter()
        .any(|mark| bytes.starts_with(mark))
}

/// The bytes at `path`, or none if there are too many.
fn read_within_limit(path: &Path) -> io::Result<Option<Vec<u8>>> {
    let most = Source::MOST_BYTES as u64;
    let mut bytes = Vec::new();
    if path == "-" {
        io::stdin().lock().take(most + 1).read_to_end(&mut bytes)?;
    } else {
        let file = File::open(path)?;
        let length = file.metadata()?.len();
        if length > most {
            return Ok(None);
        }
        bytes.reserve_exact(length as usize);
        file.take(most + 1).read_to_end(&mut bytes)?;
    }
    Ok((bytes.len() <= Source::MOST_BYTES).then_some(bytes))
}
