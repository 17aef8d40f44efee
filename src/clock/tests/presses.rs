use super::*;
use crate::clock::Side::{Black, White};
use crate::clock::{Credit, Phase, Standing};

#[test]
fn the_starting_press_is_not_a_move() {
    let play = Play::of("7").waits("3s").reads("6:57", "7:00");
    assert_eq!((play.white().moves, play.heard(Cue::Start(White))), (0, vec![Span::ZERO]));
}

#[test]
fn a_plain_press_starts_the_side_that_is_first() {
    Play::with(Terms { first: Black, ..terms("7") }).waits("3s").reads("7:00", "6:57");
}

#[test]
fn a_button_does_nothing_on_the_opponents_time() {
    let mut play = Play::of("7").moves("2s");
    assert_eq!(play.tries(Command::Button(White)), Err(Refusal::NotNow));
    assert_eq!((play.game().active(), play.white().moves), (Some(Black), 1));
}

#[test]
fn a_pause_costs_nothing_and_a_resume_is_not_a_step() {
    let play = Play::of("7").waits("5s").does(Command::Pause).waits("1h").does(Command::Resume).waits("1s");
    assert_eq!(play.reads("6:54", "7:00").keeper.steps().len(), 1);
}

#[test]
fn while_paused_only_the_side_on_move_completes_one() {
    let paused = || Play::of("7").does(Command::Pause);
    for (command, active, moves) in
        [(Command::Press, Black, 1), (Command::Button(White), Black, 1), (Command::Button(Black), White, 0)]
    {
        let play = paused().does(command);
        assert_eq!((play.game().active(), play.white().moves, play.black().moves), (Some(active), moves, 0));
    }
}

#[test]
fn zero_is_out_of_time_and_a_millisecond_before_is_not() {
    Play::of("10s+4").moves("13.999s").reads("4.001s", "14s");
    let mut late = Play::of("10s+4").waits("14s");
    assert_eq!(late.tries(Command::Press), Err(Refusal::NotNow));
    assert_eq!((late.game().phase(), late.game().flag()), (Phase::Flagged, Some(White)));
}

#[test]
fn a_press_stamped_before_zero_is_in_time_though_the_flag_was_seen() {
    let mut play = Play::of("10s").waits("11s");
    assert_eq!(play.game().phase(), Phase::Flagged);
    play.keeper.command(Moment::ORIGIN + span("9.9s"), Command::Press).unwrap();
    assert_eq!(play.reads("0.1s", "8.9s").game().flag(), None);
}

#[test]
fn a_stamp_before_the_last_command_counts_as_that_moment() {
    let mut play = Play::of("1").moves("5s");
    play.keeper.command(Moment::ORIGIN, Command::Press).unwrap();
    play.reads("55s", "1m");
}

#[test]
fn the_increment_comes_before_each_move_or_after_it() {
    Play::ready(terms("4+3")).reads("4:03", "4:03");
    Play::of("4+3").moves("10s").reads("3:56", "4:03");
    Play::with(Terms { credit: Credit::After, ..terms("4+3") }).moves("10s").reads("3:53", "4:00");
}

#[test]
fn the_warning_sounds_once_for_each_side_and_stage_and_only_from_above() {
    let warned = |control| Play::with(Terms { warn: Some(span("20s")), ..terms(control) });
    assert_eq!(warned("30s+9").moves("20s 0s 20s").heard(Cue::LowTime), [span("19s")]);
    assert_eq!(warned("1/30s, 30s").moves("15s 0s 30s").heard(Cue::LowTime), [span("10s"), span("40s")]);
    assert_eq!(warned("30s d5").waits("30s").heard(Cue::LowTime), [span("15s")]);
    assert_eq!(warned("20s").waits("19s").heard(Cue::LowTime), []);
    assert_eq!(warned("30s").waits("10s").white_view().standing, Standing::Low);
}

#[test]
fn the_penalty_follows_the_whole_seconds_shown() {
    for (over, digits, tenths, minutes) in [
        ("0.999s", "-0:00", 0, 0),
        ("1s", "-0:01", 0, 10),
        ("5.999s", "-0:05", 0, 10),
        ("6s", "-0:06", 1, 10),
        ("1:00.999", "-1:00", 10, 10),
        ("1:01", "-1:01", 10, 20),
        ("3:04", "-3:04", 30, 40),
    ] {
        let play = Play::with(Terms { at_zero: OVERTIME, ..terms("1") }).waits("1m").waits(over);
        assert_eq!((&*play.white_view().digits, play.white().penalty), (digits, tenths));
        assert_eq!(Penalty::Minutes.points(span(over)), minutes);
    }
}

#[test]
fn the_overtime_limit_freezes_both_and_loses_the_game() {
    let at_zero = AtZero::Overtime { penalty: Penalty::Minutes, limit: Some(span("2m")) };
    let play = Play::with(Terms { at_zero, ..terms("1") }).moves("70s").waits("1h").reads("-10s", "-2m");
    assert_eq!((play.game().flag(), play.game().lost_on_time()), (Some(White), Some(Black)));
    assert_eq!((play.game().phase(), play.black().penalty), (Phase::Flagged, 20));
}

#[test]
fn running_on_keeps_a_side_at_zero_until_both_are_out() {
    let play =
        Play::with(Terms { at_zero: AtZero::RunOn, ..terms("10s+5") }).moves("1m 1s 1s").reads("0", "19s");
    assert_eq!((play.game().phase(), play.white().moves), (Phase::Running, 2));
    let view = play.waits("1m").game().view(FaceStyle::default());
    assert_eq!(view.phase, Phase::Flagged);
    assert_eq!(
        (view.sides.white.standing, view.sides.black.standing),
        (Standing::Out { first: true }, Standing::Out { first: false })
    );
}

#[test]
fn the_tick_is_lit_for_the_first_half_of_each_second() {
    let style = FaceStyle { tick: true, ..FaceStyle::default() };
    let lit = |time| Play::of("7").waits(time).game().view(style).tick;
    assert_eq!(["1s", "1.499s", "1.5s", "1.999s"].map(lit), [true, true, false, false]);
}

#[test]
fn the_face_changes_once_a_second_and_not_at_all_when_paused() {
    let next = |play: Play| play.game().next_change(FaceStyle::default()).map(Moment::since_origin);
    assert_eq!(next(Play::of("7").waits("0.25s")), Some(span("1s")));
    assert_eq!(next(Play::of("10s").waits("0.25s")), Some(span("0.3s")));
    assert_eq!(next(Play::of("7").does(Command::Pause)), None);
}
