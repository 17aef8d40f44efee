use super::*;
use crate::clock::{BySide, Credit, Phase, Progress, TermsError};

#[test]
fn main_time_waits_out_a_simple_delay_that_a_pause_does_not_renew() {
    let play =
        Play::of("1 d5").moves("4s").waits("3s").does(Command::Pause).does(Command::Resume).reads("1m", "1m");
    assert_eq!((play.white().delay, play.black().delay), (span("5s"), span("2s")));
    play.waits("3s").reads("1m", "59s");
}

#[test]
fn bronstein_gives_back_no_more_than_was_used() {
    Play::of("1 b5").moves("2s 9s").reads("1:05", "1:01");
}

#[test]
fn zero_main_time_is_never_taken_for_game_over() {
    for control in ["0 d5", "0 b5", "0+5", "0 1x5", "0 10/5s canadian"] {
        let play = Play::of(control).moves("1s 1s");
        assert_eq!((play.game().phase(), play.game().flag()), (Phase::Running, None), "{control}");
        assert_ne!(play.white_view().large_digits(), "0.0", "{control}");
    }
}

#[test]
fn each_side_gets_a_stage_on_its_own_count_with_that_stages_increment() {
    let play = Play::of("2/10+5, 4+20").moves("5s 5s 5s").reads("14:20", "10:05");
    assert_eq!((play.white().stage, play.black().stage), (2, 1));
    Play::with(Terms { credit: Credit::After, ..terms("1/10+5, 4+20") }).moves("5s").reads("14:00", "10:00");
}

#[test]
fn a_last_stage_with_a_count_repeats() {
    let play = Play::of("1/10, 2/5").moves("0s 0s 0s 0s 0s 0s 0s").reads("20m", "20m");
    assert_eq!(play.white_view().progress, Progress::Stage { number: 3, of: None, moves_to_go: Some(1) });
}

#[test]
fn at_the_first_zero_both_get_a_stage_and_any_rise_in_increment() {
    let play = Play::of("1+2, 3+10, 5").waits("62s").reads("3:08", "4:10").waits("3:08").reads("5m", "9:10");
    assert_eq!(play.heard(Cue::Stage), [span("62s"), span("4:10")]);
    assert_eq!(play.waits("5m").game().phase(), Phase::Flagged);
}

#[test]
fn an_hourglass_gives_the_other_side_what_is_used() {
    Play::of("1 hourglass").moves("20s").waits("5s").reads("45s", "75s").waits("1h").reads("2m", "0");
}

#[test]
fn a_press_refills_a_period_and_a_long_move_uses_several() {
    let play = Play::of("20s 4x10").moves("25s 0s").reads("10s", "20s").waits("23s").reads("7s", "20s");
    assert_eq!((play.white().periods, play.black().periods), (Some(2), Some(4)));
    assert_eq!(play.heard(Cue::Stage), [span("20s")]);
    assert_eq!(play.heard(Cue::PeriodLost), [span("35s"), span("45s")]);
}

#[test]
fn the_last_five_seconds_of_a_period_are_counted_down() {
    let play = Play::of("8s 1x8").waits("1m");
    assert_eq!(play.heard(Cue::Countdown), ["11s", "12s", "13s", "14s", "15s"].map(span));
    assert_eq!(play.heard(Cue::Flag), [span("16s")]);
}

#[test]
fn main_time_never_looks_like_the_last_period() {
    let (main, last) =
        (Play::of("30s 1x30").waits("5s").white_view(), Play::of("30s 1x30").waits("35s").white_view());
    assert_eq!(main.digits, last.digits);
    assert_eq!((main.progress, last.progress), (Progress::MainTime, Progress::Periods { left: 1 }));
}

#[test]
fn the_last_move_of_a_canadian_block_resets_time_and_count() {
    let play = Play::of("5s 3/1 canadian").moves("15s 0s 10s 0s").reads("40s", "5s");
    assert_eq!(play.white().stones, Some(1));
    assert_eq!(play.moves("10s").reads("1m", "5s").white().stones, Some(3));
}

#[test]
fn counting_up_shows_whole_seconds_used_and_never_flags() {
    let play = Play::of("up").waits("200h 1.9s");
    assert_eq!((&*play.white_view().digits, play.game().flag()), ("200:00:01", None));
}

#[test]
fn each_side_can_have_its_own_method() {
    let controls = BySide { white: "1 d5".parse().unwrap(), black: "0 2x10".parse().unwrap() };
    Play::with(Terms { controls, ..terms("1") }).moves("7s").waits("12s").reads("58s", "8s");
}

#[test]
fn terms_that_make_no_sense_are_refused_with_the_reason() {
    let against = |white, black: &str| Terms {
        controls: BySide { white: terms(white).controls.white, black: black.parse().unwrap() },
        ..terms("1")
    };
    for (terms, reason) in [
        (against("1 hourglass", "1"), TermsError::OneHourglass),
        (against("60, 30", "60"), TermsError::UnevenStages),
        (against("60, 30", "60, 30, 15"), TermsError::UnevenStages),
        (Terms { at_zero: AtZero::RunOn, ..against("5", "5 5x30") }, TermsError::MustStop),
        (Terms { credit: Credit::After, ..terms("0+6") }, TermsError::NoTimeForFirstMove),
        (Terms { credit: Credit::After, ..terms("1, 0+6") }, TermsError::NoTimeForFirstMove),
        (Terms { warn: Some(Span::ZERO), ..terms("5") }, TermsError::Warning),
    ] {
        assert_eq!(Game::new(terms), Err(reason));
    }
}
