use serde_json::json;

use crate::command_line::{refuses, script};

#[test]
fn a_show_prints_the_campaign_and_what_is_new_in_its_log() {
    let lines = "0 timer Room 12 ward 2 turns\n0 light lantern\n0 timer tea 5m real\n0 show\n60 turn 2\n60 round\n60 show";
    let shown = script(
        &["dm", "--start", "2345", "--level", "0", "--calendar", "gregorian", "--date", "-1-12-31"],
        lines,
    )
    .remove(1);
    let timers = json!([{"name": "lantern", "left": 22, "unit": "turns"}, {"name": "tea", "left": 240, "unit": "real_s"}]);
    let date = json!({"year": 0, "month": "January", "day": 1, "weekday": "Saturday"});
    assert_eq!(
        [&shown["ddhhmmss"], &shown["daylight"], &shown["turns"], &shown["timers"], &shown["date"]],
        [&json!("02000600"), &json!(false), &json!(2), &timers, &date]
    );
    assert_eq!(
        shown["log"][2],
        json!({"kind": "timer", "name": "Room 12 ward", "day": 2, "time": "00:05:00", "text": "Room 12 ward ends"})
    );
}

#[test]
fn an_encounter_has_its_whole_card_and_a_seed_repeats_it() {
    let shown = script(&["dm", "--seed", "7"], "0 advance 9d\n0 show\n0 undo\n0 show\n0 advance 9d\n0 show");
    let check = shown[0]["log"].as_array().unwrap().last().unwrap();
    let encounter = &check["encounter"];
    assert_eq!(
        (&check["roll"], json!(encounter["hp"].as_array().unwrap().len())),
        (&json!(6), encounter["count"].clone())
    );
    assert!(encounter["ac"].is_i64() && encounter["damage"].is_i64());
    assert_eq!((&shown[1]["log"], &shown[2]), (&json!([]), &shown[0]));
}

#[test]
fn danger_sets_how_often_shadowdark_checks() {
    let shown = script(&["dm", "--rules", "shadowdark"], "0 danger 3\n0 round\n0 round\n0 show").remove(0);
    assert_eq!(shown["log"].as_array().unwrap().iter().filter(|entry| entry["kind"] == "check").count(), 2);
}

#[test]
fn bad_options_and_lines_are_named_with_a_correct_form() {
    for (args, words) in [
        (["--rules", "gurps"], "timekeeper, bx"),
        (["--start", "9:5"], "like 08:30"),
        (["--level", "256"], "255"),
        (["--date", "1-1-1"], "needs a calendar"),
        (["--table", "missing.csv"], "missing.csv"),
    ] {
        refuses(&[&["dm"], &args[..]].concat(), "", &[args[0], words]);
    }
    for (line, words) in [
        ("0 fortnight", "segment, round, turn"),
        ("0 turn -1", "as in turn 3"),
        ("0 day 99999", "at most 3660 days"),
        ("0 advance 8", "like 3 turns"),
        ("0 flow 1e9", "from 0 to 10000"),
        ("0 level 300", "as in level 2"),
        ("0 light candle", "torch, lantern"),
        ("0 timer bless", "as in timer bless 6 turns"),
        ("0 timer bless 0 turns", "above zero"),
    ] {
        refuses(&["dm", "--script", "-"], line, &[line, words]);
    }
}
