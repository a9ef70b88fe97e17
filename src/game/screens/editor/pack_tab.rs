//! The tab that shows the pack's levels as thumbnails, to pick, add and reorder.

use super::editing::{change, handle, text_button};
use crate::game::{
    documents::{PackState, blank_level},
    prompts,
    ui::{shortcuts as keys, *},
    words::fitted,
};

const COLUMNS: usize = 4;
const PAGE: usize = 12;

fn turn(index: usize) -> Action {
    handle(move |document| document.turn_to(index))
}

/// Paging through the levels works whichever tab is open.
pub(super) fn with_keys(body: Element, index: usize) -> Element {
    body.on(&keys::EARLIER, turn(index.saturating_sub(1))).on(&keys::LATER, turn(index + 1))
}

pub(super) fn content(state: &PackState) -> Vec<Element> {
    let (index, count) = (state.index, state.count());
    let (first, last) = (index / PAGE * PAGE, (index / PAGE * PAGE + PAGE).min(count));
    let cards = (first..last).map(|at| {
        let (level, number) = (state.level_at(at), at + 1);
        let content =
            column([thumbnail(&level.board, 54.0), text(number.to_string(), 12.0)]).centred().gap(0.0).pad(4.0);
        let name = format!("Level {number} {}", fitted(&level.title, 40));
        pressable(format!("level-{number}"), content, turn(at)).label(name.trim_end()).chosen(at == index)
    });
    let place = button("go to", format!("{} to {last} of {count}", first + 1), prompts::ask_number(count, turn));
    let shift = |to: usize| change(move |state| state.move_to(to));
    vec![
        buttons([
            button("add", "+ Add", change(|state| state.add(blank_level()))),
            button("copy", "Copy", change(|state| state.add(state.level().clone()))),
            button("remove", "Remove", change(PackState::remove)),
        ]),
        grid(COLUMNS, cards).gap(6.0),
        pager("page", index / PAGE, count.div_ceil(PAGE), place, |page| turn(page * PAGE)).shown_if(count > PAGE),
        buttons([
            button("move earlier", "‹ Move earlier", shift(index.saturating_sub(1))).enabled(index > 0),
            button("move later", "Move later ›", shift(index + 1)).enabled(index + 1 < count),
        ]),
        text_button("pack title", state.title(), 22, PackState::title_mut),
    ]
}
