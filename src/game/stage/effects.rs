//! Motion that decides nothing: the board's lean, recoils, sparks and confetti.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use super::{
    camera::LEAN,
    canvas::{Canvas, Shape, on_floor},
};
use crate::{
    game::{
        host::{Host, NextFrame},
        saves::{Saved, Settings},
        step::{GameSystems, respond},
    },
    look::{Leaving, Theme, shape},
    rules::{Piece, Side, Size},
    sim::{Happened, History, Pace, Roll},
};

const RECOIL_SECONDS: f32 = 0.2;
const CONFETTI_SECONDS: f32 = 1.9;
/// The turn between neighbours that spreads particles most evenly.
const GOLDEN_ANGLE: f32 = 2.399_963;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Effects>()
        .add_message::<Flourish>()
        .add_systems(Update, (advance, begin, keep_drawing).chain().in_set(GameSystems::Respond).after(respond));
}

/// What play asks of the stage and the speakers, beyond what the simulation does.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flourish {
    /// A tilt towards this side would move nothing.
    Nudge(Side),
    Celebrate,
}

/// Each running effect has the part of its time that has passed.
#[derive(Resource, Default)]
pub(super) struct Effects {
    lean: Vec2,
    lean_speed: Vec2,
    /// The way that balls last rolled, and for how many more seconds the board leans there.
    heading: Vec2,
    hold: f32,
    leaving: Vec<Leaving>,
    recoils: Vec<(Entity, Vec2, f32)>,
    confetti: Option<f32>,
}

/// Whether the balls are held still. They then move only by jumps, which have no effects and no sound.
pub(super) fn is_held(pace: &Pace) -> bool {
    pace.speed == 0.0
}

fn begin(
    mut effects: ResMut<Effects>,
    mut happened: MessageReader<Happened>,
    mut flourishes: MessageReader<Flourish>,
    settings: Res<Saved<Settings>>,
    host: Res<Host>,
    pace: Res<Pace>,
) {
    let (is_lively, is_unseen) = (settings.only().is_lively(&host), pace.speed.is_infinite() || is_held(&pace));
    for &happened in happened.read() {
        let heading = effects.heading;
        match happened {
            Happened::Spawned => *effects = Effects { lean: effects.lean, lean_speed: effects.lean_speed, ..default() },
            _ if is_unseen => {}
            Happened::Started(tilt) => (effects.heading, effects.hold) = (shape::heading(tilt.rolls()).into(), 0.14),
            Happened::Collected(_) if !is_lively => {}
            Happened::Hit { ball, speed, .. } if is_lively => {
                effects.recoils.push((ball, heading * (speed / 25.0).min(1.0), 0.0))
            }
            _ => effects.leaving.extend(Leaving::after(happened)),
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
    settings: Res<Saved<Settings>>,
    host: Res<Host>,
) {
    let (effects, seconds) = (effects.into_inner(), time.delta_secs());
    let paced = seconds * if is_held(&pace) { 1.0 } else { pace.speed.min(4.0) };
    effects.leaving.retain_mut(|gone| gone.advance(paced));
    effects.recoils.iter_mut().for_each(|(.., part)| *part += paced / RECOIL_SECONDS);
    effects.recoils.retain(|&(.., part)| part < 1.0);
    effects.confetti = effects.confetti.map(|part| part + seconds / CONFETTI_SECONDS).filter(|&part| part < 1.0);

    effects.hold =
        if roll.tilt().is_some() && !is_held(&pace) { effects.hold.max(0.08) } else { (effects.hold - paced).max(0.0) };
    let target =
        if effects.hold > 0.0 && settings.only().is_lively(&host) { effects.heading * LEAN } else { Vec2::ZERO };
    // A spring just short of critical damping, in steps small enough to be stable on a slow frame.
    for _ in 0..8 {
        effects.lean_speed += ((target - effects.lean) * 420.0 - effects.lean_speed * 32.0) * seconds / 8.0;
        effects.lean += effects.lean_speed * seconds / 8.0;
    }
}

fn keep_drawing(
    mut effects: ResMut<Effects>,
    roll: Res<Roll>,
    history: Res<History>,
    pace: Res<Pace>,
    mut next: ResMut<NextFrame>,
) {
    let is_level = effects.hold == 0.0 && effects.lean.length() < 2e-4 && effects.lean_speed.length() < 4e-3;
    let is_quiet = effects.leaving.is_empty() && effects.recoils.is_empty() && effects.confetti.is_none();
    if is_level && is_quiet && (roll.is_over(&history) || is_held(&pace)) {
        (effects.lean, effects.lean_speed) = default();
    } else {
        *next = NextFrame::Now;
    }
}

impl Effects {
    pub fn lean(&self) -> Vec2 {
        self.lean
    }

    pub fn leaving(&self, piece: Piece) -> impl Iterator<Item = Leaving> {
        self.leaving.iter().copied().filter(move |gone| gone.piece == piece)
    }

    /// How far a ball is from its place: it runs on until it touches, then bounces back.
    pub fn recoil(&self, ball: Entity) -> Vec2 {
        let swing = |part: f32| 0.12 * (part * TAU).sin() * (1.0 - part);
        self.recoils.iter().filter(|recoil| recoil.0 == ball).map(|&(_, push, part)| push * swing(part.powf(0.7))).sum()
    }

    pub fn draw(&self, canvas: &mut Canvas, size: Size, theme: &Theme) {
        for Leaving { cell, part, .. } in self.leaving(Piece::Square) {
            for spark in 0..6 {
                let angle = (spark + cell.index()) as f32 * GOLDEN_ANGLE;
                let place = on_floor(cell)
                    + (Vec2::from_angle(angle) * (0.25 + 0.45 * ease_out(part))).extend(0.4 + 0.5 * (part * PI).sin());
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
            let out = Vec2::from_angle(scrap * GOLDEN_ANGLE) * far * span * 0.62 * ease_out(part * 1.5);
            let place = (middle + out).extend(0.3 + span * 0.4 * high * (part.sqrt() * PI).sin());
            let half = Vec2::new(0.014, 0.009 * (part * 22.0 * high + scrap).cos().abs() + 0.001) * span;
            canvas.draw(
                Shape::rect(place, half, fill).turned(scrap + part * 7.0 * high).faded((4.0 - 4.0 * part).min(1.0)),
            );
        }
    }
}

/// Fast at first, and gently to 1.
fn ease_out(part: f32) -> f32 {
    1.0 - (1.0 - part.clamp(0.0, 1.0)).powi(3)
}
