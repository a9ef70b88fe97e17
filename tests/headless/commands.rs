//! The headless commands, through the real binary.

use crate::sandbox::Sandbox;

const RECORDINGS: &str = include_str!("../fixtures/version-1.ron");

#[test]
fn verify_names_the_case_the_claim_and_the_true_score() {
    let sandbox = Sandbox::new();
    sandbox.write("a.out", b"\x7fELF\0\xff").run(&["verify", "a.in"]).is(2, &["a.out:1:1: this is not text"]);
    sandbox.write("a.out", "2 1").run(&["verify", "a.in"]).is(0, &["2 right, 0 wrong in 1 file"]);
    let phrases =
        ["a.in: case 2: claimed 7, but the true score is 1 (a.ans:2:1)", "tiltboard watch a.in --case 2 --claim 7"];
    sandbox.write("a.ans", "2\n7\n").run(&["verify", "a.in"]).is(1, &phrases);
    std::fs::remove_file(sandbox.path("a.out")).unwrap();
    let json = sandbox.run(&["verify", "a.in", "--json"]).out;
    assert_eq!(json.lines().last(), Some(r#"{"file":"a.in","case":2,"score":1,"claim":7,"ok":false}"#));
    sandbox
        .write("r.ron", RECORDINGS.replace("score: 2", "score: 1"))
        .run(&["verify", "r.ron"])
        .is(1, &["claimed 1", "2 levels without a claim"]);
}

#[test]
fn verify_shows_a_program_no_mercy() {
    let verify = |answers| Sandbox::new().feed(&["verify", "a.in", "--answers", "-"], answers);
    verify("\u{feff}2\r\n1\r\n").is(0, &[]);
    verify("").is(1, &["case 1: the answer is missing"]);
    verify("2 1 2").is(1, &["extra answer 2 after the last of 2 cases"]);
    verify("debug: 2 1").is(1, &["case 1: claimed `debug:`"]);
    verify("2,1").is(1, &[]);
    verify("2\u{a0}1").is(1, &[]);
    verify("02 +1").is(1, &["0 right, 2 wrong"]);
}

#[test]
fn verify_goes_on_past_a_bad_file_and_never_passes_nothing() {
    let sandbox = Sandbox::new();
    sandbox.run(&["verify", "a.in"]).is(2, &["a.in has no claims"]);
    sandbox.run(&["verify", "."]).is(2, &["a.in: skipped", "found nothing to verify"]);
    sandbox.write("._a.in", "\0\u{5}");
    sandbox.write("deep/r.ron", RECORDINGS).run(&["verify", "."]).is(0, &["1 right", "1 file skipped"]);
    sandbox
        .write("a.ans", "2 0")
        .write("0.in", "oops")
        .run(&["verify", "."])
        .is(2, &["0.in:1:1", "2 right, 1 wrong in 2 files"]);
    sandbox.run(&["verify", "a.in", "0.in", "--answers", "a.ans"]).is(2, &["exactly one"]);
}

#[test]
#[cfg(unix)]
fn a_broken_link_to_answers_is_an_error() {
    Sandbox::new().shell("echo 2 1 > a.out; ln -s gone a.ans; tiltboard verify .").is(2, &["cannot read ./a.ans"]);
}

#[test]
#[cfg(target_os = "linux")]
fn output_to_a_stream_keeps_its_log() {
    let script = "echo before > log; tiltboard convert a.in --to judge -o /dev/fd/1 >> log; head -2 log";
    Sandbox::new().shell(script).is(0, &["before\n2\n"]);
}

#[test]
fn convert_keeps_comments_or_says_that_it_cannot() {
    let sandbox = Sandbox::new();
    sandbox.write("r.ron", RECORDINGS).run(&["convert", "r.ron", "--to", "ron", "-o", "r.ron"]).is(0, &[]);
    assert_eq!(sandbox.read("r.ron"), RECORDINGS);
    sandbox.run(&["convert", "r.ron", "--to", "judge"]).is(0, &["cannot hold comments"]);
}

#[test]
fn suggested_copies_keep_the_spacing_and_overwrite_nothing() {
    let sandbox = Sandbox::new();
    sandbox
        .write("b.in", "1 2 0 0 0 2 9 c 3 6 NE")
        .write("clean-b.in", "mine")
        .write("deep/b.in", "1 2 0 0 0 2 9c 36 NE");
    sandbox.run(&["check", "b.in", "deep/b.in"]).is(1, &["--packed=tilts -o clean-b-2.in", "--packed -o clean-b-3.in"]);
}

#[test]
fn check_reports_limits_and_layouts() {
    let sandbox = Sandbox::new();
    let messy = format!("\u{feff}Sample\n{}", sandbox.read("a.in").replace("N W", "n,\u{a0}w"));
    let phrases = [
        "byte-order mark",
        ":1:1: the heading",
        ":14:1: case 1: a lower-case letter",
        ":14:2: case 1: a comma",
        "not ASCII",
        "tiltboard convert",
    ];
    sandbox
        .write("messy.in", messy)
        .run(&["check", "messy.in", "a.in"])
        .is(1, &phrases)
        .is(1, &["a.in: legal; 2 cases, wall-bit order NESW"]);
    sandbox.run(&["convert", "messy.in", "--to", "judge", "-o", "clean.in"]).is(0, &[]);
    sandbox.run(&["check", "clean.in"]).is(0, &[]);
    let large = format!("1\n11 0 0 0 31\n{}\n{}\n", "F".repeat(121), "N".repeat(31));
    sandbox
        .feed(&["check", "-"], &large)
        .is(1, &[":2:1: case 1: the board size S is 11", ":2:10: case 1: the number of tilts Q is 31"]);
    sandbox
        .feed(&["check", "-"], &sandbox.read("a.in").replace("1 4 5", "145"))
        .is(1, &[":16:1: case 2: spacing that differs"]);
    sandbox
        .feed(&["check", "-"], &sandbox.read("a.in").replace("S E\n", "S E"))
        .is(1, &["case 2: a header that touches"]);
    sandbox.feed(&["check", "-"], "0").is(1, &["the number of cases T is 0"]);
    sandbox.run(&["check", "missing.in", "messy.in"]).is(2, &["cannot read missing.in", "5 problems"]);
}

#[test]
fn convert_keeps_order_and_claims_and_says_what_is_lost() {
    let sandbox = Sandbox::new();
    let reordered = sandbox.run(&["convert", "a.in", "--to", "judge", "--order", "wsen"]).out;
    assert_eq!(sandbox.feed(&["convert", "--to", "judge"], &reordered).out, reordered);
    assert!(!sandbox.run(&["convert", "a.in", "--to", "ron"]).out.contains("score"));
    sandbox.write("a.ans", "9").run(&["convert", "a.in", "--to", "ron"]).is(0, &["score: 9", "only 1 of 2 cases"]);
    let lost = ["titles: 2 left out", "notes: 1 left out", "claims: 1 left out", "oblong boards: 2 padded"];
    let judge_text = sandbox.feed(&["convert", "--to", "judge"], RECORDINGS).is(0, &lost).out;
    assert_eq!(sandbox.feed(&["score"], &judge_text).out, "2\n1\n0\n");
}

#[test]
fn an_output_file_is_replaced_whole_or_not_at_all() {
    let sandbox = Sandbox::new();
    sandbox.write("kept.ron", "mine").feed(&["convert", "--to", "ron", "-o", "kept.ron"], "1 oops").is(2, &[]);
    assert_eq!(sandbox.read("kept.ron"), "mine");
    sandbox
        .run(&["convert", "a.in", "--to", "ron", "-o", "no/such/folder.ron"])
        .is(2, &["cannot write no/such/folder.ron"]);
    sandbox.run(&["convert", "a.in", "--to", "judge", "-o", "kept.ron"]).is(2, &["would be read as RON"]);
    sandbox.run(&["render", "a.in", "-o", "a.jpg"]).is(2, &[".svg, .png or .gif"]);
    sandbox.run(&["trace", "a.in", "--case", "3"]).is(2, &["a.in has 2 cases, so there is no case 3"]);
}

#[test]
fn solve_keeps_the_order_of_its_cases() {
    let sandbox = Sandbox::new();
    sandbox.run(&["generate", "--seed", "5", "--count", "30", "--size", "5", "-o", "p.ron"]).is(0, &[]);
    sandbox.run(&["verify", "p.ron"]).is(0, &["30 right"]);
    let lines = sandbox.run(&["solve", "p.ron", "--json"]).out;
    assert_eq!(lines.lines().count(), 30);
    for (line, case) in lines.lines().zip(1..) {
        assert!(
            line.starts_with(&format!(r#"{{"case":{case},"score":3,"squares":3,"#))
                && line.ends_with(r#""proved":true}"#),
            "{line}"
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn streams_that_misbehave_end_properly() {
    let sandbox = Sandbox::new();
    sandbox.shell("tiltboard score /dev/zero").is(2, &["longer than 256 MiB"]);
    sandbox.shell("tiltboard score a.in > /dev/full").is(2, &["cannot write to standard output"]);
    sandbox.write("many.in", format!("200000\n{}", "1 0 0 0 0 F\n".repeat(200_000))).write("many.ans", "");
    assert_eq!(sandbox.shell("(tiltboard trace many.in; echo $? >&2) | head -c 1").err, "0\n");
    assert_eq!(sandbox.shell("(tiltboard verify many.in; echo $? >&2) | head -c 1").err, "1\n");
    // A limit on file size stands in for a disk that fills up halfway through.
    sandbox
        .write("kept.in", "mine")
        .shell("trap '' XFSZ; ulimit -f 8; tiltboard convert many.in --to judge -o kept.in")
        .is(2, &["cannot write"]);
    assert_eq!(sandbox.read("kept.in"), "mine");
}

#[cfg(unix)]
#[test]
fn links_are_followed_and_never_replaced() {
    let sandbox = Sandbox::new();
    sandbox
        .write("a.ans", "2 0")
        .write("d/r.ron", RECORDINGS)
        .shell("mkdir e; mv a.* e; ln -s ../e d/link; ln -s . d/loop; ln -s gone d/broken");
    sandbox.run(&["verify", "d"]).is(1, &["d/link/a.in: case 2", "2 right, 1 wrong"]);
    sandbox.shell("tiltboard convert e/a.in --to ron -o d/broken || test -L d/broken").is(0, &["cannot write"]);
}

#[cfg(unix)]
#[test]
fn text_from_files_never_acts_on_the_terminal_or_the_shell() {
    let sandbox = Sandbox::new();
    let cases = sandbox.read("a.in");
    sandbox.write("it's $(here).in", &cases).write("it's $(here).ans", "\x1b[2J 1").write("\x1b]0;.in", "1 \x1b[31m");
    let verified = sandbox.run(&["verify", "."]).is(2, &[r"tiltboard watch './it'\''s $(here).in' --case 1"]);
    let traced = sandbox.feed(&["trace"], &RECORDINGS.replace("Stepping", r"\u{1b}[2J\u{9b}")).is(0, &["stone"]);
    assert!([verified.out, verified.err, traced.out].concat().chars().all(|c| c == '\n' || !c.is_control()));
}

#[cfg(target_os = "linux")]
#[test]
fn no_window_is_one_plain_message() {
    let cause = if cfg!(feature = "window") { "there is no display" } else { "this build has no window" };
    for command in [&[][..], &["watch", "a.in"], &["edit"]] {
        assert_eq!(Sandbox::new().run(command).is(2, &[cause]).err.lines().count(), 1);
    }
}

#[test]
fn a_read_only_file_is_never_replaced() {
    let sandbox = Sandbox::new();
    let kept = sandbox.write("kept.ron", "precious").path("kept.ron");
    let mut permissions = std::fs::metadata(&kept).unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(&kept, permissions).unwrap();
    sandbox.run(&["convert", "a.in", "--to", "ron", "-o", "kept.ron"]).is(2, &["kept.ron: the file is read-only"]);
    assert_eq!(sandbox.read("kept.ron"), "precious");
}

/// Enough of the smallest levels that holding them as boards would pass the memory bound.
const MANY: usize = 300_000;

#[test]
#[cfg(target_os = "linux")]
#[ignore = "takes half a minute"]
fn no_command_needs_more_than_three_times_its_input_and_64_mib() {
    let sandbox = Sandbox::new();
    let level = r#"(board:["+---+","|   |","+---+"],recording:(tilts:"",score:0)),"#;
    sandbox.write("many.ron", format!("// Tiny.\n(version:1,levels:[{}])", level.repeat(MANY)));
    sandbox
        .write("many.in", format!("{MANY}\n{}", "1 0 0 0 0\nF\n".repeat(MANY)))
        .write("many.ans", "0\n".repeat(MANY));
    sandbox.write("wrong.txt", "1\n".repeat(MANY)).write("wrong.py", format!("print('1\\n' * {MANY})"));
    for (command, file, status, lines) in [
        ("score $file", "many.ron", 0, MANY),
        ("verify --json $file", "many.ron", 0, MANY),
        ("convert --to judge $file", "many.ron", 0, 1 + 3 * MANY),
        ("convert --to ron $file", "many.ron", 0, 1),
        ("convert --to ron --case 2 $file", "many.ron", 0, 1),
        ("convert --to ron $file", "many.in", 0, 5 + 11 * MANY),
        ("verify --answers wrong.txt $file", "many.in", 1, 1 + 2 * MANY),
        ("check $file", "many.ron", 1, 6),
        ("check $file", "many.in", 1, 4 * MANY + 10),
        ("check --mistakes $file", "many.ron", 1, 17),
        ("check --mistakes $file", "many.in", 1, 4 * MANY + 21),
        ("grade --json $file wrong.py", "many.ron", 1, 1),
        ("grade --json $file wrong.py", "many.in", 1, 1),
        ("share --case 2 $file", "many.in", 0, 1),
        ("trace $file", "many.in", 0, 5 * MANY - 1),
        ("solve $file", "many.in", 0, MANY),
    ] {
        // Each thread's stack counts as data.
        let most = (3 * sandbox.path(file).metadata().unwrap().len() + (64 << 20)) >> 10;
        let script = format!(
            "ulimit -d {most}; file={file}; RAYON_NUM_THREADS=2 tiltboard {command} > out; echo $? $(wc -l < out)"
        );
        assert_eq!(sandbox.shell(&script).out, format!("{status} {lines}\n"), "{command} {file}");
    }
}
