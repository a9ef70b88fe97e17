//! The worker that draws GIFs. With its fonts it is larger than the game, so it loads only when it is wanted.

fn main() {
    tiltboard::web::run_worker(tiltboard::game::host::Gif::run);
}
