//! The other commands, on small and large inputs.

use std::{fs, path::Path};

use tiltboard::format::Document;

use crate::{inputs, process::*};

pub fn others() {
    fs::write("small.in", inputs::full_cases(6, 1, 10, 30)).unwrap();
    fs::write("wide.in", inputs::full_cases(7, 1_000, 16, 300)).unwrap();
    fs::write("long.in", inputs::full_cases(8, 1, 16, 1_000_000)).unwrap();
    fs::write("film.in", inputs::full_cases(9, 1, 16, 300)).unwrap();
    fs::write("pack.ron", inputs::pack(10_000)).unwrap();
    fs::create_dir("folder").unwrap();
    for name in ["small", "wide", "long"] {
        time(1, &[TILTBOARD, "score"], &format!("{name}.in"));
        fs::copy("output", format!("{name}.ans")).unwrap();
    }
    for (copy, extension) in (0..1_000).flat_map(|copy| [(copy, "in"), (copy, "ans")]) {
        fs::copy(format!("small.{extension}"), format!("folder/{copy}.{extension}")).unwrap();
    }
    print_times(&[
        "score small.in",
        "score wide.in",
        "score long.in",
        "score pack.ron",
        "verify small.in",
        "verify wide.in",
        "verify long.in",
        "verify pack.ron",
        "verify folder",
        "trace small.in",
        "trace wide.in",
        "convert small.in --to ron",
        "convert long.in --to ron",
        "convert pack.ron --to judge",
        "share small.in",
        "share long.in",
        "rate small.in",
        "rate pack.ron",
        "solve pack.ron",
        "generate --seed 1",
        "generate --seed 1 --count 100",
        "generate --seed 1 --size 16 --count 10",
        "render small.in -o out.svg",
        "render small.in -o out.png",
        "render long.in -o out.png",
        "render film.in -o out.gif",
    ]);
    fs::write("open.in", inputs::open_boards()).unwrap();
    films("largest.in");
    films("open.in");
}

fn films(file: &str) {
    let cases = Document::read(Path::new(file)).unwrap().pack.levels.len();
    let film = |case: usize| {
        let taken = time(1, &[TILTBOARD, "render", file, "--case", &case.to_string(), "-o", "out.gif"], "/dev/null");
        (taken, fs::metadata("out.gif").unwrap().len() as f64 / 1e6)
    };
    let (times, sizes): (Vec<_>, Vec<_>) = (1..=cases).map(film).unzip();
    let most = |figures: &[f64]| figures.iter().copied().fold(0.0, f64::max);
    let (slowest, largest) = (most(&times), most(&sizes));
    println!(
        "GIFs of {file}: median {:.0} ms and {:.2} MB, worst {slowest:.0} ms and {largest:.2} MB",
        median(times),
        median(sizes)
    );
}
