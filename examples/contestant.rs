//! A contestant's program to try `tiltboard stress` on. Its arguments name mistakes to make.
//!
//! It shares no code with Tiltboard: `rustc -O --edition 2024 examples/contestant.rs` builds it.

use std::{collections::HashSet, io::Read};

type Cell = (i32, i32);

fn main() {
    let mistakes: Vec<_> = std::env::args().collect();
    let makes = |mistake: &str| mistakes.iter().any(|named| named == mistake);
    let mut input = String::new();
    std::io::stdin().read_to_string(&mut input).unwrap();
    let mut items = input.split_whitespace();
    let mut next = || items.next().unwrap();
    let mut holes = HashSet::new();
    for _ in 0..next().parse().unwrap() {
        let [size, ball_count, square_count, hole_count, tilts]: [i32; 5] = [(); 5].map(|()| next().parse().unwrap());
        let walls: Vec<_> = (0..size * size).map(|_| u8::from_str_radix(next(), 16).unwrap()).collect();
        let mut cells = |count| (0..count).map(|_| (next().parse().unwrap(), next().parse().unwrap())).collect();
        let (mut balls, mut squares): (HashSet<Cell>, HashSet<Cell>) = (cells(ball_count), cells(square_count));
        if !makes("keeps-state") {
            holes.clear();
        }
        holes.extend(cells(hole_count));
        let letters: String =
            if makes("tilts-as-a-word") { next().into() } else { (0..tilts).map(|_| next()).collect() };
        for letter in letters.chars() {
            let raised = "NESW".find(letter).unwrap();
            let side = if makes("letter-is-direction") { raised } else { (raised + 2) % 4 };
            let wall = if makes("other-order") { 1 << side } else { 8 >> side };
            let (down, across) = [(-1, 0), (0, 1), (1, 0), (0, -1)][side];
            let mut order = Vec::from_iter(balls.clone());
            order.sort_by_key(|&(row, column)| row * down + column * across);
            if !makes("back-ball-first") {
                order.reverse();
            }
            'balls: for mut ball in order {
                balls.remove(&ball);
                while walls[((ball.0 - 1) * size + ball.1 - 1) as usize] & wall == 0
                    && !balls.contains(&(ball.0 + down, ball.1 + across))
                {
                    ball = (ball.0 + down, ball.1 + across);
                    squares.remove(&ball);
                    if holes.contains(&ball) {
                        if !makes("holes-never-fill") {
                            holes.remove(&ball);
                        }
                        continue 'balls;
                    }
                }
                balls.insert(ball);
            }
        }
        println!("{}", square_count - squares.len() as i32);
    }
}
