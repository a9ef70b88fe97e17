//! Motion that decides nothing: the board's lean, recoils, sparks and confetti.

use std::f32::consts::{PI, TAU};

use bevy::{prelude::*, window::RequestRedraw};

use super::{
    canvas::{Canvas, Shape},
    pieces::on_floor,
};
use crate::{
    game::{Frame, store::Settings},
    look::{Theme, ease, shape},
    rules::{Cell, Side, Size},
    sim::{Happened, History, Pace, Roll},
};

/// How far the board leans in a roll, in radians.
pub(super) const LEAN: f32 = 0.13;
const RECOIL_SECONDS: f32 = 0.2;
const CONFETTI_SECONDS: f32 = 1.9;
/// The turn between neighbours that spreads particles most evenly.
const GOLDEN_ANGLE: f32 = 2.399_963;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Effects>()
        .add_message::<Flourish>()
        .add_systems(Update, (advance, begin).chain().after(Frame::React).before(Frame::Show));
}

/// What play asks of the stage and the speakers, beyond what the simulation does.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flourish {
    /// A tilt towards this side would move nothing.
    Nudge(Side),
    Celebrate,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Pop,
    Sparks,
    Sink,
}

/// Each running effect has the part of its time that has passed.
#[derive(Resource, Default)]
pub(super) struct Effects {
    lean: Vec2,
    lean_speed: Vec2,
    /// The way that balls last rolled, and for how many more seconds the board leans there.
    heading: Vec2,
    hold: f32,
    in_cells: Vec<(Kind, Cell, f32)>,
    recoils: Vec<(Entity, Vec2, f32)>,
    confetti: Option<f32>,
}

fn begin(
    mut effects: ResMut<Effects>,
    mut happened: MessageReader<Happened>,
    mut flourishes: MessageReader<Flourish>,
    settings: Res<Settings>,
    pace: Res<Pace>,
) {
    let (is_lively, is_instant) = (!settings.reduced_motion, pace.speed.is_infinite());
    for &happened in happened.read() {
        let heading = effects.heading;
        match happened {
            Happened::Spawned => *effects = Effects { lean: effects.lean, lean_speed: effects.lean_speed, ..default() },
            _ if is_instant => {}
            Happened::Started(tilt) => (effects.heading, effects.hold) = (shape::heading(tilt.rolls()).into(), 0.14),
            Happened::Collected(cell) if is_lively => {
                effects.in_cells.extend([(Kind::Pop, cell, 0.0), (Kind::Sparks, cell, 0.0)])
            }
            Happened::Sank(cell) => effects.in_cells.push((Kind::Sink, cell, 0.0)),
            Happened::Hit { ball, speed, .. } if is_lively => {
                effects.recoils.push((ball, heading * (speed / 25.0).min(1.0), 0.0))
            }
            _ => {}
        }
    }
    for &flourish in flourishes.read().filter(|_| is_lively) {
        match flourish {
            Flourish::Nudge(side) => effects.lean_speed += Vec2::from(shape::heading(side)) * 2.2,
            Flourish::Celebrate => effects.confetti = Some(0.0),
        }
    }
}

fn advance(
    effects: ResMut<Effects>,
    time: Res<Time>,
    pace: Res<Pace>,
    roll: Res<Roll>,
    history: Res<History>,
    settings: Res<Settings>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let (effects, seconds) = (effects.into_inner(), time.delta_secs());
    let paced = seconds * pace.speed.min(4.0);
    effects.in_cells.retain_mut(|(kind, _, part)| {
        *part += paced / if *kind == Kind::Pop { ease::POP_SECONDS } else { ease::SINK_SECONDS };
        *part < 1.0
    });
    effects.recoils.iter_mut().for_each(|(.., part)| *part += paced / RECOIL_SECONDS);
    effects.recoils.retain(|&(.., part)| part < 1.0);
    effects.confetti = effects.confetti.map(|part| part + seconds / CONFETTI_SECONDS).filter(|&part| part < 1.0);

    effects.hold = if roll.tilt().is_some() { effects.hold.max(0.08) } else { (effects.hold - paced).max(0.0) };
    let target = if effects.hold > 0.0 && !settings.reduced_motion { effects.heading * LEAN } else { Vec2::ZERO };
    // A spring just short of critical damping, in steps small enough to be stable on a slow frame.
    for _ in 0..8 {
        effects.lean_speed += ((target - effects.lean) * 420.0 - effects.lean_speed * 32.0) * seconds / 8.0;
        effects.lean += effects.lean_speed * seconds / 8.0;
    }
    let is_level = effects.hold == 0.0 && effects.lean.length() < 2e-4 && effects.lean_speed.length() < 4e-3;
    let is_quiet = effects.in_cells.is_empty() && effects.recoils.is_empty() && effects.confetti.is_none();
    if is_level && is_quiet && roll.is_over(&history) {
        (effects.lean, effects.lean_speed) = default();
    } else {
        redraw.write(RequestRedraw);
    }
}

impl Effects {
    pub fn lean(&self) -> Vec2 {
        self.lean
    }

    pub fn running(&self, kind: Kind) -> impl Iterator<Item = (Cell, f32)> {
        self.in_cells.iter().filter(move |effect| effect.0 == kind).map(|&(_, cell, part)| (cell, part))
    }

    /// How far a ball is from its place: it runs on until it touches, then bounces back.
    pub fn recoil(&self, ball: Entity) -> Vec2 {
        let swing = |part: f32| 0.12 * (part * TAU).sin() * (1.0 - part);
        self.recoils.iter().filter(|recoil| recoil.0 == ball).map(|&(_, push, part)| push * swing(part.powf(0.7))).sum()
    }

    pub fn draw(&self, canvas: &mut Canvas, size: Size, theme: &Theme) {
        for (cell, part) in self.running(Kind::Sparks) {
            for spark in 0..6 {
                let angle = (spark + cell.index()) as f32 * GOLDEN_ANGLE;
                let place = on_floor(cell)
                    + (Vec2::from_angle(angle) * (0.25 + 0.45 * ease::out(part))).extend(0.4 + 0.5 * (part * PI).sin());
                canvas.draw(
                    Shape::rect(place, Vec2::splat(0.065 * (1.0 - part)), theme.square.lighter(0.25))
                        .turned(angle + part * 4.0),
                );
            }
        }
        let Some(part) = self.confetti else { return };
        let (middle, span) =
            (Vec2::new(size.columns() as f32, size.rows() as f32) / 2.0, size.longer_side().max(4) as f32);
        let colours = [theme.ball, theme.star, theme.square, theme.accent];
        for (scrap, fill) in (0..120).map(|scrap| scrap as f32).zip(colours.into_iter().cycle()) {
            let (far, high) = (((scrap + 1.0) / 120.0).sqrt(), 0.4 + (scrap * 0.381).fract());
            let out = Vec2::from_angle(scrap * GOLDEN_ANGLE) * far * span * 0.62 * ease::out(part * 1.5);
            let place = (middle + out).extend(0.3 + span * 0.4 * high * (part.sqrt() * PI).sin());
            let half = Vec2::new(0.014, 0.009 * (part * 22.0 * high + scrap).cos().abs() + 0.001) * span;
            canvas.draw(
                Shape::rect(place, half, fill).turned(scrap + part * 7.0 * high).faded((4.0 - 4.0 * part).min(1.0)),
            );
        }
    }
}
