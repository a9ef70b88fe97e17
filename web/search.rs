//! The worker that solves and generates.

fn main() {
    tiltboard::web::run_worker(tiltboard::game::host::Search::run);
}
