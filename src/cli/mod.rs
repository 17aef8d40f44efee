//! The command line: arguments and scripts.

mod args;
mod clock_args;
mod clock_script;
mod dm_args;
mod dm_script;
mod script;

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use clap::Parser;

use self::args::{Args, Task};
use crate::clock::Control;
use crate::ui::{self, Opening};

/// Why the program ends early.
#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("{0}")]
    BadInput(String),
    #[error(transparent)]
    Window(#[from] ui::WindowError),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
}

/// Runs the program with the process's arguments.
pub fn main() -> ExitCode {
    match run(&Args::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            let _ = writeln!(io::stderr(), "turnclock: {failure}");
            ExitCode::from(if matches!(failure, Failure::BadInput(_)) { 2 } else { 1 })
        }
    }
}

fn run(args: &Args) -> Result<(), Failure> {
    let mut out = io::BufWriter::new(io::stdout().lock());
    if args.task.is_some() && args.clock != clock_args::ClockArgs::default() {
        let message = "a time control and its options do not go with a command: write turnclock 3+2 --tick, or turnclock explain 3+2";
        return Err(Failure::BadInput(message.into()));
    }
    match &args.task {
        Some(Task::Explain { control }) => explain(&read_control(&control.join(" "))?, &mut out)?,
        Some(Task::Dm(dm)) => match &args.script {
            // A script's dice are always the same, so that it can serve as a bug report.
            Some(path) => {
                script::play(&script::load(path)?, dm_script::DmScript::new(dm.campaign(0)?), &mut out)?
            }
            None => open_window(Opening::Campaign(Box::new(dm.campaign(ui::fresh_seed())?)), args, &mut out)?,
        },
        None => play(args, &mut out)?,
    }
    Ok(out.flush()?)
}

fn play(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let word_link = started_as("scrabclk");
    let (mut setup, game) = args.clock.setup(word_link)?;
    setup.sound = !args.mute;
    if let Some(path) = &args.script {
        return script::play(&script::load(path)?, clock_script::ClockScript::new(game), out);
    }
    let opening =
        if word_link || args.clock.names_a_game() { Opening::Game(setup) } else { Opening::Setup(setup) };
    open_window(opening, args, out)
}

fn open_window(opening: Opening, args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let options = ui::Options { windowed: args.windowed, sound: !args.mute };
    Ok(write!(out, "{}", ui::run(opening, options)?)?)
}

/// Whether the program was started through a link of that name.
fn started_as(name: &str) -> bool {
    let program = std::env::args_os().next().unwrap_or_default();
    Path::new(&program).file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case(name))
}

fn read_control(text: &str) -> Result<Control, Failure> {
    text.parse()
        .map_err(|error| Failure::BadInput(format!("cannot use the time control {}: {error}", quoted(text))))
}

/// A user's text for a message: cut short, and with no control characters to upset the terminal.
fn quoted(text: &str) -> String {
    const LONGEST: usize = 60;
    let shown: String = text.chars().take(LONGEST).map(|c| if c.is_control() { ' ' } else { c }).collect();
    format!("\"{shown}{}\"", if text.chars().nth(LONGEST).is_some() { "…" } else { "" })
}

fn explain(control: &Control, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{control}\n{}", control.in_words())?;
    control.class().map_or(Ok(()), |class| writeln!(out, "FIDE class: {}.", class.name()))
}
