//! Snapshots of the three kinds of picture.

use quick_xml::{Reader, events::Event};
use tiltboard::{
    format::{Level, Source, judge, ron},
    look::Theme,
    picture::{Pixmap, Subject},
    rules::{Board, Piece, Size, Tilts},
};

use crate::sandbox::{Sandbox, in_project};

fn level() -> Level {
    ron::read(&Source::new("", include_str!("../fixtures/version-1.ron"))).unwrap().levels.remove(0)
}

fn subject(level: &Level) -> Subject<'_> {
    Subject { title: &level.title, ..Subject::new(&level.board, level.tilts()) }
}

/// RGBA pixels as a character for each block, which pins a picture but forgives rounding.
fn sketch(pixels: &[u8], width: usize, block: usize) -> String {
    let symbol = |x: usize, y: usize| match pixels[(y * width + x) * 4..] {
        [red, green, _, ..] if red > 150 && green < 100 => 'o',
        [red, _, blue, ..] if blue > 130 && red < 100 => '#',
        [red, ..] if red < 70 => 'x',
        [red, ..] if red < 200 => '+',
        _ => '.',
    };
    let row = |y| (block / 2..width).step_by(block / 2).map(|x| symbol(x, y)).chain(['\n']).collect::<String>();
    (block / 2..pixels.len() / 4 / width).step_by(block).map(row).collect()
}

#[test]
fn svg() {
    insta::assert_snapshot!(subject(&level()).svg());
}

#[test]
fn a_figure_has_each_digit_and_the_key() {
    let level = level();
    for order in ["NESW", "WSEN"] {
        let order = order.parse().unwrap();
        let svg = subject(&level).figure(order);
        let labels = svg.split(r#"font-weight="bold">"#).skip(1).filter_map(|rest| Some(rest.split_once("</text>")?.0));
        let text = judge::write(std::slice::from_ref(&level), judge::Layout { order, ..Default::default() });
        let digits: String = text.lines().skip(2).take(2).flat_map(str::split_whitespace).collect();
        assert_eq!(String::from_iter(labels), digits + "WSEN" + "8421");
    }
}

#[test]
fn png() {
    let picture = Pixmap::decode_png(&subject(&level()).png().unwrap()).unwrap();
    insta::assert_snapshot!(sketch(picture.data(), picture.width() as usize, 20));
}

#[test]
fn gif() {
    let (mut file, mut options) = (Vec::new(), gif::DecodeOptions::new());
    subject(&level()).write_gif(&mut file, &|_| true).unwrap();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(&file[..]).unwrap();
    let width = usize::from(decoder.width());
    let (mut screen, mut frames) = (vec![[0; 4]; width * usize::from(decoder.height())], Vec::new());
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        for (shown, &pixel) in screen[usize::from(frame.top) * width..].iter_mut().zip(frame.buffer.as_chunks::<4>().0)
        {
            *shown = if pixel[3] == 0 { *shown } else { pixel };
        }
        frames.push(sketch(screen.as_flattened(), width, 10));
    }
    insta::assert_snapshot!(format!(
        "{} frames\n{}\n{}\n{}",
        frames.len(),
        frames[0],
        frames[5],
        frames[frames.len() - 1]
    ));
}

#[test]
fn a_claim_stands_beside_the_true_score_in_either_theme() {
    let (sandbox, file) = (Sandbox::new(), in_project("tests/fixtures/version-1.ron"));
    let render = |options: &str| {
        sandbox.shell(&format!("tiltboard render '{}' {options} -o a.svg && cat a.svg", file.display())).out
    };
    let (right, wrong) = (render("--claim 2"), render("--claim 1 --dark"));
    assert!(right.contains("✓ Claimed 2, true score 2") && right.contains(&Theme::light().panel.to_string()));
    assert!(wrong.contains("✗ Claimed 1, true score 2") && wrong.contains(&Theme::dark().panel.to_string()));
    assert!(!wrong.contains(&Theme::light().panel.to_string()) && !render("").contains("Claimed"));
}

#[test]
fn a_title_stays_text() {
    let level = Level { title: "</text><script>&\u{0}\u{ffff}]]>".into(), ..level() };
    let svg = subject(&level).svg();
    let mut reader = Reader::from_str(&svg);
    for event in std::iter::repeat_with(|| reader.read_event().unwrap()).take_while(|event| *event != Event::Eof) {
        assert!(!matches!(event, Event::Start(tag) if tag.name().as_ref() == b"script"));
    }
    assert!(svg.contains("&lt;/text&gt;&lt;script&gt;&amp;\u{fffd}\u{fffd}]]&gt;"));
    assert!(subject(&level).png().is_ok());
}

#[test]
fn a_long_title_stays_within_the_picture_and_whole_in_its_name() {
    let level = Level { title: "MAMMOTH WORKSHOP: ".repeat(4), ..level() };
    assert!(subject(&level).svg().contains(&format!("<title>{}</title>", level.title)));
    let picture = Pixmap::decode_png(&subject(&level).png().unwrap()).unwrap();
    for row in picture.pixels().chunks(picture.width() as usize) {
        assert!(row[..16].iter().chain(&row[row.len() - 16..]).all(|&pixel| pixel == picture.pixels()[0]));
    }
}

/// With no font for them, any two characters are drawn as the same empty box.
#[test]
#[ignore = "needs fonts for Chinese and Thai"]
fn a_title_is_drawn_with_the_fonts_of_the_system() {
    let png = |title: &str| subject(&Level { title: title.into(), ..level() }).png().unwrap();
    let mixed = png("迷宮 ★ שלום สวัสดี");
    assert!(mixed != png("傾斜 ★ שלום สวัสดี") && mixed != png("迷宮 ★ שלום สวัสยี"));
}

#[test]
fn a_crowd_of_balls_crossing_an_open_board_makes_a_small_gif() {
    let (mut board, mut file) = (Board::blank(Size::clamped(10, 10)), Vec::new());
    board.size().cells().take(60).for_each(|cell| board.put(cell, Some(Piece::Ball)));
    let tilts: Tilts = "NS".repeat(15).parse().unwrap();
    Subject::new(&board, &tilts).write_gif(&mut file, &|_| true).unwrap();
    assert!(file.len() < 2_000_000, "{} bytes", file.len());
}
