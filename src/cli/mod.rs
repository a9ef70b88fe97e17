//! The command line: arguments, and a small file for each command.

mod check;
mod convert;
mod explain;
mod generate;
mod grade;
mod input;
mod output;
mod parallel;
mod rate;
mod render;
mod score;
mod share;
mod signals;
mod solve;
mod spacing;
mod stress;
mod testdata;
mod trace;
mod verify;
mod window;

use std::{io, process::ExitCode};

use clap::{CommandFactory, Parser, Subcommand};

/// A tilt-maze game and toolkit. With no command, it opens the game.
#[derive(Parser)]
#[command(
    version,
    after_help = "\
Every FILE is RON, judge text, or a level code or link; `-` is standard input.
A tilt is named after the side that is raised: N rolls balls south.
Exit status: 0 for success, 1 when the answer is no, 2 when the job could not be done."
)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    #[command(flatten)]
    Window(window::Window),
    Score(score::Score),
    Verify(verify::Verify),
    Check(check::Check),
    Trace(trace::Trace),
    Convert(convert::Convert),
    Stress(stress::Stress),
    Testdata(testdata::Testdata),
    Grade(grade::Grade),
    Solve(solve::Solve),
    Rate(rate::Rate),
    Generate(generate::Generate),
    Share(share::Share),
    Render(render::Render),
    /// Print completions for a shell
    Completions {
        /// The shell to complete in
        shell: clap_complete::Shell,
    },
}

/// How a command ended. A worse status outranks a better one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Success = 0,
    No = 1,
    NotDone = 2,
}

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    let status = run(Arguments::parse().command).unwrap_or_else(|error| {
        if error.downcast_ref::<io::Error>().is_some_and(output::is_closed_pipe) {
            return Status::Success;
        }
        output::error(format_args!("{error:#}"))
    });
    ExitCode::from(status as u8)
}

fn run(command: Option<Command>) -> anyhow::Result<Status> {
    match command.unwrap_or_else(|| Command::Window(window::Window::Play(window::Play::default()))) {
        Command::Window(command) => command.run(),
        Command::Render(command) => command.run(),
        Command::Score(command) => command.run(),
        Command::Verify(command) => command.run(),
        Command::Check(command) => command.run(),
        Command::Trace(command) => command.run(),
        Command::Convert(command) => command.run(),
        Command::Stress(command) => command.run(),
        Command::Testdata(command) => command.run(),
        Command::Grade(command) => command.run(),
        Command::Solve(command) => command.run(),
        Command::Rate(command) => command.run(),
        Command::Share(command) => command.run(),
        Command::Generate(command) => command.run(),
        Command::Completions { shell } => {
            // The generator panics on a failed write, so it writes to memory.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "tiltboard", &mut script);
            output::deliver(None, &script)
        }
    }
}
