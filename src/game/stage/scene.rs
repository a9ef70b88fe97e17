//! The order in which the board's parts are drawn.

use bevy::prelude::*;

use super::{camera::BoardCamera, canvas::Canvas, effects::Effects, marks::Marks, numbers, pieces::Pieces, wood};
use crate::{
    game::{
        host::Host,
        saves::{Saved, Settings},
    },
    sim::History,
};

/// Adds the board to `canvas`, fitted into `place`.
pub fn draw_board(world: &mut World, canvas: &mut Canvas, place: Rect) {
    world.run_system_cached_with(draw, (canvas, place)).expect("the game has every resource that drawing reads");
}

fn draw(
    (InMut(canvas), In(place)): (InMut<Canvas>, In<Rect>),
    history: Res<History>,
    pieces: Pieces,
    effects: Res<Effects>,
    marks: Res<Marks>,
    settings: Res<Saved<Settings>>,
    host: Res<Host>,
) {
    let (board, theme) = (history.board(), settings.only().theme(&host));
    canvas.camera = BoardCamera::new(board.size(), place, effects.lean(), marks.is_posed);
    wood::draw_base(canvas, board, theme);
    pieces.draw_floor(canvas, &effects, theme);
    marks.draw_on_floor(canvas, &history, theme);
    wood::draw_shadows(canvas, board, theme);
    pieces.draw_squares(canvas, &effects, theme);
    wood::draw_walls(canvas, board, theme);
    if marks.has_numbers {
        numbers::draw_on_rim(canvas, board.size(), theme);
    }
    pieces.draw_balls(canvas, &effects, marks.followed, theme);
    marks.draw_on_top(canvas, theme);
    effects.draw(canvas, board.size(), theme);
}
