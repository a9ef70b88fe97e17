//! What the level list shows.

use bevy::prelude::*;

use super::{Listing, Tab, turn_to};
use crate::{
    format::counted,
    game::{
        goal::Stars,
        packs::{Current, OpenPack, Origin, Ratings},
        prompts,
        route::{Go, Route},
        saves::{Progress, Saved, key_of},
        ui::*,
        words::fitted,
    },
};

const PAGE: usize = 12;

pub(super) fn describe(
    mut shown: ResMut<Page>,
    listing: Res<Listing>,
    progress: Res<Saved<Progress>>,
    room: Res<Room>,
    mut ratings: ResMut<Ratings>,
) {
    let &Listing { ref tabs, open, index, .. } = &*listing;
    let (tab, first) = (&tabs[open], index / PAGE * PAGE);
    let last = (first + PAGE).min(tab.count());
    let cards = (first..last)
        .filter_map(|at| Some(card(&tab.get(at)?, at, &progress, &mut ratings).default_focus(at == index)));
    let width = room.size.x.min(980.0) - if room.is_narrow() { 24.0 } else { 270.0 };
    let cards = match tab.count() {
        0 => row([caption("Levels that you save in the editor appear here.")]).centred().pad(40.0),
        _ => grid(((width / 150.0) as usize).clamp(2, 4), cards),
    };
    let turn = move |index| act_with(turn_to, (open, index));
    let place =
        button("go to", format!("{} to {last} of {}", first + 1, tab.count()), prompts::ask_number(tab.count(), turn));
    let pages = pager("page", first / PAGE, tab.count().div_ceil(PAGE), place, |page| turn(page * PAGE));
    let levels = [scroller(format!("levels {open} {first}"), [cards]), pages.pad(4.0).shown_if(tab.count() > PAGE)];
    let content = if room.is_narrow() {
        column([pack_picker(&listing, &progress).pad(4.0)]).with(levels).gap(0.0)
    } else {
        let tabs = tabs.iter().enumerate().map(|(at, tab)| {
            let words = [bold(fitted(tab.title(), 18), 15.0), text(summary(tab, &progress), 13.0).tone(Tone::Quiet)];
            pressable(format!("pack-{at}"), column(words).gap(2.0).pad(8.0), act_with(turn_to, (at, 0)))
                .chosen(at == open)
        });
        let side = column([scroller("packs", tabs).gap(6.0), column([prompts::open_button()]).pad(4.0)]).gap(0.0);
        row([side.width(200.0), column(levels).gap(0.0).grow()])
    };
    let body = page(*room, "Levels", Go::Back.action(), content.grow());
    *shown = Page { title: "Levels".into(), body: body.id("levels screen"), ..default() };
}

fn summary(tab: &Tab, progress: &Saved<Progress>) -> String {
    match tab {
        Tab::Pack(OpenPack { pack, origin: Origin::Campaign(_), .. }) => {
            let earned = pack.levels.iter().map(|level| usize::from(progress.get(&key_of(&level.board)).stars().0));
            format!("★ {} of {}", earned.sum::<usize>(), usize::from(Stars::ALL.0) * pack.levels.len())
        }
        _ => counted(tab.count(), "level"),
    }
}

/// Where there is no room for the list of packs: the open one, between its neighbours, leads to that list.
fn pack_picker(Listing { tabs, open, .. }: &Listing, progress: &Saved<Progress>) -> Element {
    let offer = |dialog: Dialog, (at, tab): (usize, &Tab)| {
        dialog.choice(format!("pack-{at}"), &fitted(tab.title(), 24), act_with(turn_to, (at, 0)))
    };
    let list = tabs.iter().enumerate().fold(Dialog::new("packs", "Packs", ""), offer).cancel("Cancel");
    let words =
        [bold(fitted(tabs[*open].title(), 22), 15.0), text(summary(&tabs[*open], progress), 13.0).tone(Tone::Quiet)];
    let neighbour =
        |id, symbol, name, at: usize| symbol_button(id, symbol, name, act_with(turn_to, (at % tabs.len(), 0)));
    row([
        neighbour("previous pack", "‹", "Previous pack", open + tabs.len() - 1),
        pressable("packs", column(words).centred().gap(0.0), Action::of(list)).grow(),
        neighbour("next pack", "›", "Next pack", open + 1),
    ])
}

fn card(level: &Current, index: usize, progress: &Saved<Progress>, ratings: &mut Ratings) -> Element {
    let board = &level.level().board;
    let parts = [
        thumbnail(board, 104.0),
        text(level.name(30), 14.0).centred(),
        text(ratings.words(board).unwrap_or("…".into()), 12.0).tone(Tone::Quiet),
        record_stars(progress.get(&key_of(board)), 15.0),
    ];
    let play = Go::To(Route::play(level.clone())).action();
    pressable(format!("level-{}", index + 1), column(parts).centred().gap(2.0).pad(8.0), play)
}
