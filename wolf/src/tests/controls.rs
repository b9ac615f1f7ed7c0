//! Each launcher and each control, by mouse, by keyboard alone and by gamepad.

use shared::input::{Button, MouseButton, Stick};
use shared::ui::{Pos2, pos2, vec2};
use wolf_rules::{Phase, WolfState};

use super::Press::{Back, Confirm, Pause};
use super::{FRAME, Hand, Player, RICH};
use crate::controls::{DIVE, DOWN, FAST, LAUNCH, SHOOT, UP};

const CLICK: Button = Button::Mouse(MouseButton::Left);

impl Player {
    fn aiming(launcher: &str, hand: Hand) -> Self {
        let save = RICH.replacen('{', &format!(r#"{{"launcher": "{launcher}","#), 1);
        let mut player = Self { hand, ..Self::start(&save, Default::default(), Some(7)) };
        player.press(&[Confirm]);
        assert_eq!(player.flight().launcher().id, launcher);
        player
    }

    fn point_at(&mut self, place: Pos2) {
        self.app().input.move_cursor(place);
        self.wait(3.0 * FRAME);
    }

    fn degrees(&self) -> f64 {
        self.flight().aim().angle.to_degrees().round()
    }
}

#[test]
fn the_cannon_aims_at_the_cursor_in_any_window() {
    for (window, scale) in [([1280, 720], 1.0), ([800, 450], 0.625), ([2560, 1080], 1.5)] {
        let mut player = Player { window, ..Player::aiming("cannon", Hand::Keyboard) };
        player.wait(FRAME);
        let pivot = player.round().scene.view(&player.game.app.ui.canvas).to_screen(player.flight().pivot());
        player.point_at(pos2(pivot.x + 400.0, pivot.y - 300.0) * scale);
        assert_eq!(player.degrees(), 37.0);
    }
}

#[test]
fn the_sling_is_dragged_back_and_let_go() {
    let mut player = Player::aiming("slingshot", Hand::Keyboard);
    player.point_at(pos2(700.0, 300.0));
    player.set(CLICK, true);
    player.wait(3.0 * FRAME);
    player.point_at(pos2(700.0 - 76.0, 300.0 + 57.0));
    assert_eq!((player.degrees(), player.flight().aim().power), (37.0, 0.5));
    player.set(CLICK, false);
    player.wait(3.0 * FRAME);
    assert_eq!((player.flight().phase(), player.degrees()), (Phase::Flying, 37.0));
}

#[test]
fn every_launcher_reaches_full_power_with_one_button() {
    let holds = [("cannon", 0.7), ("slingshot", 1.0), ("gravity", 0.7), ("rocket", 1.5), ("geyser", 0.0)];
    for ((launcher, seconds), hand) in
        holds.into_iter().flat_map(|hold| [(hold, Hand::Keyboard), (hold, Hand::Gamepad)])
    {
        let mut player = Player::aiming(launcher, hand);
        let button = player.button(&LAUNCH);
        for _ in 0..40 {
            if player.flight().phase() == Phase::Aiming {
                player.hold(button, f32::max(seconds, 0.1));
            }
        }
        assert_eq!(player.flight().phase(), Phase::Flying, "{launcher} by {hand:?}");
        assert!(player.flight().aim().power > 0.95, "{launcher} by {hand:?}: {:?}", player.flight().aim());
    }
}

#[test]
fn keys_and_the_stick_turn_the_launcher_and_it_stays_there() {
    for launcher in ["cannon", "slingshot", "rocket"] {
        let mut player = Player::aiming(launcher, Hand::Keyboard);
        let start = player.degrees();
        player.hold(player.button(&UP), 0.3);
        player.wait(0.5);
        assert!((10.0..20.0).contains(&(player.degrees() - start)), "{launcher}: {}", player.degrees());
        player.app().input.move_stick(Stick::Left, vec2(0.866, 0.5));
        player.wait(1.0);
        player.app().input.move_stick(Stick::Left, vec2(0.0, 0.0));
        player.wait(0.5);
        assert!((29.0..=31.0).contains(&player.degrees()), "{launcher}: {}", player.degrees());
    }
}

#[test]
fn he_is_steered_shot_and_dived_and_time_is_hurried() {
    for hand in [Hand::Keyboard, Hand::Gamepad] {
        let climbs = [None, Some(&UP), Some(&DOWN)].map(|control| {
            let mut player = Player::aiming("cannon", hand);
            player.hold(player.button(&LAUNCH), 0.7);
            control.into_iter().for_each(|control| player.set(player.button(control), true));
            player.wait(0.3);
            player.flight().wolf().velocity.y
        });
        assert!(climbs[2] < climbs[0] && climbs[0] < climbs[1], "{climbs:?}");

        let mut player = Player::aiming("cannon", hand);
        player.hold(player.button(&LAUNCH), 0.4);
        player.wait(0.2);
        player.tap(player.button(&SHOOT));
        assert_eq!(player.flight().ammo(), player.flight().max_ammo() - 1);
        let before = player.flight().tick();
        player.hold(player.button(&FAST), 10.0 * FRAME);
        assert!(player.flight().tick() - before >= 30);
        player.tap(player.button(&DIVE));
        assert_eq!(player.flight().wolf().state, WolfState::Diving);
    }
}

#[test]
fn slow_and_fast_screens_run_the_same_ticks() {
    let ticks = [30, 144].map(|rate| {
        let mut player = Player::aiming("cannon", Hand::Keyboard);
        (0..2 * rate).for_each(|_| drop(player.game.frame([1280, 720], 1.0 / rate as f32)));
        player.flight().tick()
    });
    assert!(ticks[0] >= 120 && ticks[0].abs_diff(ticks[1]) <= 1, "{ticks:?}");
}

#[test]
fn pausing_or_losing_the_focus_while_charging_never_fires_him() {
    let interruptions: [fn(&mut Player); 2] = [
        |player| player.press(&[Pause, Pause]),
        |player| {
            player.app().input.set_focus(false);
            player.wait(0.1);
            player.app().input.set_focus(true);
            player.press(&[Pause]);
        },
    ];
    for launcher in ["cannon", "slingshot", "gravity", "rocket", "geyser"] {
        for interrupt in interruptions {
            let mut player = Player::aiming(launcher, Hand::Keyboard);
            player.set(player.button(&LAUNCH), true);
            player.wait(0.3);
            interrupt(&mut player);
            player.set(player.button(&LAUNCH), false);
            player.wait(3.0);
            assert_eq!((player.screen(), player.flight().phase()), ("round", Phase::Aiming), "{launcher}");
        }
    }
}

#[test]
fn the_second_half_of_a_double_click_buys_nothing_quits_nothing_and_fires_nobody() {
    // Both clicks may fall within one slow frame.
    for gap in [0.0, 0.15] {
        let double_click = |player: &mut Player, place| {
            player.point_at(place);
            for wait in [gap, 1.0] {
                player.app().input.tap(CLICK);
                player.wait(wait);
            }
        };
        let mut player = Player::with_save(RICH);
        let bought = |player: &mut Player| {
            let app = player.app();
            app.content.upgrades.iter().map(|line| app.profile.progress().level(&line.id)).sum::<u8>()
        };
        let before = bought(&mut player);
        double_click(&mut player, pos2(840.0, 450.0));
        assert_eq!((player.screen(), bought(&mut player)), ("shop", before));
        double_click(&mut player, pos2(840.0, 450.0));
        assert_eq!(bought(&mut player), before + 1);

        player.press(&[Back]);
        player.open("board");
        double_click(&mut player, pos2(1100.0, 650.0));
        assert_eq!(player.screen(), "title");
        double_click(&mut player, pos2(970.0, 360.0));
        assert_eq!((player.screen(), player.flight().phase()), ("round", Phase::Aiming));
    }
}
