//! What a round leaves behind: records, coins, ghosts and recordings.

use std::path::Path;

use shared::cli::WindowArgs;
use shared::window::Activity;
use wolf_rules::{Board, Phase, Recording};

use super::Press::{Back, Confirm, Down, Pause, Right, Up};
use super::{FRAME, Hand, Player, RICH, open};
use crate::controls::{LAUNCH, RESTART};
use crate::game::Game;
use crate::screens::{Replay, Screen};

impl Player {
    /// A second into a first flight.
    fn airborne(save: &str) -> Self {
        let mut player = Self::with_save(save);
        player.press(&[Confirm]);
        player.hold(player.button(&LAUNCH), 0.7);
        player.wait(1.0);
        player
    }

    fn best_flight(&mut self) -> Recording {
        self.app().online.as_ref().unwrap().best_flight(Board::AllTime).expect("a kept flight")
    }

    fn is_told(&mut self, id: &str) -> bool {
        let app = self.app();
        app.notices.headlines().any(|notice| notice == app.words.get(id))
    }
}

#[test]
fn a_slowed_flight_takes_longer_and_earns_coins_but_sets_no_record() {
    let mut player = Player::airborne("");
    player.app().parts().change_settings(|all| all.speed = 0.5);
    let before = player.flight().flight_ticks();
    player.wait(0.5);
    assert!((1..=16).contains(&(player.flight().flight_ticks() - before)));
    player.app().parts().change_settings(|all| all.speed = 1.0);
    player.fly(0.0);
    assert!(player.app().online.as_ref().unwrap().best_flight(Board::AllTime).is_none());
    let saved = player.saved();
    assert!(saved.personal_best == 0.0 && saved.progress.balance() > 0);
}

#[test]
fn a_slowed_daily_challenge_is_practice() {
    let mut player = Player::with_save(RICH);
    player.app().parts().change_settings(|all| all.speed = 0.85);
    player.open("daily");
    player.go(&[Confirm], "round");
    player.fly(0.5);
    assert_eq!(player.app().parts().text_faults(), [""; 0]);
    assert!(player.saved().progress.daily.is_empty());
}

#[test]
fn a_launch_shakes_a_pad_unless_that_is_switched_off() {
    for (hand, rumble, is_felt) in
        [(Hand::Gamepad, true, true), (Hand::Gamepad, false, false), (Hand::Keyboard, true, false)]
    {
        let mut player = Player { hand, ..Player::with_save("") };
        player.app().parts().change_settings(move |all| (all.rumble, all.shake) = (rumble, 0.0));
        player.press(&[Confirm]);
        player.hold(player.button(&LAUNCH), 0.7);
        assert_eq!(player.app().input.take_rumble() > 0.3, is_felt, "{hand:?}");
    }
}

#[test]
fn the_first_start_stores_a_name() {
    let mut player = Player::with_save("");
    let name = player.app().profile.save().username.clone();
    assert!(shared::username::check(&name).is_ok());
    assert_eq!(player.saved().username, name);
}

#[test]
fn a_landing_saves_and_reset_fades_for_a_second_into_a_round_with_the_flag_and_the_ghost() {
    let mut player = Player::with_save("");
    player.press(&[Confirm]);
    player.fly(0.5);
    let (distance, seed) = (player.flight().distance_m(), player.flight().setup().seed);
    assert_eq!(player.screen(), "game over");
    player.wait(0.5);

    player.press(&[Confirm]);
    assert!(player.app().locked);
    player.wait(0.4);
    assert_eq!((player.screen(), player.flight().setup().seed), ("game over", seed));
    player.wait(0.15);
    player.hold(player.button(&LAUNCH), 0.2);
    player.press(&[Pause]);
    assert_eq!((player.screen(), player.flight().phase(), player.app().locked), ("round", Phase::Aiming, true));
    player.wait(0.2);
    assert!(!player.app().locked);

    let scene = &player.round().scene;
    assert_eq!(scene.record.metres, distance);
    assert!(scene.ghost.as_ref().is_some_and(|ghost| ghost.name.is_none() && !ghost.track.points.is_empty()));
    let (best, content) = (player.best_flight(), player.app().content.clone());
    assert_eq!(best.verify(&content).unwrap().distance_m(), distance);
    let saved = player.saved();
    assert_eq!((saved.personal_best, saved.progress.flights()), (distance, 1));
    assert!(saved.progress.balance() > 0);
}

#[test]
fn restarting_leaving_and_closing_each_bank_the_flight_once() {
    let ways: [fn(&mut Player); 3] = [
        |player| {
            player.tap(player.button(&RESTART));
            player.wait(1.0);
        },
        |player| player.press(&[Pause, Up, Confirm]),
        |_| {},
    ];
    for way in ways {
        let mut player = Player::airborne("");
        let so_far = player.flight().distance_m();
        way(&mut player);
        let saved = player.saved();
        assert!(so_far > 0.0 && (so_far..so_far + 5.0).contains(&saved.personal_best), "{so_far}: {saved:?}");
        assert_eq!(saved.progress.flights(), 1);
    }
}

#[test]
fn a_shorter_flight_and_a_daily_one_leave_the_record_alone() {
    assert_eq!(Player::airborne(RICH).saved().personal_best, 12345.6);

    let mut player = Player::with_save("");
    player.open("daily");
    player.press(&[Confirm]);
    player.hold(player.button(&LAUNCH), 0.7);
    player.wait(4.0);
    let saved = player.saved();
    assert_eq!((saved.personal_best, saved.progress.daily.len()), (0.0, 1));
}

#[test]
fn losing_the_focus_pauses_and_stills_everything() {
    let mut player = Player::airborne("");
    player.app().input.set_focus(false);
    player.wait(FRAME);
    let tick = player.flight().tick();
    player.wait(1.0);
    assert_eq!(
        (player.screen(), player.flight().tick(), player.game.activity()),
        ("pause", tick, Some(Activity::Still))
    );
}

#[test]
fn a_chosen_seed_or_a_mod_is_practice() {
    let example = Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs/example-mod");
    for (content, seed) in [(None, Some(3)), (Some(example), None)] {
        let mut player = Player::start("", WindowArgs { content, ..WindowArgs::default() }, seed);
        player.press(&[Confirm]);
        player.fly(0.7);
        player.wait(FRAME);
        let saved = player.saved();
        assert_eq!((saved.personal_best, saved.progress), (0.0, Default::default()));
    }
}

#[test]
fn a_purchase_is_saved_and_flown_with_and_one_too_dear_is_refused() {
    for (save, level) in [(RICH, 1), ("", 0)] {
        let mut player = Player::with_save(save);
        player.press(&[Down, Confirm, Down, Confirm, Back, Up, Confirm]);
        let first = player.app().content.upgrades[0].id.clone();
        assert_eq!(player.flight().setup().loadout.upgrades.get(&first).copied().unwrap_or(0), level);
        assert_eq!(player.saved().progress.level(&first), level);
    }
}

#[test]
fn two_copies_of_the_game_both_keep_what_they_earn() {
    let mut first = Player::airborne("");
    let game = open(first.folder.path(), WindowArgs::default(), None);
    let mut second = Player { game, ..Player::with_save("") };
    second.press(&[Confirm]);
    second.fly(0.3);
    second.game.close();
    assert_eq!(first.saved().progress.flights(), 2);
}

#[test]
fn the_player_is_told_of_a_save_that_cannot_be_read_or_written() {
    let mut player = Player::airborne("{ torn");
    assert!(player.is_told("file-unreadable"));
    player.game.close();
    assert_eq!(std::fs::read_to_string(player.folder.path().join("savegame.save")).unwrap(), "{ torn");

    let mut player = Player::airborne(RICH);
    let lock = player.folder.path().join("savegame.save.lock");
    std::fs::remove_file(&lock).and_then(|()| std::fs::create_dir(&lock)).unwrap();
    player.game.close();
    assert!(player.is_told("save-failed"));
}

#[test]
fn a_replay_reaches_the_distance_by_its_inputs_or_under_other_rules_by_its_path() {
    for rules_change in [0, 1] {
        let mut player = Player::with_save("");
        player.press(&[Confirm]);
        player.fly(0.5);
        let mut recording = player.best_flight();
        recording.rules.version += rules_change;
        let distance = recording.claim.distance_m;

        let replay = Replay::enter(player.app(), &recording, Some(90), true).unwrap();
        player.game = Game::new(player.game.app, replay);
        let reached = |player: &Player| match player.game.front() {
            Some(Screen::Replay(replay)) => replay.scene.flight.distance_m(),
            _ => panic!("the replay closed"),
        };
        let opened_at = reached(&player);
        player.wait(0.5);
        assert!(opened_at > 0.0 && opened_at < distance && reached(&player) == opened_at);
        player.press(&[Confirm]);
        while player.game.activity() == Some(Activity::Play) {
            player.game.frame(player.window, 0.25);
        }
        // He may roll back from the furthest that he came, which the path alone does not tell.
        assert!((reached(&player) - distance).abs() <= f64::from(rules_change) * 10.0);
        player.press(&[Back]);
        assert_eq!(player.screen(), "closed");
    }
}

#[test]
fn starting_afresh_in_mid_flight_empties_the_save_and_keeps_the_old_one() {
    let mut player = Player::airborne(RICH);
    player.press(&[Pause, Down, Down, Confirm, Up, Right, Confirm, Right, Confirm]);
    assert!(player.screen() == "title" && player.is_told("started-afresh"));
    let saved = player.saved();
    assert_eq!((saved.personal_best, saved.progress.balance(), saved.progress.flights()), (0.0, 0, 0));
    let files = player.folder.path().read_dir().unwrap().map(|file| file.unwrap().path());
    let dated = files.filter(|path| path.to_string_lossy().contains("savegame.save.2"));
    assert_eq!(Vec::from_iter(dated.map(|path| shared::save::read(&path).unwrap().personal_best)), [12345.6]);
}
