//! Driving, aiming, the cameras and the prompts that teach them.

use shared::input::Stick;
use shared::ui::vec2;
use tanks_rules::{facing, wrap};

use super::*;
use crate::scene::camera::gun_direction;

#[test]
fn the_right_button_orbits_and_leaves_the_turret_and_the_hull_still_drives_ahead() {
    let folder = TempDir::new().unwrap();
    let mut rig = Rig::in_play(folder.path());
    let (before, yaw) = (rig.battle().player().pose, rig.scene().viewers[0].camera.yaw());
    rig.game.app.input.button(Button::Mouse(MouseButton::Right), true);
    rig.frame(Vec2::new(500.0, 0.0), DT);
    rig.game.app.input.button(Button::Mouse(MouseButton::Right), false);
    rig.game.app.input.button(Button::Key(KeyCode::KeyW), true);
    rig.wait(0.4);
    let after = rig.battle().player().pose;
    assert!(wrap(rig.scene().viewers[0].camera.yaw() - yaw) < -1.0 && after.turret == before.turret);
    assert!((after.position - before.position).xz().normalize().dot(&facing(before.heading)) > 0.99);
}

#[test]
fn the_sight_leaves_the_chase_camera_where_it_was() {
    let folder = TempDir::new().unwrap();
    let mut rig = Rig::in_play(folder.path());
    let eye = rig.scene().viewers[0].camera.eye();
    rig.game.app.input.button(Button::Key(KeyCode::ShiftLeft), true);
    rig.frame(Vec2::new(400.0, 0.0), 0.1);
    let (view, tank) = (rig.game.draw().unwrap().pictures[0].list.view, rig.battle().player().clone());
    assert!(tank.pose.turret < -0.1 && view.forward.dot(&tank.model.transforms(&tank.pose).direction) > 0.99);
    rig.game.app.input.button(Button::Key(KeyCode::ShiftLeft), false);
    rig.wait(0.1);
    assert!((rig.game.draw().unwrap().pictures[0].list.view.eye - eye).norm() < 1e-3);
}

#[test]
fn the_gun_camera_shows_while_the_ring_is_off_the_screen_and_the_turret_camera_is_offered() {
    let folder = TempDir::new().unwrap();
    let mut rig = Rig::in_play(folder.path());
    assert!(rig.game.draw().unwrap().pictures.remove(0).inset.is_none() && rig.prompt() != Some(Lesson::Camera));
    rig.frame(Vec2::new(700.0, 0.0), 0.1);
    let view = rig.game.draw().unwrap().pictures.remove(0).inset.unwrap().list.view;
    assert!(view.forward.dot(&gun_direction(&rig.battle().player().pose)) > 0.95);
    assert_eq!(rig.prompt(), Some(Lesson::Camera));

    rig.hold(KeyCode::KeyV, 1.5);
    assert!(rig.game.draw().unwrap().pictures.remove(0).inset.is_none() && rig.prompt() != Some(Lesson::Camera));
    assert!(Rig::new(folder.path(), "").game.app.settings.turret_camera, "the choice was not kept");
}

#[test]
fn steering_drags_neither_the_turret_camera_nor_its_gun() {
    let folder = TempDir::new().unwrap();
    let mut rig = Rig::in_play(folder.path());
    rig.hold(KeyCode::KeyV, 0.5);
    let (start, heading) = (rig.scene().viewers[0].camera.yaw(), rig.battle().player().pose.heading);
    rig.frame(Vec2::new(300.0, 0.0), 0.001);
    let aimed = rig.scene().viewers[0].camera.yaw();
    assert!((wrap(aimed - start) + 0.78).abs() < 0.01, "it lags behind the mouse");
    rig.game.app.input.button(Button::Key(KeyCode::KeyA), true);
    for _ in 0..144 {
        rig.frame(Vec2::zeros(), 1.0 / 144.0);
        assert!(wrap(rig.scene().viewers[0].camera.yaw() - aimed).abs() < 2e-3);
    }
    let tank = rig.battle().player();
    assert!(wrap(tank.pose.heading - heading) > 1.0 && wrap(tank.view_heading() - aimed).abs() < 0.1);
}

#[test]
fn a_prompt_stays_until_it_is_done_and_never_asks_for_what_has_been() {
    let folder = TempDir::new().unwrap();
    let mut rig = Rig::new(folder.path(), "--arena classic --difficulty easy");
    rig.fix_seed(1);
    rig.press(&[KEYS.confirm], "round");
    rig.wait(2.0);
    rig.hold(KeyCode::Space, 0.2);
    rig.wait(10.0);
    assert_eq!(rig.prompt(), Some(Lesson::Drive));
    rig.hold(KeyCode::KeyW, 0.6);
    assert_eq!(rig.prompt(), Some(Lesson::Aim));
    rig.frame(Vec2::new(60.0, 0.0), 0.1);
    assert_eq!(rig.prompt(), Some(Lesson::Gadget));
    rig.hold(KeyCode::KeyE, 0.1);
    assert!(rig.battle().player().dash_ticks > 0);

    rig.game.close();
    let mut next_run = Rig::new(folder.path(), "");
    next_run.press(&[KEYS.confirm], "round");
    assert_eq!(next_run.prompt(), Some(Lesson::Sight));
    next_run.wait(13.0);
    assert_eq!(next_run.prompt(), Some(Lesson::Shells), "an ignored extra held up the rest");
    next_run.hold(KeyCode::KeyR, 0.8);
    assert_eq!(next_run.prompt(), Some(Lesson::Sight));
}

#[test]
fn a_new_control_does_not_take_a_key_that_the_player_has_bound() {
    let folder = TempDir::new().unwrap();
    let settings = r#"{"version": 1, "bindings": {"sight": {"key": "KeyE", "mouse": null, "pad": null}}}"#;
    std::fs::write(folder.path().join("settings.json"), settings).unwrap();
    let mut rig = Rig::in_play(folder.path());
    rig.hold(KeyCode::KeyE, 0.3);
    assert!(rig.scene().viewers[0].in_sight && rig.battle().player().gadget_charge() == 1.0);
}

#[test]
fn a_gamepad_drives_aims_and_fires() {
    let folder = TempDir::new().unwrap();
    let mut rig = Rig::in_play(folder.path());
    rig.game.app.input.move_stick(Stick::Left, vec2(0.7, 0.7));
    rig.game.app.input.move_stick(Stick::Right, vec2(-0.7, 0.7));
    rig.game.app.input.tap(Button::Pad(PadButton::North));
    rig.game.app.input.tap(Button::Pad(PadButton::RightTrigger));
    rig.wait(0.3);
    let (battle, tank) = (rig.battle().clone(), rig.battle().player());
    assert!(tank.speed > 1.0 && tank.turn_speed < 0.0 && tank.pose.turret > 0.2 && tank.pose.gun > 0.05);
    assert_eq!((battle.score().shots, battle.player().slot), (1, 1));
}

#[test]
fn a_shot_shakes_the_pad_and_half_speed_halves_the_ticks() {
    let folder = TempDir::new().unwrap();
    let mut rig = Rig::in_play(folder.path());
    rig.game.app.parts().change_settings(|all| all.speed = 0.5);
    let start = rig.battle().tick();
    rig.game.app.input.tap(Button::Pad(PadButton::RightTrigger));
    rig.wait(1.0);
    assert!((29..=31).contains(&(rig.battle().tick() - start)));
    assert!(rig.game.app.input.take_rumble() >= 0.3);
}

#[test]
fn any_frame_rate_plays_the_same_match() {
    let second_at = |frames_per_second: u32| {
        let folder = TempDir::new().unwrap();
        let mut rig = Rig::in_play(folder.path());
        let start = rig.battle().tick();
        rig.game.app.input.button(Button::Key(KeyCode::KeyW), true);
        (0..frames_per_second)
            .for_each(|_| rig.frame(Vec2::x() * 720.0 / frames_per_second as f32, 1.0 / frames_per_second as f32));
        let turret = rig.game.stack.iter_mut().next().map(|screen| match screen {
            Screen::Round(round) => round.scene.first_pane().snapshot().player.turret,
            _ => f32::NAN,
        });
        (rig.battle().tick() - start, turret.unwrap())
    };
    let ((slow_ticks, slow_turret), (fast_ticks, fast_turret)) = (second_at(30), second_at(144));
    assert!(slow_ticks.abs_diff(60) <= 1 && fast_ticks.abs_diff(60) <= 1);
    assert!(slow_turret < -1.0 && (slow_turret - fast_turret).abs() < 1e-3);
}

#[test]
fn losing_focus_pauses_and_frees_the_mouse() {
    let folder = TempDir::new().unwrap();
    let mut rig = Rig::in_play(folder.path());
    assert!(rig.game.wants_mouse());
    let tick = rig.battle().tick();
    rig.game.app.input.set_focus(false);
    rig.wait(1.0);
    rig.press(&[], "pause");
    assert!(!rig.game.wants_mouse() && rig.battle().tick() == tick);
}
