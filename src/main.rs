//! The `tiltboard` command.

fn main() -> std::process::ExitCode {
    tiltboard::cli::main()
}
