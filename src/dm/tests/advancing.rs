use proptest::prelude::*;

use super::*;
use crate::dm::{Flow, Length, TimeStep};
use crate::random::seeded;

#[test]
fn a_starting_time_reads_in_every_usual_spelling() {
    for (text, time) in [
        ("14:30", "14:30"),
        ("14,30", "14:30"),
        ("1430", "14:30"),
        ("2:30 PM", "14:30"),
        ("830", "08:30"),
        ("12am", "00:00"),
        ("12 p.m.", "12:00"),
        ("24:15", "00:15"),
        ("7", "07:00"),
        ("7.05.09", "07:05:09"),
    ] {
        assert_eq!(Units::EARTH.hh_mm(Units::EARTH.time_of_day(text).unwrap()), time);
    }
    for text in ["", "25:00", "14:60", "14,5", "13pm", "noonish", "1:02:03:04", "-1", "é1"] {
        assert!(Units::EARTH.time_of_day(text).unwrap_err().to_string().contains("like 08:30"), "{text}");
    }
}

#[test]
fn steps_roll_over_into_days_and_the_readout_widens() {
    Evening::safe("timekeeper", "23:50")
        .steps("segment", 12)
        .steps("round", 1)
        .steps("turn", 1)
        .reads("02 00 02 12")
        .steps("day", 98)
        .reads("100 00 02 12");
}

#[test]
fn each_half_hour_gets_one_check_and_the_starting_moment_none() {
    let evening =
        (0..7).fold(Evening::at("09:00"), |evening, _| evening.steps("turn", 1)).reads("01 10 10 00");
    assert_eq!(evening.check_times(), ["09:30", "10:00"]);
}

#[test]
fn the_day_step_skips_its_checks_and_says_so() {
    let evening = Evening::at("09:10").steps("day", 1).reads("02 09 10 00");
    assert_eq!(
        evening.logged(""),
        ["09:10 This step skips its wandering checks", "21:00 Night falls", "05:00 The sun rises"]
    );
}

#[test]
fn marks_count_from_each_midnight_and_those_passed_in_safety_are_never_rolled() {
    let evening = Evening::at("20:00").sets(CampaignSetting::CheckSpacing(Span::hours(7)));
    let evening = (0..6)
        .fold(evening, |evening, _| evening.steps("turn", 1))
        .sets(CampaignSetting::Checks(false))
        .advances("3h50m")
        .sets(CampaignSetting::Checks(true));
    assert_eq!(
        (evening.check_times(), evening.campaign().next_check()),
        (vec!["21:00".into()], Some(Span::hours(31)))
    );
}

#[test]
fn a_long_step_stops_at_an_encounter_and_its_offer_lasts_through_the_fight() {
    let stopped = Evening::at("09:00").advances("2d");
    let came = stopped.entries().pop().unwrap();
    assert!(
        matches!(came.what, LogEvent::Check { roll: 6, encounter: Some(_) })
            && came.time == stopped.campaign().time()
    );

    let fought = stopped.steps("round", 3);
    assert_eq!(fought.campaign().round_of(&fought.campaign().cards()[0]), 4);
    let done = fought
        .does(CampaignCommand::Dismiss(0))
        .sets(CampaignSetting::Checks(false))
        .does(CampaignCommand::Continue)
        .reads("03 09 00 00");
    assert_eq!(done.campaign().goal(), None);
}

#[test]
fn a_step_of_one_turn_completes_though_something_comes() {
    let met = (0..99)
        .map(|seed| Evening::of(plan("timekeeper", "09:25", seed)).steps("turn", 1))
        .find(|evening| !evening.campaign().cards().is_empty());
    let campaign = met.unwrap().reads("01 09 35 00").campaign();
    assert_eq!((campaign.round_of(&campaign.cards()[0]), campaign.goal()), (1, None));
}

#[test]
fn undo_and_the_same_step_give_the_same_roll_but_a_reroll_another() {
    let first = Evening::at("09:00").advances("2d");
    let (entries, met) = (first.entries(), first.campaign().cards()[0].encounter.clone());
    let again = first.undoes().reads("01 09 00 00").advances("2d");
    assert_eq!(again.entries(), entries);
    let rerolled = again.does(CampaignCommand::Reroll(0));
    assert_ne!(rerolled.campaign().cards()[0].encounter, met);
    assert_eq!(rerolled.undoes().campaign().cards()[0].encounter, met);
}

#[test]
fn an_encounter_stops_the_flow_at_its_mark_and_undo_stops_it_too() {
    let evening = Evening::at("09:00").flows("22.5").waits("10h");
    assert_eq!(
        (evening.campaign().flow(), evening.campaign().time().past(Span::mins(30))),
        (Flow::STOPPED, Span::ZERO)
    );
    Evening::safe("timekeeper", "09:00")
        .flows("60")
        .waits("10s")
        .steps("turn", 1)
        .waits("5s")
        .reads("01 09 25 00")
        .undoes()
        .waits("1h")
        .reads("01 09 10 00");
}

#[test]
fn a_halt_stops_the_flow_and_uses_up_no_undo() {
    let flowing = || Evening::safe("timekeeper", "09:00").steps("turn", 1).flows("60").waits("10s");
    let halted = flowing().does(CampaignCommand::Halt).waits("1h").reads("01 09 20 00");
    assert_eq!(halted.keeper.log().last().unwrap().what.what.to_string(), "Time stands still");
    halted.undoes().reads("01 09 10 00");

    // Older journals hold a halt as this setting, and their undos count it as a step.
    flowing().flows("0").undoes().reads("01 09 20 00");
}

#[test]
fn the_usual_flow_is_the_last_one_used_however_it_stopped() {
    let usual = |evening: Evening| evening.campaign().usual_flow().to_string();
    assert_eq!(usual(Evening::at("9")), "20×");
    assert_eq!(usual(Evening::at("9").flows("7").flows("0")), "7×");
    assert_eq!(usual(Evening::at("9").flows("7").does(CampaignCommand::Halt)), "7×");
    assert_eq!(usual(Evening::at("9").flows("7").flows("9").undoes()), "7×");
}

#[test]
fn until_finds_the_next_dawn_dusk_or_time() {
    Evening::safe("timekeeper", "21:00")
        .advances("until dusk")
        .reads("02 21 00 00")
        .advances("until dawn")
        .reads("03 05 00 00")
        .advances("until 2:15 pm")
        .reads("03 14 15 00");
}

#[track_caller]
fn assert_refused<T: std::fmt::Debug>(result: Result<T, impl ToString>, words: &str) {
    let error = result.unwrap_err().to_string();
    assert!(error.contains(words), "{error} lacks {words}");
}

#[test]
fn what_is_past_a_limit_is_refused() {
    let world = plan("timekeeper", "9", 0).world;
    assert_refused(world.time_step("3661d"), "at most 3660 days");
    assert_refused(world.counted_step("turn", u32::MAX), "at most 3660 days");
    assert_refused(world.counted_step("turn", 0), "above zero");
    assert_refused(world.time_step("-1h"), "above zero");
    assert_refused(world.time_step("5m real"), "real time cannot be skipped");
    assert_refused(world.length("99999999999999999999 turns"), "too long");
    assert_refused("10000.5".parse::<Flow>(), "from 0 to 10000");
    assert_refused("101d6".parse::<crate::dm::world::dice::Dice>(), "past the limits");
    Evening::safe("timekeeper", "9").flows("10000").waits("4d").reads("36601 00 00 00");
}

/// Skips to `end`, or flows there at a rate that divides a second, going on after each encounter.
fn get_to(mut evening: Evening, end: Span, flowing: bool) -> Evening {
    while let left @ 1.. = (end - evening.campaign().time()).as_millis() {
        evening = if flowing && left % 20 == 0 {
            let mut flowed = evening.flows("20").waits(&format!("{}s", Span::millis(left / 20).in_seconds()));
            let _ = flowed
                .keeper
                .command(flowed.now, CampaignCommand::Set(vec![CampaignSetting::Flow(Flow::STOPPED)]));
            flowed
        } else {
            evening.does(CampaignCommand::Advance(TimeStep::by(Length::game(Span::millis(left)))))
        };
    }
    evening
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn however_a_span_is_cut_the_same_things_happen_at_the_same_times(
        rules in prop::sample::select(vec!["timekeeper", "bx", "tomenet"]),
        (seed, level, start) in (any::<u64>(), 0..200_u8, 0..86_400_i64),
        timers in prop::collection::vec((40..400_u32, prop::sample::select(vec!["min", "turns"]), any::<bool>()), 0..5),
        cuts in prop::collection::vec((prop_oneof![1..3_000_000_i64, (1..4000_i64).prop_map(|seconds| seconds * 1000)], any::<bool>()), 1..12),
    ) {
        let begin = || {
            let evening = Evening::of(CampaignStart { level, start: Some(Span::secs(start)), ..plan(rules, "0", seed) });
            timers.iter().enumerate().fold(evening, |evening, (index, (count, unit, repeats))| {
                let (name, length) = (index.to_string(), format!("{count} {unit}"));
                if *repeats { evening.repeats(&name, &length) } else { evening.times(&name, &length) }
            })
        };
        let (mut end, mut cut) = (Span::secs(start), begin());
        for (millis, flowing) in cuts {
            end += Span::millis(millis);
            cut = get_to(cut, end, flowing);
        }
        let whole = get_to(begin(), end, false);
        prop_assert_eq!(cut.entries(), whole.entries());
        prop_assert_eq!((cut.left(), cut.campaign().turns_passed()), (whole.left(), whole.campaign().turns_passed()));
    }
}

#[test]
fn a_second_encounter_in_the_fight_keeps_the_first_offer() {
    let twice =
        (0..200).map(|seed| Evening::of(plan("timekeeper", "8", seed)).advances("30d").steps("round", 45));
    let campaign =
        twice.map(|evening| evening.campaign()).find(|campaign| campaign.cards().len() == 2).unwrap();
    assert_eq!(campaign.goal(), Some(Span::hours(8) + Span::DAY * 30));
}
