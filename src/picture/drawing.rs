//! The parts of a picture as SVG, in cells: the empty board, a sprite for each piece, and the caption.

use std::ops::RangeInclusive;

use quick_xml::escape::escape;
use unicode_width::UnicodeWidthChar;

use super::{Subject, paths, raster};
use crate::{
    format::{counted, printable, shortened},
    look::{
        Theme,
        shape::{self, BALL, HOLE, RIM, SQUARE, SQUARE_CORNER, WALL},
    },
    rules::{Board, Piece, Position},
};

/// Pixels between the rim and the picture's edge, and the height of a line of the caption.
const MARGIN: f32 = 12.0;
const LINE: f32 = 24.0;
const TITLE_FONT: RangeInclusive<f32> = 11.0..=15.0;
/// Room for the caption under the narrowest board.
const LEAST_WIDTH: f32 = 300.0;

/// Something drawn about a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Sprite {
    Piece(Piece),
    /// A ball in flat colours, which takes far fewer bytes of a GIF.
    MatteBall,
    Filled,
}

pub(super) struct Drawing<'a> {
    pub subject: Subject<'a>,
    /// Pixels to a cell. It is whole, and so is the origin, to keep edges crisp.
    pub cell: f32,
    is_bare: bool,
}

impl<'a> Drawing<'a> {
    pub fn new(subject: Subject<'a>) -> Self {
        let cell = match subject.board.size().longer_side() {
            ..=6 => 60.0,
            7..=8 => 48.0,
            9..=12 => 38.0,
            _ => 32.0,
        };
        Self { subject, cell, is_bare: false }
    }

    /// The same with cells large enough to write in, however many there are.
    pub fn enlarged(self) -> Self {
        Self { cell: 72.0, ..self }
    }

    fn board_size(&self) -> [f32; 2] {
        [self.subject.board.size().columns() as f32, self.subject.board.size().rows() as f32]
    }

    fn border(&self) -> f32 {
        (RIM * self.cell).ceil() + if self.is_bare { 0.0 } else { MARGIN }
    }

    fn caption_lines(&self) -> f32 {
        let Subject { title, claim, tilts, .. } = self.subject;
        [!title.is_empty(), claim.is_some(), !tilts.is_empty()].map(f32::from).iter().sum()
    }

    /// The picture's width and height in pixels.
    pub fn size(&self) -> [f32; 2] {
        let [width, height] = self.board_size().map(|cells| cells * self.cell + 2.0 * self.border());
        let lines = self.caption_lines();
        [if lines > 0.0 { width.max(LEAST_WIDTH) } else { width }, height + lines * LINE]
    }

    /// The pixel at the north-west corner of the first cell.
    pub fn origin(&self) -> [f32; 2] {
        [((self.size()[0] - self.board_size()[0] * self.cell) / 2.0).round(), self.border()]
    }

    /// The pixel row where the line with the score begins.
    pub fn status_top(&self) -> f32 {
        self.size()[1] - LINE - MARGIN / 2.0
    }

    /// A document of `size` pixels around `body`, which may use the ball's shading.
    pub fn document(&self, [width, height]: [f32; 2], body: &str) -> String {
        let ball = self.subject.theme.ball;
        let (light, dark) = (ball.lighter(0.3), ball.darker(0.4));
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="DejaVu Sans, Verdana, sans-serif" text-anchor="middle">
<radialGradient id="gloss" cx="0.36" cy="0.32" r="0.72"><stop stop-color="{light}"/><stop offset="0.45" stop-color="{ball}"/><stop offset="1" stop-color="{dark}"/></radialGradient>
{body}</svg>
"#
        )
    }

    /// `body`, drawn in cells, with its origin at a pixel.
    pub fn in_cells(&self, [x, y]: [f32; 2], body: &str) -> String {
        format!("<g transform=\"translate({x} {y}) scale({})\">\n{body}</g>\n", self.cell)
    }

    /// Everything that never changes.
    pub fn backdrop(&self) -> String {
        let [width, height] = self.size();
        let paper = format!("<rect width=\"{width}\" height=\"{height}\" fill=\"{}\"/>\n", self.subject.theme.panel);
        paper + &self.in_cells(self.origin(), &self.empty_board()) + &self.labels()
    }

    fn empty_board(&self) -> String {
        let Theme { rim, floor, floor_check, wall, shadow, .. } = self.subject.theme;
        let (board, [columns, rows]) = (self.subject.board, self.board_size());
        let (outer_width, outer_height) = (columns + 2.0 * RIM, rows + 2.0 * RIM);
        let checks: String = (board.size().cells().filter(|&cell| shape::is_checked(cell)))
            .map(|cell| format!("M{} {}h1v1h-1z", cell.column(), cell.row()))
            .collect();
        let walls: String = shape::wall_stretches(board.maze())
            .map(|[[x, y], [to_x, to_y]]| format!("M{x} {y}L{to_x} {to_y}"))
            .collect();
        let walls = format!(
            r#"d="M0 0H{columns}V{rows}H0z{walls}" fill="none" stroke-width="{}" stroke-linecap="round" stroke-linejoin="round""#,
            2.0 * WALL
        );
        format!(
            r#"<rect x="-{RIM}" y="-{RIM}" width="{outer_width}" height="{outer_height}" rx="0.28" fill="{rim}"/>
<rect width="{columns}" height="{rows}" fill="{floor}"/>
<path d="{checks}" fill="{floor_check}"/>
<path {walls} stroke="{shadow}" stroke-opacity="0.16" transform="translate(0.035 0.05)"/>
<path {walls} stroke="{wall}"/>
"#
        )
    }

    /// The row and column numbers on the rim, the title and the claim.
    fn labels(&self) -> String {
        let (size, [left, top], font) = (self.subject.board.size(), self.origin(), (self.cell * 0.25).round());
        let (rim, middle) = (-(RIM + WALL) / 2.0, |index: usize| index as f32 + 0.5);
        let columns = (0..size.columns()).map(|index| (index, middle(index), rim));
        let numbers: String = (columns.chain((0..size.rows()).map(|index| (index, rim, middle(index)))))
            .map(|(index, x, y)| {
                let (x, y) = (left + x * self.cell, top + y * self.cell + font * 0.36);
                format!(r#"<text x="{x:.0}" y="{y:.0}">{}</text>"#, index + 1)
            })
            .collect();
        let mut labels = format!(
            "<g font-size=\"{font}\" font-weight=\"bold\" fill=\"{}\">{numbers}</g>\n",
            self.subject.theme.hole
        );
        if !self.subject.title.is_empty() {
            labels += &self.title();
        }
        labels.extend(self.subject.claim.map(|claim| self.verdict(claim)));
        labels
    }

    /// The claim beside the true score, above the line with the score if there is one.
    fn verdict(&self, claim: usize) -> String {
        let (Subject { board, tilts, theme, .. }, [width, height]) = (self.subject, self.size());
        let (x, y, score) = (width / 2.0, height - MARGIN - LINE * f32::from(!tilts.is_empty()), board.score(tilts));
        let (mark, ink) = if claim == score { ('✓', theme.accent) } else { ('✗', theme.warning) };
        let words = format!("{mark} Claimed {claim}, true score {score}");
        let font = (1.5 * width / words.chars().count() as f32).min(14.0).floor();
        format!("<text x=\"{x}\" y=\"{y}\" font-size=\"{font}\" font-weight=\"bold\" fill=\"{ink}\">{words}</text>\n")
    }

    /// The title, made smaller and then cut until it fits. The whole of it is the picture's name.
    fn title(&self) -> String {
        let ([width, height], whole, ink) = (self.size(), self.subject.title, self.subject.theme.text);
        let (x, y) = (width / 2.0, height - (self.caption_lines() - 1.0) * LINE - MARGIN);
        let line = |words: &str, font: f32| {
            let words = escape(words);
            format!(
                "<text x=\"{x}\" y=\"{y}\" font-size=\"{font}\" font-weight=\"bold\" fill=\"{ink}\">{words}</text>\n"
            )
        };
        let fitting_font = |words: &str| {
            // A viewer may have East Asian fonts where we have none, and their characters are as wide as a dash.
            let stand_in = words.replace(|c: char| c.width() == Some(2), "—");
            let drawn = raster::drawn_width(&self.document([width, height], &line(&stand_in, 100.0)));
            (width - 2.0 * MARGIN) / drawn * 100.0
        };
        let fitting_font_at = |length| fitting_font(&shortened(whole, length));
        let mut length = whole.chars().take(200).count();
        let mut font = fitting_font_at(length);
        if font < *TITLE_FONT.start() {
            length =
                Vec::from_iter(1..length).partition_point(|&length| fitting_font_at(length) >= *TITLE_FONT.start());
            font = fitting_font_at(length);
        }
        let font = font.floor().clamp(*TITLE_FONT.start(), *TITLE_FONT.end());
        format!("<title>{}</title>\n{}", escape(printable(whole)), line(&shortened(whole, length), font))
    }

    /// The line with the score, for a strip of the picture that begins at pixel row `top`.
    pub fn status(&self, text: &str, top: f32) -> String {
        let ([width, height], ink) = (self.size(), self.subject.theme.text);
        format!(
            "<text x=\"{}\" y=\"{}\" font-size=\"14\" fill=\"{ink}\">{text}</text>\n",
            width / 2.0,
            height - MARGIN - top
        )
    }

    /// `sprite` about the origin.
    pub fn sprite(&self, sprite: Sprite) -> String {
        let Theme { shadow, ball, square, hole, brass, filled, .. } = self.subject.theme;
        let tile = |down: f32, colour| {
            let (side, y) = (2.0 * SQUARE, down - SQUARE);
            format!(
                r#"<rect x="-{SQUARE}" y="{y:.3}" width="{side}" height="{side}" rx="{SQUARE_CORNER}" fill="{colour}"/>"#
            )
        };
        let disc = |fill, rim| format!(r#"<circle r="{HOLE}" fill="{fill}" stroke="{rim}" stroke-width="0.05"/>"#);
        match sprite {
            Sprite::Piece(Piece::Ball) => format!(
                r##"<circle cx="0.03" cy="0.05" r="{BALL}" fill="{shadow}" fill-opacity="0.2"/><circle r="{BALL}" fill="url(#gloss)"/><circle cx="-0.12" cy="-0.14" r="0.06" fill="#fff" fill-opacity="0.85"/>"##
            ),
            Sprite::MatteBall => {
                format!(r##"<circle r="{BALL}" fill="{ball}"/><circle cx="-0.12" cy="-0.14" r="0.06" fill="#fff"/>"##)
            }
            Sprite::Piece(Piece::Square) => tile(0.03, square.darker(0.35)) + &tile(-0.015, *square),
            Sprite::Piece(Piece::Hole) => disc(hole, brass.darker(0.15)),
            Sprite::Filled => disc(filled, filled.darker(0.1)),
        }
    }

    fn pieces(&self, position: Position, piece: Piece) -> String {
        let sprite = self.sprite(Sprite::Piece(piece));
        let placed = |[x, y]: [f32; 2]| format!("<g transform=\"translate({x} {y})\">{sprite}</g>\n");
        position.cells(piece).iter().map(shape::centre).map(placed).collect()
    }

    /// The board and its pieces alone. It has no text, so a page that shows it needs no fonts of ours.
    pub fn thumbnail(board: &Board, theme: &Theme) -> (String, [f32; 2]) {
        let drawing = Drawing { is_bare: true, ..Drawing::new(Subject { theme, ..Subject::new(board, &[]) }) };
        let pieces = Piece::ALL.map(|piece| drawing.pieces(board.start(), piece)).concat();
        let body = drawing.in_cells(drawing.origin(), &(drawing.empty_board() + &pieces));
        (drawing.document(drawing.size(), &body), drawing.size())
    }

    /// The board as it starts, with the paths that the tilts give.
    pub fn still(&self) -> String {
        self.document(self.size(), &self.still_body())
    }

    /// What [`Self::still`] draws, for a larger document.
    pub fn still_body(&self) -> String {
        let Subject { board, tilts, .. } = self.subject;
        let [balls, squares, holes] = Piece::ALL.map(|piece| self.pieces(board.start(), piece));
        let (mut routes, mut status) = (String::new(), String::new());
        if !tilts.is_empty() {
            routes = paths::svg(board, tilts, self.subject.theme);
            let text =
                format!("Score {} of {} after {}", board.score(tilts), board.squares(), counted(tilts.len(), "tilt"));
            status = self.status(&text, 0.0);
        }
        let pieces = self.in_cells(self.origin(), &[holes, squares, routes, balls].concat());
        [self.backdrop(), pieces, status].concat()
    }
}
