//! A plain contest program that rolls one ball at a time, with a switch for each mistake.

use std::{cmp::Ordering, mem};

use super::{
    Input, Variant,
    input::Case,
    variant::{Kept, OldBalls, Order, SharedGrid, Switch},
};
use crate::rules::{Cell, Cells, Position, Side, Tilt};

/// What a mistaken program makes of one case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    /// Its pieces at the start, then after each tilt. Unlike true ones, they may share a cell.
    pub positions: Vec<Position>,
    /// Its answer.
    pub score: usize,
    /// The first tilt, from 1, after which its pieces are not the true ones; 0 if they start wrong.
    pub parts_at: Option<usize>,
}

impl Variant {
    /// The program's answers. They end early where it loses its place in the file, since the rest is then
    /// anybody's guess.
    pub fn answers(self, input: &Input) -> Vec<usize> {
        let (mut roller, mut answers) = (Roller::new(self), Vec::new());
        input.for_each(&mut |_, case| answers.extend(roller.answer(case, drop)));
        answers
    }

    /// The case at `index`, tilt by tilt; none if the program never reads it.
    pub fn replay(self, input: &Input, index: usize) -> Option<Replay> {
        let (mut roller, mut replay) = (Roller::new(self), None);
        input.for_each(&mut |at, case| match at.cmp(&index) {
            Ordering::Less => drop(roller.answer(case, drop)),
            Ordering::Equal => replay = roller.replay(case),
            Ordering::Greater => {}
        });
        replay
    }
}

/// The program's variables. Like its arrays, they reach beyond a small board and outlive a case.
pub(super) struct Roller {
    switch: Switch,
    has_lost_its_place: bool,
    area: Cells,
    walls: [Cells; 4],
    balls: Vec<Cell>,
    /// Cells that count as holding a ball, though none rolls from them.
    blocked: Cells,
    squares: Cells,
    holes: Cells,
    score: usize,
}

impl Roller {
    pub fn new(Variant(switch): Variant) -> Self {
        let none = Cells::EMPTY;
        Self {
            switch,
            has_lost_its_place: false,
            area: none,
            walls: [none; 4],
            balls: Vec::new(),
            blocked: none,
            squares: none,
            holes: none,
            score: 0,
        }
    }

    /// Plays `case`, showing the position at the start and after each of its tilts.
    pub fn answer(&mut self, case: &Case, mut show: impl FnMut(Position)) -> Option<usize> {
        if self.has_lost_its_place {
            return None;
        }
        self.set_up(case);
        show(self.position());
        let (mut reads, blank) = (case.tilts.len(), self.blank_tilt());
        if let Switch::SpacesRead { skips_line_end, .. } = self.switch {
            for typed in case.typed().skip(skips_line_end.into()) {
                if let (1.., Some(tilt)) = (reads, typed.or(blank)) {
                    self.tilt(tilt);
                }
                self.has_lost_its_place = reads == 0;
                reads = reads.saturating_sub(1);
                if typed.is_some() {
                    show(self.position());
                }
            }
        } else {
            for &tilt in case.tilts.iter() {
                self.tilt(tilt);
                show(self.position());
            }
        }
        Some(self.score)
    }

    fn replay(&mut self, case: &Case) -> Option<Replay> {
        let mut positions = Vec::new();
        let score = self.answer(case, |position| positions.push(position))?;
        let mut truth = vec![case.board.start()];
        for &tilt in case.tilts.iter() {
            truth.push(truth[truth.len() - 1].tilted(case.board.maze(), tilt));
        }
        let parts_at = positions.iter().zip(&truth).position(|(theirs, truth)| theirs != truth);
        Some(Replay { positions, score, parts_at })
    }

    fn blank_tilt(&self) -> Option<Tilt> {
        if let Switch::SpacesRead { blank, .. } = self.switch { blank } else { None }
    }

    fn position(&self) -> Position {
        let balls = self.blocked | self.balls.iter().copied().collect();
        Position { balls: balls & self.area, squares: self.squares & self.area, holes: self.holes & self.area }
    }

    fn set_up(&mut self, case: &Case) {
        let place = |cell: Cell| match self.switch {
            Switch::RowAndColumnSwapped => Cell::new(cell.column(), cell.row()),
            _ => cell,
        };
        let start = case.board.start();
        let [squares, holes] = [start.squares, start.holes].map(|cells| cells.iter().map(place).collect());
        let balls = case.balls.iter().copied().map(place).collect();
        let old = Position {
            balls: mem::take(&mut self.blocked) | mem::replace(&mut self.balls, balls).into_iter().collect(),
            squares: mem::replace(&mut self.squares, squares),
            holes: mem::replace(&mut self.holes, holes),
        };
        self.area = case.board.size().area();
        if let Switch::PiecesKept(kept) = self.switch {
            self.keep(old, start, kept);
        }
        self.walls = Side::ALL.map(|side| match self.switch {
            Switch::WallsKept => case.board.maze().walls(side) | self.walls[side as usize],
            _ => case.board.maze().walls(side),
        });
        if self.switch != Switch::ScoreKept {
            self.score = 0;
        }
    }

    fn keep(&mut self, old: Position, new: Position, kept: Kept) {
        let floor = new.squares | new.holes;
        let (over_floor, over_balls) = match kept.grid {
            SharedGrid::None => (Cells::EMPTY, new.balls),
            SharedGrid::SquaresAndHoles => (floor, new.balls),
            SharedGrid::All => (floor | new.balls, floor | new.balls),
        };
        if kept.squares {
            self.squares |= old.squares - over_floor;
        }
        if kept.holes {
            self.holes |= old.holes - over_floor;
        }
        if kept.balls != OldBalls::Cleared {
            self.blocked = old.balls - over_balls;
        }
        if kept.balls == OldBalls::Roll {
            self.balls.extend((self.blocked & self.area).iter());
            self.blocked -= self.area;
        }
    }

    fn tilt(&mut self, tilt: Tilt) {
        let side = if self.switch == Switch::LettersReversed { tilt.raised } else { tilt.rolls() };
        let mut balls = mem::take(&mut self.balls);
        match self.switch {
            Switch::Order(Order::Input) => {}
            Switch::Order(Order::Reading) => balls.sort_unstable(),
            Switch::Order(Order::ReadingBackwards) => balls.sort_unstable_by(|a, b| b.cmp(a)),
            Switch::Order(Order::BackFirst) => balls.sort_by_key(|ball| ball.advance(side)),
            _ => balls.sort_by_key(|ball| -ball.advance(side)),
        }
        let mut taken = self.blocked | balls.iter().copied().collect();
        for ball in balls {
            taken.set(ball, false);
            let rest = self.roll(ball, side, taken);
            self.balls.extend(rest);
            taken |= self.blocked | rest.into_iter().collect();
        }
        if self.switch == (Switch::BallsPassThrough { merge: true }) {
            self.balls.sort_unstable();
            self.balls.dedup();
        }
    }

    /// Where `ball` comes to rest, if it is to roll again.
    fn roll(&mut self, mut ball: Cell, side: Side, taken: Cells) -> Option<Cell> {
        let passes_through = matches!(self.switch, Switch::BallsPassThrough { .. });
        while let Some(next) = ball.beside(side)
            && !self.walls[side as usize].contains(ball)
            && (passes_through || !taken.contains(next))
        {
            ball = next;
            if self.switch != Switch::CollectsOnlyAtRest {
                self.collect(ball);
            }
            if self.holes.contains(ball) {
                self.holes.set(ball, self.switch == Switch::HolesNeverFill);
                self.blocked.set(ball, self.switch == Switch::BallRestsOnHole { rolls_again: false });
                return (self.switch == Switch::BallRestsOnHole { rolls_again: true }).then_some(ball);
            }
        }
        if self.switch == Switch::CollectsOnlyAtRest {
            self.collect(ball);
        }
        Some(ball)
    }

    fn collect(&mut self, cell: Cell) {
        if self.squares.contains(cell) {
            self.score += 1;
            self.squares.set(cell, self.switch == Switch::SquareCountedAgain);
        }
    }
}
