use super::*;

/// A stopped 5-minute game, and a 1-minute one that is open and running.
fn two_games() -> Run {
    let mut run = Run::game("5");
    run.play("10s").pause().folder.settle();
    run.on_game(GameAction::Begin(Box::new(chess("1")))).play("2s").folder.settle();
    run
}

#[track_caller]
fn offered_copy(run: &Run) -> Option<SavedId> {
    let [OpeningNote::CannotOpen(error)] = &run.opened.notes[..] else { panic!("{:?}", run.opened.notes) };
    error.copyable()
}

#[test]
fn a_running_game_cannot_be_replaced_or_deleted() {
    let mut run = two_games();
    let running = run.session.open_id(Subject::Game).unwrap();
    for action in [
        Action::Game(GameAction::Begin(Box::new(chess("3")))),
        Action::Saved(SavedAction::Open(FIRST_GAME)),
        Action::Saved(SavedAction::OpenCopy(FIRST_GAME)),
        Action::Saved(SavedAction::Delete(running)),
    ] {
        assert_eq!(run.try_to(action), Err("a game is running: stop its clocks first".into()));
    }
    assert_eq!(run.on_saved(SavedAction::Delete(FIRST_GAME)).unwrap(), Finished::Deleted);
    assert_eq!(run.face(), "Running 0:58 1:00");
}

#[test]
fn an_earlier_game_is_resumed_and_the_one_on_the_clock_is_kept() {
    let mut run = two_games();
    let second = run.pause().session.open_id(Subject::Game).unwrap();
    assert_eq!(run.on_saved(SavedAction::Open(FIRST_GAME)).unwrap(), Finished::Opened(Subject::Game));
    assert_eq!(run.face(), "Paused 4:50 5:00");
    run.on_saved(SavedAction::Open(second)).unwrap();
    assert_eq!(run.face(), "Paused 0:58 1:00");
}

#[test]
fn a_game_that_arrives_after_the_user_has_gone_on_replaces_nothing() {
    let go_on: [fn(&mut Run); 2] =
        [|run| run.session.cancel_opening(), |run| _ = run.on_game(GameAction::Do(Command::Resume))];
    for go_on in go_on {
        let mut run = two_games();
        run.pause().try_to(Action::Saved(SavedAction::Open(FIRST_GAME))).unwrap();
        go_on(&mut run);
        assert!(run.finish_work().is_none());
        assert!(run.face().ends_with("0:58 1:00") && !run.session.is_busy());
    }
}

#[test]
fn deleting_the_open_game_closes_it() {
    let mut run = two_games();
    let open = run.pause().session.open_id(Subject::Game).unwrap();
    run.on_saved(SavedAction::Delete(open)).unwrap();
    assert!(run.session.game().is_none());
    assert!(!run.folder.path("games/000002.journal").exists());
}

#[test]
fn renaming_a_closed_campaign_with_a_real_timer_leaves_it_closed() {
    let mut run = Run::campaign();
    run.add_timer("Tea", "15m real");
    let mut run = run.quit_into(GameExit::PutAway, Opening::AsLeft);
    run.on_saved(SavedAction::RenameCampaign(FIRST_CAMPAIGN.id, "Other".into())).unwrap();
    let mut run = run.crash_into(Opening::AsLeft);
    assert!(run.session.campaign().is_none());
    run.on_saved(SavedAction::Open(FIRST_CAMPAIGN)).unwrap();
    assert_eq!(run.open_campaign().notes().title(), "Other");
}

#[test]
fn a_damaged_last_game_is_named_and_a_copy_of_what_comes_before_can_be_played_on() {
    let mut run = Run::game("5");
    run.play("10s 20s");
    let folder = run.crash();
    folder.damage_last_line("games/000001.journal");
    let damaged = folder.text("games/000001.journal");

    let mut run = Run::start_in(folder, Opening::AsLeft);
    assert!(run.opening_notes()[0].contains("000001.journal: line 5 is damaged"));
    assert_eq!(offered_copy(&run), Some(FIRST_GAME));
    run.on_saved(SavedAction::OpenCopy(FIRST_GAME)).unwrap();
    assert_eq!(run.face(), "Paused 4:50 5:00");

    let run = run.crash_into(Opening::AsLeft);
    assert_eq!((run.opening_notes(), run.open_game().id()), (Vec::new(), Some(JournalId(2))));
    assert_eq!(run.folder.text("games/000001.journal"), damaged);
}

#[test]
fn a_damaged_campaign_is_named_and_no_other_is_opened_in_its_place() {
    let mut run = Run::campaign();
    run.advance("1h").advance("1h");
    let folder = run.crash();
    folder.damage_last_line("campaigns/000001.journal");

    let mut run = Run::start_in(folder, Opening::SavedCampaign { id: JournalId(1), ignores_options: false });
    assert!(run.session.campaign().is_none());
    assert_eq!(offered_copy(&run), Some(FIRST_CAMPAIGN));
    run.on_saved(SavedAction::OpenCopy(FIRST_CAMPAIGN)).unwrap();
    assert_eq!((run.open_campaign().notes().title(), &*run.game_time()), ("The barrow", "09:00:00"));

    // Asking again leads to the same copy, whether or not that is open.
    run.advance("3h").folder.settle();
    run.on_saved(SavedAction::OpenCopy(FIRST_CAMPAIGN)).unwrap();
    let mut run = run.quit_into(GameExit::PutAway, Opening::AsLeft);
    run.on_saved(SavedAction::OpenCopy(FIRST_CAMPAIGN)).unwrap();
    assert_eq!((run.open_campaign().id(), &*run.game_time()), (Some(JournalId(2)), "12:00:00"));
}

#[test]
fn no_copy_is_offered_of_a_journal_that_is_damaged_from_its_start() {
    let folder = Folder::new();
    folder.write("games/000001.journal", "rubbish\n");
    assert_eq!(offered_copy(&Run::start_in(folder, Opening::AsLeft)), None);
}
