//! Writing frames as a GIF: one palette, and only the pixels that changed.

use std::io::{self, Write};

use color_quant::NeuQuant;
use gif::{DisposalMethod, Encoder, Frame, Repeat};
use resvg::tiny_skia::Pixmap;
use rustc_hash::FxHashMap;

use crate::look::Theme;

/// Colours learned from the picture. Few colours give long runs, and so a small file.
const LEARNED: usize = 32;

pub(super) struct GifWriter<'a> {
    encoder: Encoder<&'a mut dyn Write>,
    palette: Vec<[u8; 3]>,
    nearest: FxHashMap<[u8; 4], u8>,
    shown: Pixmap,
    /// The last frame, held back since its delay grows while nothing changes.
    pending: Frame<'static>,
}

impl<'a> GifWriter<'a> {
    pub fn start(
        out: &'a mut dyn Write,
        first: &Pixmap,
        swatch: &Pixmap,
        theme: &Theme,
        delay: u16,
    ) -> io::Result<Self> {
        // Large flat areas get their exact colours, and the learning goes to edges and shading.
        let flat = [
            theme.panel,
            theme.rim,
            theme.floor,
            theme.floor_check,
            theme.wall,
            theme.square,
            theme.hole,
            theme.filled,
            theme.text,
            theme.ball,
        ];
        let mut palette = flat.map(|colour| colour.0).to_vec();
        let pixels = [first, swatch].into_iter().flat_map(|frame| frame.data().as_chunks::<4>().0);
        let shaded: Vec<u8> =
            pixels.filter(|pixel| !palette.iter().any(|colour| pixel.starts_with(colour))).flatten().copied().collect();
        palette.extend(NeuQuant::new(3, LEARNED, &shaded).color_map_rgb().as_chunks::<3>().0);

        let with_transparent = [palette.as_flattened(), &[0; 3]].concat();
        let mut encoder = Encoder::new(out, first.width() as u16, first.height() as u16, &with_transparent)
            .map_err(io::Error::other)?;
        encoder.set_repeat(Repeat::Infinite).map_err(io::Error::other)?;
        let mut shown = first.clone();
        shown.data_mut().fill(0);
        let mut writer = Self { encoder, palette, nearest: FxHashMap::default(), shown, pending: Frame::default() };
        writer.pending = writer.changes(first, delay).expect("the first frame is not blank");
        Ok(writer)
    }

    pub fn add(&mut self, frame: &Pixmap, delay: u16) -> io::Result<()> {
        match self.changes(frame, delay) {
            Some(next) => {
                self.encoder.write_frame(&std::mem::replace(&mut self.pending, next)).map_err(io::Error::other)?
            }
            None => self.pending.delay = self.pending.delay.saturating_add(delay),
        }
        Ok(())
    }

    pub fn finish(mut self, delay: u16) -> io::Result<()> {
        self.pending.delay = delay;
        self.encoder
            .write_frame(&self.pending)
            .and_then(|()| self.encoder.into_inner())
            .map(drop)
            .map_err(io::Error::other)
    }

    /// The rows of `frame` that differ from what is shown, with the unchanged pixels transparent.
    fn changes(&mut self, frame: &Pixmap, delay: u16) -> Option<Frame<'static>> {
        let (width, transparent) = (frame.width() as usize, self.palette.len() as u8);
        let (new, old) = (frame.data().as_chunks::<4>().0, self.shown.data().as_chunks::<4>().0);
        let mut changed_rows =
            (0..frame.height() as usize).filter(|row| new[row * width..][..width] != old[row * width..][..width]);
        let top = changed_rows.next()?;
        let bottom = changed_rows.next_back().unwrap_or(top);
        let area = top * width..(bottom + 1) * width;
        let index = |(&pixel, &before): (&[u8; 4], &[u8; 4])| {
            if pixel == before {
                transparent
            } else {
                *self.nearest.entry(pixel).or_insert_with(|| nearest(&self.palette, pixel))
            }
        };
        let buffer: Vec<_> = new[area.clone()].iter().zip(&old[area]).map(index).collect();
        self.shown.data_mut().copy_from_slice(frame.data());
        Some(Frame {
            delay,
            dispose: DisposalMethod::Keep,
            transparent: Some(transparent),
            top: top as u16,
            width: width as u16,
            height: (bottom + 1 - top) as u16,
            buffer: buffer.into(),
            ..Frame::default()
        })
    }
}

fn nearest(palette: &[[u8; 3]], pixel: [u8; 4]) -> u8 {
    let distance =
        |colour: &[u8; 3]| colour.iter().zip(pixel).map(|(&a, b)| u32::from(a.abs_diff(b)).pow(2)).sum::<u32>();
    (0..palette.len()).min_by_key(|&index| distance(&palette[index])).unwrap_or(0) as u8
}
