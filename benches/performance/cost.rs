//! What the clock costs a battery: frames, processor time and memory.

use std::time::Duration;

use crate::fairness::TENTHS;
use crate::rig::{ENTER, ESCAPE, FULL_HD, P, Rig, SPACE, cpu_time, pause, resident_kib};
use crate::storage::write_games;
use crate::table::{median, millis, row};

fn frames(rig: &Rig) {
    const SECONDS: usize = 10;
    let screens: [(&str, &[&str], &[u8], usize); 7] = [
        ("running", &["30"], &[SPACE], 1),
        ("running with the tick", &["30", "--tick"], &[SPACE], 2),
        ("paused", &["30"], &[SPACE, P], 0),
        ("on the result", &["30"], &[SPACE, ESCAPE], 0),
        ("ready", &["30"], &[], 0),
        ("on the setup screen", &[], &[], 0),
        ("on the DM tab", &["dm"], &[], 0),
    ];
    for (screen, args, keys, each_second) in screens {
        let _program = rig.launch(rig.ours(args, ""));
        rig.play(keys.iter().map(|&key| (Duration::from_millis(200), key)));
        pause(2220);
        let (frames, target) = (rig.frames(|| pause(SECONDS as u64 * 1000)), each_second * SECONDS);
        let device = if rig.desktop.has_sound_stream() { "held" } else { "released" };
        let met = frames == target
            && (device == "released"
                || ["running", "paused", "ready"].iter().any(|live| screen.starts_with(live)));
        let measure = format!("Frames in {SECONDS} s with no input, {screen}");
        row(&measure, &format!("{frames}; sound device {device}"), "", Some((&target.to_string(), met)));
    }
}

fn processor(rig: &Rig) {
    let percent = |program, seconds: u32| {
        let program = rig.launch(program);
        rig.press(SPACE);
        pause(2500);
        millis(cpu_time(&program, true, || pause(u64::from(seconds) * 1000))) / f64::from(seconds) / 10.0
    };
    let (ours, bare): (Vec<_>, Vec<_>) =
        (0..3).map(|_| (percent(rig.ours(&["30", "--mute"], ""), 10), percent(rig.bare(), 10))).unzip();
    let (ours, bare) = (median(&ours), median(&bare));
    let bare_frames = {
        let _program = rig.launch(rig.bare());
        rig.frames(|| pause(5000))
    };
    assert!((4..=6).contains(&bare_frames), "bare drew {bare_frames} frames in 5 s");
    let mut small = rig.bare();
    small.arg("small");
    let small = millis(cpu_time(&rig.launch(small), true, || pause(10_000))) / 100.0;
    let target = Some(("1.3 times", ours <= 1.3 * bare));
    row(
        "Processor while running, muted",
        &format!("{ours:.2}% of a core ({:.2} times)", ours / bare),
        &format!("bare: {bare:.2}%; with a small rectangle, {small:.2}%"),
        target,
    );
    row(
        "Processor while running, with sound",
        &format!("{:.2}% of a core", percent(rig.ours(&["30"], ""), 10)),
        "",
        None,
    );
    row(
        "Processor while tenths show, muted",
        &format!("{:.2}% of a core", percent(rig.ours(&[TENTHS, "--mute"], ""), 10)),
        "",
        None,
    );
}

fn start(rig: &Rig) {
    let mut samples: [[Vec<f64>; 2]; 2] = Default::default();
    for _ in 0..20 {
        for (program, [times, memories]) in [rig.ours(&["30"], ""), rig.bare()].into_iter().zip(&mut samples)
        {
            let (program, took) = rig.timed_launch(program);
            times.push(millis(took));
            memories.push(resident_kib(&program) / 1024.0);
        }
    }
    for (index, (measure, unit, most)) in
        [("Start to first frame", "ms", 1.5), ("Resident memory", "MiB", 1.25)].into_iter().enumerate()
    {
        let [ours, bare] = samples.each_ref().map(|samples| median(&samples[index]));
        let (figure, target) =
            (format!("{ours:.0} {unit} ({:.2} times)", ours / bare), format!("{most} times"));
        row(
            &format!("{measure}, median of 20"),
            &figure,
            &format!("bare: {bare:.0} {unit}"),
            Some((&target, ours <= most * bare)),
        );
    }
}

/// Resumes a saved game of that many presses. Returns ms for a press, ms for a frame, and KiB.
fn at_move(rig: &Rig, presses: usize) -> [f64; 3] {
    const PRESSES: usize = 60;
    let command = rig.ours(&["--mute"], "");
    std::fs::create_dir(rig.data().join("games")).unwrap();
    write_games(&rig.data().join("games"), 1, presses);
    let program = rig.launch(command);
    rig.play([(Duration::ZERO, ENTER), (Duration::from_millis(700), P)].into_iter());
    let press = cpu_time(&program, false, || {
        drop(rig.play(std::iter::repeat_n((Duration::from_millis(150), SPACE), PRESSES)))
    });
    pause(500);
    let mut frames = 0;
    let frame = cpu_time(&program, false, || frames = rig.frames(|| pause(10_000)));
    assert_eq!(rig.game()["moves"].as_array().unwrap().len(), presses + PRESSES);
    [millis(press) / PRESSES as f64, millis(frame) / frames as f64, resident_kib(&program)]
}

pub fn growth() {
    let rig = &Rig::new(FULL_HD);
    // A move is a press by each side.
    let [early, late] = [20, 20_000].map(|presses| at_move(rig, presses));
    for (index, what) in ["press", "frame"].into_iter().enumerate() {
        let (measure, met) = (
            format!("Processor for a {what} at move 10,000, less the filling of pixels"),
            late[index] <= early[index] * 1.25,
        );
        row(
            &measure,
            &format!("{:.1} ms", late[index]),
            &format!("at move 10: {:.1} ms", early[index]),
            Some(("flat, to 25%", met)),
        );
    }
    let each = (late[2] - early[2]) * 1024.0 / 9990.0;
    row(
        "Memory for each move of both sides",
        &format!("{each:.0} bytes"),
        "",
        Some(("under 1 KB", each < 1000.0)),
    );

    let program = rig.launch(rig.ours(&["0 99x19"], ""));
    rig.press(SPACE);
    pause(22_000);
    let (before, frames) = (resident_kib(&program), rig.frames(|| pause(57_000)));
    let grown = resident_kib(&program) - before;
    row(
        &format!("Memory grown over {frames} frames of running"),
        &format!("{grown:.0} KiB"),
        "",
        Some(("none, to 256 KiB", grown <= 256.0)),
    );
}

pub fn run() {
    let rig = Rig::new(FULL_HD);
    for part in [frames, processor, start] {
        part(&rig);
    }
}
