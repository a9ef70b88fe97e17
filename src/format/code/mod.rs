//! Level codes: a level, a recording or a small pack as one word that survives chat and mail.

mod bits;

use std::{ops::Range, path::Path};

use self::bits::{Reader, Writer, spelled, value_of};
use super::{Fault, Level, Pack, Recording};
use crate::rules::{Board, Cell, Piece, Side, Size, Tilt};

const PREFIX: &str = "tilt";
/// The digit after the prefix. A change to the layout takes the next, and [`read_one`] goes on reading this one.
const VERSION: char = '1';
/// Seven letters hold the CRC-32 of all the letters before them.
const CHECKSUM_BITS: u32 = 35;

/// The most characters that a code may have.
pub const MOST_CHARACTERS: usize = 500_000;

/// A pack has no code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a code holds at most {MOST_CHARACTERS} characters, and this would take more; share one level, or the file")]
pub struct TooLong;

/// The code of `pack`.
pub fn write(pack: &Pack) -> Result<String, TooLong> {
    // What cannot fit is refused before the work of spelling it out.
    let least_bits = |level: &Level| {
        8 * (level.title.len() + level.note.len()) + 2 * (level.board.size().area().len() + level.tilts().len()) + 12
    };
    if 8 * pack.title.len() + pack.levels.iter().map(least_bits).sum::<usize>() > 5 * MOST_CHARACTERS {
        return Err(TooLong);
    }
    let mut out = Writer::default();
    out.text(&pack.title);
    for level in &pack.levels {
        out.bit(true);
        write_level(&mut out, level);
    }
    out.bit(false);
    out.pad();
    out.bits(crc32fast::hash(&out.values).into(), CHECKSUM_BITS);
    Some(format!("{PREFIX}{VERSION}{}", spelled(&out.values)))
        .filter(|code| code.len() <= MOST_CHARACTERS)
        .ok_or(TooLong)
}

/// The address that opens `code` on a site. Anything after a `#` of the site's own is dropped.
pub fn link(site: &str, code: &str) -> String {
    format!("{}#{code}", site.split('#').next().unwrap_or_default())
}

/// Each inner edge once, in reading order.
fn edges(size: Size) -> impl Iterator<Item = (Cell, Side)> {
    let all = size.cells().flat_map(|cell| [(cell, Side::East), (cell, Side::South)]);
    all.filter(move |&(cell, side)| !size.border(side).contains(cell))
}

fn write_level(out: &mut Writer, Level { title, note, board, recording }: &Level) {
    out.text(title);
    out.text(note);
    [board.size().rows(), board.size().columns()].into_iter().for_each(|side| out.bits(side as u64 - 1, 4));
    edges(board.size()).for_each(|(cell, side)| out.bit(board.maze().has_wall(cell, side)));
    board.size().cells().for_each(|cell| out.bits(board.start().piece_at(cell).map_or(0, |piece| piece as u64 + 1), 2));
    out.bit(recording.is_some());
    if let Some(Recording { tilts, score }) = recording {
        out.number(tilts.len() as u64);
        tilts.iter().for_each(|tilt| out.bits(tilt.raised as u64, 2));
        out.bit(score.is_some());
        score.iter().for_each(|&claim| out.number(claim as u64));
    }
}

fn read_level(bits: &mut Reader<impl Iterator<Item = u8>>) -> Option<Level> {
    let (title, note) = (bits.text()?, bits.text()?);
    let size = Size::clamped(bits.bits(4)? as usize + 1, bits.bits(4)? as usize + 1);
    let (mut board, mut recording) = (Board::blank(size), None);
    for (cell, side) in edges(size) {
        board.set_wall(cell, side, bits.bit()?);
    }
    for cell in size.cells() {
        board.put(cell, bits.bits(2)?.checked_sub(1).map(|piece| Piece::ALL[piece as usize]));
    }
    if bits.bit()? {
        let tilts = (0..bits.number()?).map(|_| Some(Tilt::ALL[bits.bits(2)? as usize])).collect::<Option<_>>()?;
        let score = if bits.bit()? { Some(bits.number()?.try_into().unwrap_or(usize::MAX)) } else { None };
        recording = Some(Recording { tilts, score });
    }
    Some(Level { title, note, board, recording })
}

/// Where the first code in `text` starts.
pub fn find(text: &str) -> Option<usize> {
    let is_code = |&start: &usize| {
        let word = &text.as_bytes()[start..];
        let is_word_start = !text[..start].ends_with(char::is_alphanumeric);
        word.get(..PREFIX.len() + 9).is_some_and(|word| {
            let (prefix, rest) = word.split_at(PREFIX.len());
            let goes_on = rest[0].is_ascii_digit() && rest.iter().all(u8::is_ascii_alphanumeric);
            is_word_start && goes_on && prefix.eq_ignore_ascii_case(PREFIX.as_bytes())
        })
    };
    text.match_indices(['t', 'T']).map(|(start, _)| start).find(is_code)
}

/// The code or link that an argument is, unless it is a file or reads like a path.
pub fn in_place_of(path: &Path) -> Option<&str> {
    let text = path.to_str()?;
    let (before, code) = text.split_at(find(text)?);
    let is_path = before.ends_with(['/', '\\'])
        || (!before.ends_with('#') && code.trim_end_matches('.').contains(['/', '\\', '.']));
    (!is_path && !path.exists()).then_some(text)
}

/// The levels of every code in `text`, with where each code stands. The pack has the first title.
pub fn read(text: &str) -> Result<(Pack, Vec<Range<usize>>), Fault> {
    let (mut all, mut places, mut end) = (Pack::default(), Vec::new(), 0);
    while let Some(start) = find(&text[end..]).map(|within| end + within) {
        // Mail adds line ends and quoting marks.
        if text.len() > 2 * MOST_CHARACTERS {
            return Err(Fault::new(start, format!("a code holds at most {MOST_CHARACTERS} characters")));
        }
        let (pack, length) = read_one(&text[start..]).map_err(|cause| Fault::new(start, cause))?;
        all.title = if all.title.is_empty() { pack.title } else { all.title };
        all.levels.extend(pack.levels);
        end = start + length;
        places.push(start..end);
    }
    Ok((all, places))
}

/// The code that `text` starts with, and its length. Its own bits say where it ends.
fn read_one(text: &str) -> Result<(Pack, usize), &'static str> {
    let mut end = PREFIX.len() + 1;
    if !text[..end].ends_with(VERSION) {
        return Err("this code is from a newer Tiltboard, or mistyped; upgrade to open it");
    }
    let is_gap = |c: char| c.is_whitespace() || matches!(c, '>' | '\u{200b}' | '\u{ad}');
    let letters = text.char_indices().skip(end).filter(|&(_, c)| !is_gap(c));
    let mut bits = Reader::new(letters.map_while(|(at, c)| value_of(c).inspect(|_| end = at + 1)));
    let mut read = || {
        let mut pack = Pack { title: bits.text()?, levels: Vec::new() };
        while bits.bit()? {
            pack.levels.push(read_level(&mut bits)?);
        }
        bits.skip_padding();
        let checksum = crc32fast::hash(&bits.values);
        (bits.bits(CHECKSUM_BITS)? == u64::from(checksum)).then_some(pack)
    };
    let pack = read().ok_or("this code is cut short or mistyped; copy the whole of it again")?;
    Ok((pack, end))
}
