//! The packs, and their levels a page at a time.

use bevy::prelude::*;

use super::{Screen, play, thumbnails::Thumbnails, title};
use crate::{
    format::shortened,
    game::{Shelf, files, shelf::Origin, store::Store, ui::*},
};

const COLUMNS: usize = 4;
const PAGE: usize = 12;

pub(super) fn plugin(app: &mut App) {
    Screen::Levels.describe(app, describe);
}

#[derive(Resource)]
struct Library {
    shelves: Vec<Shelf>,
    /// The stars earned on each pack of the campaign.
    totals: Vec<usize>,
    open: usize,
    /// The level that the page was turned to.
    index: usize,
    /// The stars of the page's levels.
    stars: Vec<u8>,
}

/// Shows the packs, open at a level. A pack from a file joins them.
pub(in crate::game) fn show(In(at): In<Option<(Shelf, usize)>>, mut commands: Commands, mut store: ResMut<Store>) {
    let mut shelves = Shelf::campaign().to_vec();
    let mut total =
        |shelf: &Shelf| shelf.pack.levels.iter().map(|level| usize::from(store.record(&level.board).stars())).sum();
    let totals = shelves.iter().map(&mut total).collect();
    shelves.push(Shelf::made(&mut store));
    let (open, index) = at.map_or((0, 0), |(shelf, index)| {
        let listed =
            shelves.iter().position(|other| other.origin == shelf.origin && other.pack.title == shelf.pack.title);
        shelves.extend(listed.is_none().then_some(shelf));
        (listed.unwrap_or(shelves.len() - 1), index)
    });
    commands.insert_resource(Library { shelves, totals, open, index, stars: Vec::new() });
    commands.run_system_cached_with(turn_to, (open, index));
    commands.insert_resource(Screen::Levels);
}

fn turn_to(In((open, index)): In<(usize, usize)>, library: ResMut<Library>, mut store: ResMut<Store>) {
    let library = library.into_inner();
    let levels = &library.shelves[open].pack.levels;
    (library.open, library.index) = (open, index.min(levels.len().saturating_sub(1)));
    let page = levels.iter().skip(library.index / PAGE * PAGE).take(PAGE);
    library.stars = page.map(|level| store.record(&level.board).stars()).collect();
}

/// Asks for the number of a level, and gives its index to `then`.
pub(super) fn ask_number(count: usize, then: impl Fn(usize) -> Action + Send + Sync + 'static) -> Action {
    let go = move |typed: String| match typed.trim().parse::<usize>() {
        Ok(number) if (1..=count).contains(&number) => then(number - 1),
        _ => Action::new(move |world| {
            world.resource_mut::<Notices>().warn(format!("That is not a number from 1 to {count}."))
        }),
    };
    let dialog =
        Dialog::new("Go to", &format!("A number from 1 to {count}.")).asking("").answer("Go", go).cancel("Cancel");
    Action::new(move |world| world.insert_resource(dialog.clone()))
}

fn describe(mut view: ResMut<View>, library: Res<Library>, mut thumbnails: Thumbnails) {
    let &Library { ref shelves, open, index, .. } = &*library;
    let (shelf, first) = (&shelves[open], index / PAGE * PAGE);
    let tabs = shelves.iter().enumerate().map(|(tab, shelf)| {
        let progress = match library.totals.get(tab) {
            Some(stars) => format!("★ {stars} of {}", 3 * shelf.len()),
            None => crate::format::counted(shelf.len(), "level"),
        };
        let words = [text(shortened(&shelf.pack.title, 17), 15.0).bold(), text(progress, 13.0).tone(Tone::Quiet)];
        column(words)
            .gap(3.0)
            .pad(9.0)
            .rounded(9.0)
            .fill(Tone::Control)
            .does(act_with(turn_to, (tab, 0)))
            .chosen(tab == open)
    });
    let open_file = button("Open a file…", act(files::browse)).keys([Keypress::Ctrl('o')]);

    let cards = library.stars.iter().zip(first..).map(|(&earned, at)| {
        let picture = row([thumbnails.of(&shelf.pack.levels[at].board, 104.0)]).centred().height(106.0);
        let card =
            column([picture, text(shelf.name_of(at, 19), 14.0).centred(), stars(earned, 15.0)]).centred().gap(2.0);
        card.height(156.0)
            .rounded(10.0)
            .fill(Tone::Control)
            .does(act_with(play::start, (shelf.clone(), at)))
            .default_focus(at == index)
    });
    let grid = row(cards).style(|node| {
        (node.display, node.grid_template_columns) = (Display::Grid, RepeatedGridTrack::flex(COLUMNS as u16, 1.0));
    });
    let is_empty = shelf.len() == 0 && matches!(shelf.origin, Origin::Made(_));
    let grid = if is_empty {
        row([caption("Levels that you save in the editor appear here.")]).centred().grow()
    } else {
        grid
    };

    let turn = |index| act_with(turn_to, (open, index));
    let pager = row([
        symbol_button("‹", turn(first.saturating_sub(PAGE))).keys([Keypress::PageUp]).repeating().enabled(first > 0),
        button(
            format!("{} to {} of {}", first + 1, first + library.stars.len(), shelf.len()),
            ask_number(shelf.len(), move |index| act_with(turn_to, (open, index))),
        ),
        symbol_button("›", turn(first + PAGE))
            .keys([Keypress::PageDown])
            .repeating()
            .enabled(first + PAGE < shelf.len()),
    ]);
    let pager = if shelf.len() > PAGE { pager.centred() } else { nothing() };
    let content = row([column(tabs).with([spacer(), open_file]).width(190.0), column([grid, pager]).grow()]).gap(20.0);
    *view =
        View { title: "Levels".into(), body: page("Levels", act(title::show), content).named("levels"), ..default() };
}
