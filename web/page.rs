//! The game in a page.

fn main() {
    tiltboard::web::run_page();
}
