//! Listening to the program through a PulseAudio null sink.

use std::f64::consts::TAU;
use std::fs::File;
use std::process::Stdio;

use crate::desktop::{AMBER, DARK, Desktop, LEFT_HALF, LIT, Process, RIGHT_HALF, wait_until};

const RATE: usize = 48_000;
const WINDOW_MILLIS: usize = 10;

fn start_sound_server(desktop: &Desktop) -> Process {
    let folder = desktop.folder.path();
    std::fs::write(folder.join("alsa.conf"), "pcm.!default { type pulse }\n").unwrap();
    let mut server = desktop.command("pulseaudio");
    server.args([
        "-n",
        "--exit-idle-time=-1",
        "--use-pid-file=no",
        "--disable-shm",
        "-L",
        "module-null-sink rate=48000 norewinds=1",
        "-L",
    ]);
    server.arg(format!("module-native-protocol-unix auth-anonymous=1 socket={}/sound", folder.display()));
    let server = Process::start(server.stderr(Stdio::null()));
    wait_until("the sound server", || {
        desktop.command("pactl").arg("info").output().unwrap().status.success()
    });
    server
}

fn wait_for_the_program_to_connect(desktop: &Desktop) {
    let streams = || desktop.command("pactl").args(["list", "short", "sink-inputs"]).output().unwrap().stdout;
    wait_until("the program's sound stream", || !streams().is_empty());
}

struct Recording<'a> {
    desktop: &'a Desktop,
    _recorder: Process,
}

impl<'a> Recording<'a> {
    fn start(desktop: &'a Desktop) -> Self {
        let mut parec = desktop.command("parec");
        parec.args([
            "--device=null.monitor",
            "--format=s16le",
            "--rate=48000",
            "--channels=1",
            "--latency-msec=20",
        ]);
        let recorder =
            Process::start(parec.stdout(File::create(desktop.folder.path().join("heard")).unwrap()));
        let recording = Self { desktop, _recorder: recorder };
        wait_until("the recorder", || !recording.samples().is_empty());
        recording
    }

    fn samples(&self) -> Vec<f64> {
        let bytes = std::fs::read(self.desktop.folder.path().join("heard")).unwrap();
        bytes
            .chunks_exact(2)
            .map(|pair| f64::from(i16::from_le_bytes([pair[0], pair[1]])) / 32_768.0)
            .collect()
    }

    /// Waits until a tone of `hertz` has sounded for this long in all.
    ///
    /// A busy machine can break a tone up, so this adds up its length and does not count its gaps.
    #[track_caller]
    fn wait_for(&self, hertz: f64, millis: usize) {
        wait_until(&format!("{millis} ms at {hertz} Hz"), || self.millis_of(hertz) >= millis);
    }

    fn millis_of(&self, hertz: f64) -> usize {
        let holds_tone = |window: &&[f64]| {
            let energy: f64 = window.iter().map(|sample| sample * sample).sum();
            let part = |wave: fn(f64) -> f64| -> f64 {
                window
                    .iter()
                    .enumerate()
                    .map(|(index, sample)| sample * wave(TAU * hertz * index as f64 / RATE as f64))
                    .sum()
            };
            energy > 0.1
                && 2.0 * (part(f64::sin).powi(2) + part(f64::cos).powi(2)) / window.len() as f64
                    > 0.5 * energy
        };
        self.samples().chunks_exact(RATE * WINDOW_MILLIS / 1000).filter(holds_tone).count() * WINDOW_MILLIS
    }
}

const BEEP: f64 = 880.0;
const BEEP_BEEP: f64 = 1047.0;
const THREE_BEEPS: f64 = 659.0;
const BLEEP: f64 = 1397.0;

#[test]
fn each_press_is_heard_and_so_is_a_flag_while_the_window_is_minimised() {
    let desktop = Desktop::start();
    let _server = start_sound_server(&desktop);
    let recording = Recording::start(&desktop);
    let _program = desktop.launch(&["30", "--black", "6s"]);
    wait_for_the_program_to_connect(&desktop);

    // One note of each sound would be too short for these lengths.
    desktop.key_until("space", LEFT_HALF, LIT);
    recording.wait_for(BEEP_BEEP, 80);
    desktop.key("p");
    recording.wait_for(THREE_BEEPS, 200);
    assert_eq!((recording.millis_of(BEEP), recording.millis_of(BLEEP)), (0, 0));

    desktop.key("space");
    desktop.wait_for_colour(RIGHT_HALF, |colour| colour != DARK);
    desktop.xdotool(&["getactivewindow", "windowminimize"]);
    desktop.wait_for_colour(LEFT_HALF, |colour| colour == [0; 3]);
    recording.wait_for(BEEP, 40);
    recording.wait_for(BLEEP, 600);
    assert!(recording.millis_of(BEEP) <= 100, "Black's start is one beep");
}

#[test]
fn a_sound_device_lost_in_play_is_shown_and_taken_up_again() {
    let desktop = Desktop::start();
    let says_silent = || {
        (700..790).step_by(2).any(|x| {
            let [red, _, blue] = desktop.colour_at((x, 21));
            red > AMBER[0] / 2 && blue < 0x40
        })
    };
    let server = start_sound_server(&desktop);
    let program = desktop.launch(&["30"]);
    wait_for_the_program_to_connect(&desktop);
    desktop.key_until("space", LEFT_HALF, LIT);
    wait_until("no notice", || !says_silent());

    drop(server);
    wait_until("the notice", says_silent);
    desktop.key_until("space", RIGHT_HALF, LIT);

    let _server = start_sound_server(&desktop);
    let recording = Recording::start(&desktop);
    wait_until("the notice to go", || !says_silent());
    desktop.key_until("space", LEFT_HALF, LIT);
    recording.wait_for(BEEP_BEEP, 80);
    assert_eq!(desktop.quit(program).matches(", 1 move,").count(), 2);
}
