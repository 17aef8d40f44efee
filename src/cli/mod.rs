//! The command line: arguments and scripts.

mod args;
mod clock_args;
mod clock_script;
mod dm_args;
mod dm_script;
mod man;
mod saved;
mod script;

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;

use clap::{Args as _, CommandFactory, Parser};
use clap_complete::Shell;

use self::args::{Args, Generated, Task};
use self::clock_args::ClockArgs;
use self::clock_script::ClockScript;
use self::dm_args::DmArgs;
use self::dm_script::DmScript;
use crate::clock::Control;
use crate::dm::Campaign;
use crate::platform::SystemClock;
use crate::session::{ActionError, Opening};
use crate::store::{CampaignNotes, Store, StoreError};
use crate::ui;

/// Why the program ends early.
#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("{0}")]
    BadInput(String),
    #[error(transparent)]
    Window(#[from] ui::WindowError),
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
}

impl From<ActionError> for Failure {
    fn from(error: ActionError) -> Self {
        Self::BadInput(error.to_string())
    }
}

/// Runs the program with the process's arguments.
pub fn main() -> ExitCode {
    #[cfg(windows)]
    let has_console = crate::platform::attach_console();
    let mut out = io::BufWriter::new(io::stdout().lock());
    match run(&Args::parse(), &mut out).and_then(|()| Ok(out.flush()?)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            warn(&failure);
            #[cfg(windows)]
            if !has_console && matches!(failure, Failure::Window(_)) {
                rfd::MessageDialog::new().set_title("turnclock").set_description(failure.to_string()).show();
            }
            ExitCode::from(if matches!(failure, Failure::BadInput(_) | Failure::Store(_)) { 2 } else { 1 })
        }
    }
}

fn warn(message: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "turnclock: {}", crate::export::one_line(&message.to_string()));
}

fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    if args.task.is_some() && args.clock != ClockArgs::default() {
        let message = "a time control and its options do not go with a command: write turnclock 3+2 --tick, or turnclock explain 3+2";
        return Err(Failure::BadInput(message.into()));
    }
    let clock = Arc::new(SystemClock::start());
    let store = || args.store(&clock);
    let opening = match (&args.task, &args.script) {
        (None, None) => clock_opening(args)?,
        (Some(Task::Dm(dm)), None) => dm_opening(dm, &store()?)?,
        (None, Some(path)) => {
            let player = ClockScript::new(args.clock.setup(started_as("scrabclk"))?)?;
            return script::play(&script::load(path)?, player, out);
        }
        // A script's dice are always the same, so that it can serve as a bug report.
        (Some(Task::Dm(dm)), Some(path)) => {
            let script = script::load(path)?;
            return script::play(&script, DmScript::new(dm.campaign(0)?)?, out);
        }
        (Some(Task::Explain { control }), _) => return Ok(explain(&read_control(&control.join(" "))?, out)?),
        (Some(Task::Games), _) => return saved::games(&store()?, out),
        (Some(Task::Campaigns), _) => return saved::campaigns(&store()?, out),
        (Some(Task::Export(export)), _) => return Ok(out.write_all(export.text(&store()?)?.as_bytes())?),
        (Some(Task::Generate { what }), _) => return Ok(generate(*what, out)?),
    };
    let options = ui::Options { windowed: args.windowed, sound: !args.mute };
    let exit_report = ui::run(opening, options, store()?, clock)?;
    exit_report.unsaved.iter().for_each(|cause| warn(format!("the latest play is not saved: {cause}")));
    Ok(out.write_all(exit_report.printed.as_bytes())?)
}

impl Args {
    fn store(&self, clock: &Arc<SystemClock>) -> Result<Store, Failure> {
        match &self.data_dir {
            Some(folder) => Ok(Store::in_folder(folder, clock.clone())),
            None => Store::in_usual_folders(clock.clone()).ok_or_else(|| {
                Failure::BadInput("there is no home folder to save in: give --data-dir DIR".into())
            }),
        }
    }
}

fn clock_opening(args: &Args) -> Result<Opening, Failure> {
    let word_link = started_as("scrabclk");
    let setup = args.clock.setup(word_link)?;
    Ok(if word_link || args.clock.names_a_game() {
        Opening::Game(setup)
    } else if args.clock == ClockArgs::default() {
        Opening::AsLeft
    } else {
        Opening::Setup(setup)
    })
}

fn dm_opening(dm: &DmArgs, store: &Store) -> Result<Opening, Failure> {
    let saved = match &dm.campaign {
        Some(name) => match saved::find_campaign(store, name) {
            // The evening can be played without a folder, under the notice that nothing is saved.
            Err(Failure::Store(unusable_folder)) => {
                warn(unusable_folder);
                None
            }
            found => found?,
        },
        None if dm.shapes_a_campaign() => None,
        None => store.last_played::<Campaign>(),
    };
    if let Some(id) = saved {
        store.check_free::<Campaign>(id)?;
        return Ok(Opening::SavedCampaign { id, ignores_options: dm.shapes_a_campaign() });
    }
    let name = clock_args::name(dm.campaign.as_deref().unwrap_or_default())?;
    Ok(Opening::Campaign(dm.campaign(crate::platform::fresh_seed())?, CampaignNotes::named(&name)))
}

fn generate(what: Generated, out: &mut impl Write) -> io::Result<()> {
    let shell = match what {
        Generated::Man => return man::write(Args::command(), out),
        Generated::Bash => Shell::Bash,
        Generated::Fish => Shell::Fish,
        Generated::Zsh => Shell::Zsh,
    };
    // Into memory first, since the generator panics on a closed pipe.
    let mut text = Vec::new();
    // `word` is parsed with the control, but is completed like a command.
    let word = ClockArgs::augment_args(clap::Command::new("word")).about("Word Game Mode");
    clap_complete::generate(shell, &mut Args::command().subcommand(word), "turnclock", &mut text);
    out.write_all(&text)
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
    const MAX_CHARS: usize = 60;
    let shown: String = text.chars().take(MAX_CHARS).map(|c| if c.is_control() { ' ' } else { c }).collect();
    format!("\"{shown}{}\"", if text.chars().nth(MAX_CHARS).is_some() { "…" } else { "" })
}

fn explain(control: &Control, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{control}\n{}", control.in_words())?;
    control.class().map_or(Ok(()), |class| writeln!(out, "FIDE class: {}.", class.name()))
}
