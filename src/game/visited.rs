//! The screens that Back and Forward lead to, kept in step with a browser's own history.

use bevy::prelude::*;

use super::{
    address,
    host::{HistoryStep, Host, Request},
    route::{Go, Route},
};

#[derive(Resource, Default)]
pub struct Visited {
    /// The nearest last, each with its address.
    behind: Vec<(Route, String)>,
    ahead: Vec<(Route, String)>,
    address: String,
    /// The browser has moved already, and must not be moved again.
    follows_browser: bool,
    /// The browser is at an address that the game is still opening. That takes this entry, and adds none.
    pub is_opening_address: bool,
}

impl Visited {
    /// Where `go` leads from the screen that `left` would return to.
    pub fn follow(world: &mut World, go: Go, left: Option<Route>) -> Route {
        let has_addresses = world.resource::<Host>().site.is_some();
        let this = world.resource_mut::<Self>().into_inner();
        let here = left.clone().map(|left| (left, this.address.clone()));
        let (route, step) = match go {
            Go::To(route) if !std::mem::take(&mut this.is_opening_address) && here.is_some() => {
                this.ahead.pop_if(|_| this.follows_browser);
                this.ahead.retain(|_| this.follows_browser);
                this.behind.extend(here);
                (route, HistoryStep::Push)
            }
            Go::To(route) | Go::Instead(route) => {
                let is_other = left.is_some_and(|left| left.screen() != route.screen());
                let returns = this.behind.pop_if(|(before, _)| is_other && before.screen() == route.screen()).is_some();
                this.ahead.extend(here.filter(|_| returns));
                (route, if returns { HistoryStep::Back } else { HistoryStep::Replace })
            }
            Go::Back => match (this.behind.pop(), left) {
                (None, left) => (left.map_or(Route::Title, |left| left.parent()), HistoryStep::Replace),
                (Some((before, _)), left) => {
                    this.ahead.extend(here);
                    match (before, left) {
                        // The player may have gone on to other levels since the list was left.
                        (Route::Levels(_), Some(Route::Play(current, _))) => {
                            (Route::Levels(Some(current)), HistoryStep::Back)
                        }
                        (before, _) => (before, HistoryStep::Back),
                    }
                }
            },
        };
        // Only a day's puzzle is opened by way of another screen.
        this.is_opening_address &= matches!(route, Route::Daily);
        let step = if std::mem::take(&mut this.follows_browser) { HistoryStep::Replace } else { step };
        if has_addresses {
            this.address = address::of(&route);
            Request::Address(step, this.address.clone()).apply(world);
        }
        route
    }

    /// The screen stays, under another address.
    pub fn move_to(&mut self, address: String) -> Option<Request> {
        (std::mem::replace(&mut self.address, address) != self.address)
            .then(|| Request::Address(HistoryStep::Replace, self.address.clone()))
    }

    /// The browser has gone to `address` by itself. Returns the step that follows it there, if that is
    /// one of our neighbours. If not, what we knew of its history no longer holds.
    pub fn step_to(&mut self, address: &str) -> Option<Go> {
        let go = match (self.behind.last(), self.ahead.last()) {
            (Some((_, before)), _) if before == address => Some(Go::Back),
            (_, Some((route, after))) if after == address => Some(Go::To(route.clone())),
            _ => None,
        };
        if go.is_none() {
            (self.behind, self.ahead) = default();
        }
        self.follows_browser = go.is_some();
        go
    }
}
