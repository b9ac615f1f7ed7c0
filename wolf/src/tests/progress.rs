//! Gear, contracts, the comic, the endings, the daily challenge and races, as a player meets them.

use std::rc::Rc;

use serde_json::json;
use shared::cli::WindowArgs;
use shared::options::Language;
use wolf_rules::{Board, CONTRACTS_A_RANK, Content, Phase, Slot};

use super::Press::{Back, Confirm, Down, Pause, Right, Up};
use super::{BOTH_TALES, FIRST_TALE, FRAME, Player};
use crate::controls::LAUNCH;
use crate::game::Game;
use crate::screens::{Plan, Round};

/// A save with every launcher and every house, and all the contracts done but those that `is_left` picks by index.
fn veteran(is_left: impl Fn(usize) -> bool) -> String {
    let content = Content::stock();
    let done = content.contracts.iter().enumerate().filter(|(index, _)| !is_left(*index)).map(|(_, it)| &it.id);
    let launchers: serde_json::Map<_, _> = content.launchers.iter().map(|it| (it.id.clone(), json!(0))).collect();
    let houses: Vec<_> = content.houses.iter().map(|house| &house.id).collect();
    let seen = ["ending", "moon-1"];
    json!({"personal_best": 0, "username": "Wilk", "contracts": Vec::from_iter(done), "purchases": launchers, "houses": houses, "prompts_seen": seen})
        .to_string()
}

impl Player {
    fn worn(&mut self) -> Vec<String> {
        let app = self.app();
        app.profile.progress().loadout(&app.content).gear.into_iter().collect()
    }
}

#[test]
fn gear_is_worn_for_nothing_once_its_rank_is_reached() {
    let second_gun = Content::stock().gear.iter().filter(|item| item.slot == Slot::Gun).nth(1).unwrap().clone();
    let needed = (second_gun.rank as usize - 1) * CONTRACTS_A_RANK;
    for (done, worn) in [(needed - 1, vec![]), (needed, vec![second_gun.id.clone()])] {
        let mut player = Player::with_save(&veteran(|index| index >= done));
        player.open("gear");
        player.go(&[Right, Confirm, Back, Up, Confirm], "round");
        assert_eq!(Vec::from_iter(player.flight().setup().loadout.gear.clone()), worn);
        assert_eq!(player.saved().progress.purchases(), Content::stock().launchers.len());
    }
}

#[test]
fn game_over_and_the_pause_equip_him_for_a_contract_in_one_press() {
    let content = Content::stock();
    let needy = content.contracts.iter().position(|contract| contract.gear.is_some()).unwrap();
    let mut player = Player::with_save(&veteran(|index| index == needy));
    player.press(&[Confirm]);
    player.fly(0.1);
    player.wait(2.0);
    assert_eq!(player.worn(), [""; 0]);
    player.go(&[Up, Confirm], "game over");
    assert_eq!(player.worn(), Vec::from_iter(content.contracts[needy].gear.clone()));

    let mut player = Player::with_save(&veteran(|index| index == needy));
    player.go(&[Confirm, Pause, Right, Confirm, Back], "round");
    assert_eq!(player.flight().setup().loadout.gear.first(), content.contracts[needy].gear.as_ref());
}

#[test]
fn every_contract_fits_its_row_in_every_language() {
    let count = Content::stock().contracts.len();
    let mut player = Player { window: [800, 450], ..Player::with_save(&veteran(|_| false)) };
    player.press(&[Confirm]);
    player.fly(0.1);
    player.wait(0.5);
    for first in (0..count).step_by(3) {
        let offered = serde_json::from_str::<wolf_rules::Save>(&veteran(|index| (first..first + 3).contains(&index)));
        player.app().profile = Default::default();
        player.app().profile.change(move |save, _| save.clone_from(offered.as_ref().unwrap()));
        for (presses, screen) in [(&[Right, Right, Confirm][..], "gear"), (&[Back], "game over")] {
            player.app().ui.restore_focus(0);
            player.go(presses, screen);
            for language in Language::ALL {
                player.app().words.language = language;
                player.wait(FRAME);
            }
        }
    }
    assert_eq!(player.app().parts().text_faults(), [""; 0]);
}

#[test]
fn the_comic_takes_no_input_and_goes_on_from_the_first_panel_that_was_not_read() {
    let read = |player: &mut Player| [1, 2, 3].map(|panel| player.app().has_seen(&format!("comic-1-intro-{panel}")));
    let mut player = Player::with_save("");
    player.press(&[Confirm]);
    player.wait(1.5);
    player.hold(player.button(&LAUNCH), 0.7);
    player.wait(2.0);
    assert_eq!((player.flight().phase(), read(&mut player)), (Phase::Flying, [true, false, false]));
    player.go(&[Pause, Up, Confirm, Confirm], "round");
    player.wait(3.0);
    assert_eq!(read(&mut player), [true; 3]);
}

#[test]
fn a_modder_sees_each_ending_once_and_his_save_is_left_alone() {
    for houses in [FIRST_TALE, BOTH_TALES] {
        let mut modder = Player::among_feeble_houses(WindowArgs::default(), "", houses);
        for screen in ["ending", "game over"] {
            modder.go(&[Confirm], "round");
            modder.fly(0.68);
            assert_eq!(modder.screen(), screen);
            while modder.screen() != "title" {
                modder.wait(1.1);
                modder.press(&[Back]);
            }
        }
        assert_eq!(modder.app().profile.progress(), &Default::default());
    }
}

#[test]
fn beginning_again_gives_the_perk_and_keeps_the_coins_and_the_record_of_flights() {
    let mut player = Player::among_feeble_houses(WindowArgs::default(), "", BOTH_TALES).counting();
    player.press(&[Confirm]);
    player.fly(0.68);
    player.wait(1.1);
    let balance = player.app().profile.progress().balance();
    player.go(&[Right, Confirm, Right, Confirm, Down, Right, Confirm], "round");
    let app = player.app();
    let (progress, perk) = (app.profile.progress(), &app.content.perks[1].id);
    assert_eq!((progress.telling(), progress.perk_level(perk), progress.fewest_flights), (2, 1, Some(1)));
    assert_eq!(progress.balance(), balance);
}

#[test]
fn a_race_against_a_daily_flight_has_its_twist_and_pays_nothing() {
    let mut player = Player::with_save("");
    player.open("daily");
    player.press(&[Confirm]);
    player.fly(0.3);
    let daily = player.flight().setup().clone();
    assert!(matches!(daily.board, Board::Daily(_)) && daily.twist.is_some());
    let recording = Rc::new(player.app().online.as_ref().unwrap().best_flight(daily.board).unwrap());
    let race = Round::enter(player.app(), Plan::Race { recording, rival: None });
    player.game = Game::new(player.game.app, race);
    let before = player.app().profile.progress().clone();
    assert_eq!(player.flight().setup().twist, daily.twist);
    player.fly(0.6);
    player.wait(2.0);
    assert_eq!((player.screen(), player.app().profile.progress()), ("game over", &before));
    assert_eq!(player.app().parts().text_faults(), [""; 0]);
}

#[test]
fn news_of_a_flight_that_was_cut_short_is_gone_before_the_next_is_in_the_air() {
    let mut player = Player::with_save("");
    player.press(&[Confirm]);
    player.hold(player.button(&LAUNCH), 0.7);
    player.wait(1.0);
    player.press(&[Pause, Down, Confirm]);
    player.wait(1.1);
    assert!(player.app().notices.headlines().count() >= 2, "the flight, and the achievement for a first one");
    player.hold(player.button(&LAUNCH), 0.7);
    player.wait(0.4);
    assert_eq!(player.app().notices.headlines().count(), 0);
}
