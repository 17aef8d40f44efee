//! Restarts, disks that fail and machines that sleep, as the user sees them.

use super::dm::{plan, safe};
use super::*;
use crate::store::CampaignNotes;
use crate::store::tests::PATIENCE;

const OFFER: &str = "An unfinished game";

fn crashed() -> Rig {
    let mut rig = Rig::chess("5");
    rig.play("10s 20s");
    rig.crash_into(Opening::AsLeft)
}

#[test]
fn a_game_cut_off_is_offered_paused_and_no_slap_gets_past_the_offer() {
    let mut rig = crashed();
    rig.shows([OFFER, "White: 4:50", "Black: 4:40"]).is_tidy().keys("a ").click_at(Pos2::new(50.0, 400.0));
    rig.key(Key::Enter).wait("0.2s").key(Key::Enter).lacks(OFFER).shows(["White is on move"]);
    rig.wait("1m").key(Key::P).wait("5s").shows(["White is running", "White: 4:45"]);
}

#[test]
fn a_game_that_was_declined_or_ended_is_not_offered_again_but_an_adjourned_one_is() {
    let mut declined = crashed();
    declined.escape().shows(["Back to game"]);
    declined.crash_into(Opening::AsLeft).lacks(OFFER);
    for (last_key, is_offered) in [(Key::Escape, false), (Key::P, true)] {
        let mut rig = Rig::chess("5");
        rig.play("1s").key(last_key);
        assert_eq!(rig.quit_into(Opening::AsLeft).labels().contains(&OFFER.into()), is_offered);
    }
}

#[test]
fn a_start_with_a_control_points_to_the_unfinished_game_until_play_begins() {
    let mut rig = crashed().crash_into(Opening::Game(game(Kind::Chess, "1")));
    rig.shows(["Game 1, White v Black, is unfinished and can be resumed", "White: 1:00"]).is_tidy();
    rig.play("").lacks("unfinished");
}

#[test]
fn a_word_games_scores_are_saved_as_they_are_typed() {
    let mut rig = Rig::playing(game(Kind::Word, "25"));
    rig.play("1s").escape().types("398").key(Key::Enter).types("405");
    rig.crash_into(Opening::AsLeft)
        .lacks(OFFER)
        .ctrl(Key::G)
        .key(Key::Enter)
        .wait("1s")
        .escape()
        .shows(["Player 2 wins by 7"]);
}

#[test]
fn a_full_disk_shows_a_notice_holds_up_quitting_once_and_stops_no_clock() {
    let mut rig = Rig::chess("5");
    rig.folder.disk.set_full(true);
    rig.play("10s").folder.store.flush(PATIENCE);
    let says = |rig: &Rig, words| {
        rig.labels().iter().any(|label| label.starts_with("Not saving: no space") && label.ends_with(words))
    };
    assert!(says(
        rig.wait("4.9s").shows(["Black is running", "Black: 4:55"]).is_tidy(),
        "It will keep trying"
    ));
    assert!(!rig.escape().escape().closing && says(&rig, "Quit again to lose what is unsaved"));
    assert!(rig.escape().closing);
    rig.folder.disk.set_full(false);
    rig.folder.settle();
    rig.wait("1s").lacks("Not saving");
}

#[test]
fn a_damaged_last_game_is_named_at_the_start_and_the_clock_still_works() {
    let folder = Folder::new();
    folder.write("games/000001.journal", "rubbish\n");
    let mut rig = Rig::open_in(folder, Opening::AsLeft, vec2(1440.0, 810.0), false);
    assert!(rig.labels().iter().any(|label| label.contains("000001.journal: line 1 is damaged")));
    rig.key(Key::Enter).play("1s").shows(["Black is running"]).lacks("damaged");
}

/// Spoils the last line of a journal, and starts the program again.
pub(super) fn damaged_into(rig: Rig, journal: &str, opening: Opening) -> Rig {
    let Rig { harness, folder, window, .. } = rig;
    drop(harness);
    folder.settle();
    folder.damage_last_line(journal);
    Rig::open_in(folder, opening, window, false)
}

#[test]
fn the_notice_of_a_damaged_game_or_campaign_offers_a_copy() {
    let mut rig = Rig::chess("5");
    rig.play("10s 20s");
    let mut rig = damaged_into(rig, "games/000001.journal", Opening::AsLeft);
    rig.click("Open a copy").shows(["White: 4:50", "Black is on move"]).lacks("damaged");

    let mut rig = safe();
    rig.keys("hh");
    let opening = Opening::SavedCampaign { id: crate::store::JournalId(1), ignores_options: false };
    let mut rig = damaged_into(rig, "campaigns/000001.journal", opening);
    rig.shows(["Campaign 1 is damaged"]).key(Key::Enter).shows(["Time: 09:00:00"]).lacks("damaged");
}

#[test]
fn the_games_tab_lists_a_damaged_game_and_opens_a_copy_of_it() {
    let mut rig = Rig::chess("5");
    rig.play("10s 20s");
    let mut rig = damaged_into(rig, "games/000001.journal", Opening::AsLeft);
    rig.click("Dismiss").ctrl(Key::G).shows(["Open a copy"]).key(Key::Enter).shows(["White: 4:50"]);
}

fn slept() -> Rig {
    let mut rig = Rig::chess("5");
    rig.play("").wait("9.9s").folder.time.sleep("1m", "2s");
    rig.key(Key::Space).wait("1s").key(Key::Enter).shows(["The computer slept for 1:02"]).is_tidy();
    rig
}

#[test]
fn sleep_pauses_the_game_as_of_that_moment_and_the_players_say_whether_it_counts() {
    slept().key(Key::N).shows(["White is on move", "White: 4:50", "Black: 5:00"]);
    slept().key(Key::Y).shows(["White is on move", "White: 3:48"]);
}

#[test]
fn a_sleep_asks_nothing_of_a_paused_game_and_stops_a_flow() {
    let mut rig = Rig::chess("5");
    rig.play("").key(Key::P).folder.time.sleep("1h", "0s");
    rig.key(Key::Space).lacks("slept").shows(["White is on move"]);

    let mut rig =
        Rig::open(Opening::Campaign(plan("5e"), CampaignNotes::default()), vec2(1440.0, 810.0), false);
    rig.keys("f").wait("3s").folder.time.sleep("1h", "2s");
    let woke = rig.folder.time.now();
    assert!((rig.wait("0s").plans)().pop().unwrap().from >= woke, "or the speaker would drop it");
    rig.wait("1m").shows(["Time: 08:01:00"]);
}

#[test]
fn the_screen_is_kept_awake_while_a_clock_runs() {
    let mut rig = Rig::chess("1");
    assert!(rig.play("").harness.state().keeps_awake());
    assert!(!rig.wait("1m").harness.state().keeps_awake());
}

#[test]
fn a_returning_dm_finds_the_campaign_and_cannot_begin_another_of_its_name() {
    let mut rig = Rig::setup();
    rig.ctrl(Key::Tab).types("The barrow").key(Key::Enter).keys("wh");
    let mut rig = rig.quit_into(Opening::AsLeft);
    rig.ctrl(Key::Tab).is_tidy().click("Reopen").shows(["Time: 09:00:00"]).ctrl(Key::G).shows(["Rename"]);
    let mut rig = rig.quit_into(Opening::AsLeft);
    rig.ctrl(Key::Tab).types("the Barrow ").shows(["Open it"]).key(Key::Enter).shows(["Time: 09:00:00"]);
}
