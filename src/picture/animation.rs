//! Animating the simulation: each frame is the backdrop with ready-made sprites stamped on it.

use std::io::{self, Write};

use resvg::tiny_skia::{Pixmap, PixmapPaint, Transform};
use rustc_hash::FxHashMap;

use super::{
    drawing::{Drawing, Sprite},
    gif::GifWriter,
    raster,
};
use crate::{
    look::{Leaving, shape},
    rules::{Cells, Piece, Position},
    sim::{Pace, Runner, TICK_RATE},
};

/// Hundredths of a second for a frame, for the first frame and for the last.
const DELAY: u16 = 4;
const OPENING: u16 = 70;
const CLOSING: u16 = 180;
const TICKS_A_FRAME: usize = 5;
const PACE: Pace = Pace { speed: 1.45, pause: 0.5 };
/// Sprites are drawn at whole multiples of this part of their size.
const SIZE_STEP: f32 = 0.125;

/// A GIF's size follows the number of shaded balls in motion; more than these are drawn flat.
const MOST_GLOSSY_BALLS: usize = 20;

pub(super) fn write(drawing: &Drawing, out: &mut dyn Write, go_on: &dyn Fn(usize) -> bool) -> io::Result<()> {
    let mut runner = Runner::new(PACE);
    runner.load(drawing.subject.board, drawing.subject.tilts);
    let mut painter = FramePainter::new(drawing);
    let first = painter.paint(&mut runner, &[]);
    let mut writer = GifWriter::start(out, &first, &painter.swatch(), drawing.subject.theme, OPENING)?;
    let mut leaving: Vec<Leaving> = Vec::new();
    while !runner.is_over() || !leaving.is_empty() {
        if !go_on(runner.history().place()) {
            return Err(io::Error::other("cancelled"));
        }
        let seconds = TICKS_A_FRAME as f32 / TICK_RATE as f32 * PACE.speed;
        leaving.retain_mut(|gone| gone.advance(seconds));
        for _ in 0..TICKS_A_FRAME {
            leaving.extend(runner.tick().filter_map(Leaving::after));
        }
        writer.add(&painter.paint(&mut runner, &leaving), DELAY)?;
    }
    writer.finish(CLOSING)
}

struct FramePainter<'a> {
    drawing: &'a Drawing<'a>,
    backdrop: Pixmap,
    sprites: FxHashMap<(Sprite, u8), Pixmap>,
    /// The last line of text, with its pixels.
    status: Option<(String, Pixmap)>,
}

impl<'a> FramePainter<'a> {
    fn new(drawing: &'a Drawing) -> Self {
        let backdrop = raster::pixels(&drawing.document(drawing.size(), &drawing.backdrop()), 1.0);
        Self { drawing, backdrop, sprites: FxHashMap::default(), status: None }
    }

    fn sprite_of(&self, piece: Piece) -> Sprite {
        let is_crowded = self.drawing.subject.board.start().balls.len() > MOST_GLOSSY_BALLS;
        if piece == Piece::Ball && is_crowded { Sprite::MatteBall } else { Sprite::Piece(piece) }
    }

    fn stamp(&mut self, frame: &mut Pixmap, sprite: Sprite, centre: [f32; 2], size: f32) {
        let (drawing, steps) = (self.drawing, (size / SIZE_STEP).round() as u8);
        let pixels = self.sprites.entry((sprite, steps)).or_insert_with(|| {
            let sized =
                format!("<g transform=\"scale({})\">{}</g>", f32::from(steps) * SIZE_STEP, drawing.sprite(sprite));
            raster::pixels(
                &drawing.document([drawing.cell; 2], &drawing.in_cells([drawing.cell / 2.0; 2], &sized)),
                1.0,
            )
        });
        let [x, y] = [0, 1].map(|axis| drawing.origin()[axis] + (centre[axis] - 0.5) * drawing.cell);
        paste(frame, pixels, x, y);
    }

    /// A frame with sprites that the first may lack, for choosing the palette.
    fn swatch(&mut self) -> Pixmap {
        let mut frame = self.backdrop.clone();
        let sprites = Piece::ALL.map(|piece| self.sprite_of(piece)).into_iter().chain([Sprite::Filled]).cycle();
        for (cell, sprite) in self.drawing.subject.board.size().cells().zip(sprites) {
            self.stamp(&mut frame, sprite, shape::centre(cell), 1.0);
        }
        frame
    }

    fn paint(&mut self, runner: &mut Runner, leaving: &[Leaving]) -> Pixmap {
        let (board, mut frame) = (self.drawing.subject.board, self.backdrop.clone());
        let position @ Position { balls, squares, holes } = runner.position();
        let sinking: Cells = leaving.iter().filter(|gone| gone.piece == Piece::Ball).map(|gone| gone.cell).collect();
        let open = holes | sinking;
        let floor = [
            (open, Sprite::Piece(Piece::Hole)),
            (board.start().holes - open, Sprite::Filled),
            (squares, Sprite::Piece(Piece::Square)),
        ];
        for (cells, sprite) in floor {
            cells.iter().for_each(|cell| self.stamp(&mut frame, sprite, shape::centre(cell), 1.0));
        }
        for gone in leaving {
            self.stamp(&mut frame, self.sprite_of(gone.piece), shape::centre(gone.cell), gone.size());
        }
        for cell in balls.iter() {
            self.stamp(
                &mut frame,
                self.sprite_of(Piece::Ball),
                shape::rolled(cell, runner.roll().advance(cell, 0.0)),
                1.0,
            );
        }
        let (place, tilts) = (runner.history().place(), self.drawing.subject.tilts);
        if !tilts.is_empty() {
            let last = match tilts[..place].last() {
                Some(tilt) if self.drawing.subject.has_letters => format!(": {tilt} {}", tilt.rolls().arrow()),
                Some(tilt) => format!(": {}", tilt.rolls().arrow()),
                None => String::new(),
            };
            let text = format!(
                "Score {} of {} · Tilt {place} of {}{last}",
                board.score_at(&position),
                board.squares(),
                tilts.len()
            );
            self.write_status(&mut frame, text);
        }
        frame
    }

    fn write_status(&mut self, frame: &mut Pixmap, text: String) {
        let (drawing, top) = (self.drawing, self.drawing.status_top());
        self.status.take_if(|(last, _)| *last != text);
        let (_, pixels) = self.status.get_or_insert_with(|| {
            let [width, height] = drawing.size();
            let pixels = raster::pixels(&drawing.document([width, height - top], &drawing.status(&text, top)), 1.0);
            (text, pixels)
        });
        paste(frame, pixels, 0.0, top);
    }
}

fn paste(frame: &mut Pixmap, pixels: &Pixmap, x: f32, y: f32) {
    frame.draw_pixmap(
        x.round() as i32,
        y.round() as i32,
        pixels.as_ref(),
        &PixmapPaint::default(),
        Transform::identity(),
        None,
    );
}
