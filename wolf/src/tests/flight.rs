//! Rides by every device, and the HUD in every language.

use shared::input::{Button, MouseButton, Stick};
use shared::options::Language;
use shared::ui::{pos2, vec2};
use wolf_rules::{Autopilot, Event, Flight, Loadout, Object, Phase, Pilot, Play, Setup};

use super::{FRAME, Hand, Player};
use crate::app::App;
use crate::controls::{Controls, DOWN, LAUNCH, UP};
use crate::hud::{self, Prompts};
use crate::render::point;
use crate::scene::{Scene, stock_ride};

/// A flight at the moment that he gets on a ride.
fn boarded(app: &App, ride: &str) -> Flight {
    let boarding = (0..200).find_map(|seed| {
        let loadout = Loadout { rides: [ride.to_owned()].into(), ..Loadout::stock() };
        let mut flight =
            Flight::new(app.content.clone(), Setup { no_houses: true, ..Setup::new(seed, loadout) }).unwrap();
        let mut pilot = Autopilot::new(Pilot::Expert);
        while flight.phase() != Phase::Over && flight.riding().is_none() {
            flight.step(pilot.input(&flight));
        }
        flight.riding().is_some().then_some(flight)
    });
    boarding.expect("a flight that meets the ride")
}

/// The next ring or stump.
fn prop(scene: &Scene) -> Option<&Object> {
    let kind = scene.flight.riding()?.0.prop.as_ref()?.kind;
    scene
        .flight
        .objects()
        .find(|object| object.kind == kind && object.triggered.is_none() && object.position.x > scene.wolf().x)
}

/// Does what the ride's prompt and dial ask. No hand is the mouse.
fn follow_prompt(player: &mut Player, scene: &Scene, hand: Option<Hand>) {
    let (ride, riding) = scene.flight.riding().unwrap();
    let button = hand.map_or(Button::Mouse(MouseButton::Left), |_| player.button(&LAUNCH));
    let ahead = prop(scene).map(|prop| prop.position - scene.wolf());
    match ride.play {
        Play::Bounce => player.set(button, riding.gauge > 0.92),
        Play::Climb => player.set(button, riding.ticks % 8 < 4),
        Play::Jump => player.set(button, ahead.is_some_and(|ahead| ahead.x < ride.speed * 0.3)),
        Play::Swoop | Play::Steam if riding.gauge > 0.8 => player.set(button, false),
        Play::Swoop | Play::Steam if riding.gauge == 0.0 => player.set(button, riding.ticks > 1),
        Play::Swoop | Play::Steam => {}
        Play::Rings => {
            let rise = ahead.map_or(0.0, |ahead| ahead.y as f32);
            match hand {
                None => {
                    let view = scene.view(&player.app().ui.canvas);
                    let ring = view.to_screen(scene.wolf() + ahead.unwrap_or_default());
                    player.app().input.move_cursor(pos2(ring.x, ring.y));
                }
                Some(Hand::Gamepad) => {
                    player.app().input.move_stick(Stick::Left, vec2(0.0, (rise / 60.0).clamp(-1.0, 1.0)))
                }
                Some(Hand::Keyboard) => {
                    player.set(player.button(&UP), rise > 60.0);
                    player.set(player.button(&DOWN), rise < -60.0);
                }
            }
        }
    }
}

/// Plays a ride out, and gives its score.
fn ride(player: &mut Player, flight: Flight, hand: impl Fn(&mut Player, &Scene)) -> f64 {
    let (mut scene, mut controls, mut score) = (Scene::new(flight), Controls::default(), None);
    player.app().input = Default::default();
    while score.is_none() {
        hand(player, &scene);
        let app = player.app();
        let view = scene.view(&app.ui.canvas);
        let places = [point(app.input.cursor()), view.to_screen(scene.wolf())];
        let (media, _, devices) = app.for_scene();
        controls.choose_device(devices);
        scene.run(media, FRAME, 1.0, |flight| {
            flight.step(controls.input(devices, media.settings, flight, view, places));
            devices.end_tick();
            for event in flight.events() {
                if let Event::RideEnded { score: earned, .. } = *event {
                    score = Some(earned);
                }
            }
        });
    }
    score.unwrap()
}

#[test]
fn every_ride_is_won_by_mouse_by_keyboard_and_by_gamepad_and_lost_with_no_input() {
    let mut player = Player::with_save("");
    for id in player.app().content.clone().rides.iter().map(|ride| &ride.id) {
        let flight = boarded(player.app(), id);
        for hand in [None, Some(Hand::Keyboard), Some(Hand::Gamepad)] {
            player.hand = hand.unwrap_or(Hand::Keyboard);
            assert_eq!(
                ride(&mut player, flight.clone(), |player, scene| follow_prompt(player, scene, hand)),
                1.0,
                "{id} by {hand:?}"
            );
        }
        assert!(ride(&mut player, flight, |_, _| {}) < 0.5, "{id}");
    }
}

fn draw_in_every_language(app: &mut App, scene: &Scene, prompts: &Prompts) {
    for language in Language::ALL {
        app.words.language = language;
        app.ui.canvas.begin([1280, 720]);
        let (media, canvas, _) = app.for_scene();
        scene.draw(media, canvas);
        hud::draw(app, scene, None);
        prompts.draw(app, &scene.flight);
        app.ui.canvas.finish();
    }
}

#[test]
fn the_words_of_a_flight_and_of_every_contract_and_ride_fit_in_every_language() {
    let mut player = Player::with_save("");
    let app = player.app();
    let (content, mut prompts) = (app.content.clone(), Prompts::new(Default::default()));
    for contracts in content.contracts.chunks(3) {
        let contracts = contracts.iter().map(|contract| contract.id.clone()).collect();
        let flight = Flight::new(content.clone(), Setup { contracts, ..Setup::new(0, Loadout::stock()) });
        let mut scene = Scene::new(flight.unwrap());
        draw_in_every_language(app, &scene, &prompts);
        // In flight the cards are narrower.
        scene.flight.stop();
        scene.since_contracts.fill(1.0);
        draw_in_every_language(app, &scene, &prompts);
    }
    for ride in &content.rides {
        let scene = Scene::new(boarded(app, &ride.id));
        draw_in_every_language(app, &scene, &prompts);
        assert_eq!(stock_ride(ride.play), ride.id);
        assert!(app.mixer.has_tune(&format!("ride_{}", ride.id)) && app.mixer.has(&format!("ride_{}_act", ride.id)));
    }
    for (pilot, loadout) in [(Pilot::Idle, Loadout::stock()), (Pilot::Expert, Loadout::maxed(&content, "cannon"))] {
        let (mut scene, mut pilot) =
            (Scene::new(Flight::new(content.clone(), Setup::new(4, loadout)).unwrap()), Autopilot::new(pilot));
        while scene.flight.phase() != Phase::Over {
            scene.run(app.for_scene().0, 0.2, 3.0, |flight| flight.step(pilot.input(flight)));
            prompts.notice(&scene.flight, false);
            draw_in_every_language(app, &scene, &prompts);
        }
    }
    assert_eq!(app.parts().text_faults(), [""; 0]);
}
