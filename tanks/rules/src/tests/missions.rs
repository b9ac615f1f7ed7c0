//! The mission format, each goal and order, and the mistakes that `check` names.

use shared::content::Mistakes;

use super::*;
use crate::{GoalKind, ObjectiveState, Outcome, Pilot, PilotKind, Recorder, Text};

const HEAD: &str = r#"name = "Trial"
briefing = "A trial."
arena = "classic"
seconds = 60
stars = [{ within_seconds = 10 }, { hits_taken_at_most = 0 }]
player = { at = [0, -40] }
[map]
half_size = 60
"#;
const KEEP: &str = include_str!("../../../../docs/example-mod/tanks/rules/models/keep.toml");
const PEN: &str = "placed = [{ kind = 'wall', at = [20, 20], to = [[50, 20], [50, 50], [20, 50], [20, 20]] }]\n";

fn load(text: &str) -> Result<Arc<Content>, Mistakes> {
    let folder = tempfile::tempdir().unwrap();
    for (kind, name, text) in [("missions", "trial.toml", text), ("models", "keep.toml", KEEP)] {
        let files = folder.path().join("tanks/rules").join(kind);
        std::fs::create_dir_all(&files).unwrap();
        std::fs::write(files.join(name), text).unwrap();
    }
    Content::load(Some(folder.path()))
}

fn battle_of(text: &str) -> Battle {
    let content = load(text).unwrap();
    Battle::new(&content, &content.mission_setup(content.mission("trial").unwrap())).unwrap()
}

fn trial(body: &[&str]) -> Battle {
    battle_of(&[HEAD, &body.concat()].concat())
}

fn group(id: &str, model: &str, at: [i32; 2], more: &str) -> String {
    format!("[[group]]\nid = '{id}'\ntanks = [{{ model = '{model}', at = {at:?} }}]\n{more}\n")
}

fn objective(id: &str, goal: &str) -> String {
    format!("[[objective]]\nid = '{id}'\ntext = 'Do it'\ngoal.{goal}\n")
}

fn play(mut battle: Battle, kind: PilotKind) -> Battle {
    let mut pilot = Pilot::new(kind, battle.setup().seed);
    while battle.outcome().is_none() {
        battle.step(&[pilot.input(&battle)]);
    }
    battle
}

#[test]
fn the_pilots_win_each_kind_of_goal_by_reading_it_and_idle_does_not() {
    let convoy = "order = 'convoy'\npace = 0.3\nroute = [[-40, 0], [40, 0]]";
    let goals = [
        (GoalKind::Reach, objective("a", "reach = { at = [40, 40], radius = 5 }")),
        (GoalKind::Collect, objective("a", "collect = [[30, 0], [-30, 20]]")),
        (GoalKind::Hold, objective("a", "hold = { at = [0, 20], radius = 10, seconds = 12 }")),
        (GoalKind::Destroy, group("g", "radar", [30, 50], "") + &objective("a", "destroy = ['g']")),
        (GoalKind::Stop, group("g", "truck", [-50, 0], convoy) + &objective("a", "stop = ['g']")),
        (
            GoalKind::Escort,
            group("g", "truck", [-50, 0], "allies = true\norder = 'convoy'\nroute = [[40, 0]]\nwaits_beyond = 35")
                + &objective("a", "escort = { group = 'g', count = 1 }"),
        ),
    ];
    for (kind, text) in goals {
        let battle = trial(&[&text]);
        assert_eq!(battle.objectives()[0].kind, kind);
        assert_eq!(play(battle.clone(), PilotKind::Idle).outcome(), Some(Outcome::Lost), "{kind:?}");
        for pilot in [PilotKind::Novice, PilotKind::Expert] {
            let played = play(battle.clone(), pilot);
            assert_eq!(played.outcome(), Some(Outcome::Won), "{kind:?} by {pilot:?}");
            assert_eq!(played.objectives()[0].state, ObjectiveState::Done);
        }
    }
}

#[test]
fn a_convoy_that_gets_through_loses_the_mission_at_once() {
    let convoy = group("g", "truck", [-30, 0], "order = 'convoy'\nroute = [[30, 0]]");
    let battle = play(trial(&[&convoy, &objective("a", "stop = ['g']")]), PilotKind::Idle);
    assert!(battle.tick < ticks(15.0) && battle.tanks[1].place().x > 20.0);
    assert_eq!((battle.objectives()[0].state, battle.summary().stars), (ObjectiveState::Failed, Some(0)));
}

#[test]
fn an_enemy_in_the_zone_stops_the_count() {
    let hold = objective("a", "hold = { at = [0, -40], radius = 20, seconds = 5 }");
    let mut battle = trial(&[&group("g", "line", [0, -25], "order = 'stand'"), &hold]);
    battle.run(6.0, WAIT);
    assert!(battle.objectives()[0].contested && battle.objectives()[0].progress == [0, 5]);
    assert_eq!(battle.tanks[1].place(), at(0.0, -25.0));
    battle.wreck(1, SHOT);
    battle.run(5.0, WAIT);
    assert_eq!(battle.outcome(), Some(Outcome::Won));
}

#[test]
fn raiders_go_for_their_prey_and_its_loss_fails_the_mission() {
    let mut battle = trial(&[
        &group("base", "radar", [40, 30], "allies = true"),
        &group("raid", "line", [0, 10], "order = 'hunt'\nattacks = 'base'"),
        &objective("a", "survive = 59"),
        &objective("b", "protect = { group = 'base', count = 1 }"),
    ]);
    battle.hit(1, Vec3::z());
    assert_eq!(battle.tanks[1].damage(), 0.0, "a player does not hurt an ally");
    let battle = play(battle, PilotKind::Idle);
    assert_eq!((battle.outcome(), battle.tanks[1].is_wreck()), (Some(Outcome::Lost), true));
    assert_eq!((battle.score().hits_taken, battle.score().kills), (0, 0));
}

#[test]
fn triggers_fire_in_turn_and_groups_repeat() {
    let mut battle = trial(&[
        &group("first", "radar", [40, 40], ""),
        &group("hurt", "radar", [-40, 40], "when = { hurt = 'first', below = 0.7 }"),
        &group("late", "truck", [0, 40], "when = { destroyed = 'first', delay = 2 }\ntimes = 3\nevery = 4"),
        &objective("a", "survive = 50"),
        "[[radio]]\ntext = 'Hello'\nwhen = { near = { at = [0, -20], radius = 5 } }\n",
        "[[pickup]]\nkind = 'ammo'\nat = [30, -30]\n",
    ]);
    assert_eq!(count!(battle.run(3.0, WAIT), Event::Radio { .. }), 0);
    assert_eq!(count!(battle.run(4.0, AHEAD), Event::Radio { index: 0 }), 1);
    battle.hit(1, Vec3::z());
    battle.run(0.1, WAIT);
    assert!(battle.tanks.len() == 3 && battle.tanks[2].airborne);
    battle.wreck(1, SHOT);
    for (seconds, tanks) in [(1.5, 3), (1.0, 4), (4.0, 5), (4.0, 6), (20.0, 6)] {
        battle.run(seconds, WAIT);
        assert_eq!(battle.tanks.len(), tanks);
    }
    assert_eq!(battle.pickups().len(), 1, "a placed pickup waits");
}

#[test]
fn a_fuel_tank_takes_its_neighbours_and_a_minefield_lasts() {
    let mut battle = trial(&[
        &group("fuel", "fuel_tank", [0, 0], "mines = [[0, -30]]"),
        &group("near", "radar", [9, 0], ""),
        &objective("a", "survive = 59"),
    ]);
    battle.shoot_tank(1, 1);
    battle.run(40.0, WAIT);
    assert_eq!((battle.score().barrel_kills, battle.tanks[2].is_wreck()), (1, true));
    assert_eq!(count!(battle.run(2.0, AHEAD), Event::MineTriggered { .. }), 1);
}

#[test]
fn stars_count_only_with_a_win_and_an_optional_objective_is_not_needed() {
    let head = HEAD.replace("hits_taken_at_most = 0", "objective = 'extra'");
    let body = [objective("extra", "reach = { at = [0, -20], radius = 5 }"), objective("a", "survive = 8")].concat();
    for (input, stars) in [(WAIT, [true, true, false]), (AHEAD, [true; 3])] {
        let mut battle = battle_of(&(head.clone() + &body));
        battle.run(7.0, input);
        assert_eq!(battle.summary().stars, Some(0));
        battle.run(2.0, input);
        assert_eq!((battle.stars(), battle.summary().stars), (stars, Some(2 + u32::from(stars[2]))));
    }
}

#[test]
fn each_mistake_is_named_at_its_line() {
    let survive = objective("a", "survive = 5");
    let wrong = [
        (PEN.to_owned() + &group("g", "line", [20, 30], "") + &survive, 12, "would be inside a wall"),
        (group("g", "line", [1, -39], "") + &survive, 11, "would be inside another tank"),
        (PEN.to_owned() + &objective("a", "reach = { at = [35, 35], radius = 5 }"), 13, "cannot be reached"),
        (
            PEN.to_owned() + &group("g", "radar", [35, 35], "") + &objective("a", "destroy = ['g']"),
            17,
            "cannot be reached",
        ),
        (
            PEN.to_owned() + &group("g", "line", [0, 0], "order = 'patrol'\nroute = [[35, 35]]") + &survive,
            14,
            "cannot drive to",
        ),
        (group("g", "line", [0, 0], "when = { done = 'a' }") + &objective("a", "destroy = ['g']"), 12, "never happens"),
        (group("g", "tiger", [0, 0], "") + &survive, 11, "\"tiger\" is unknown"),
        (group("g", "line", [0, 99], "") + &survive, 11, "off the map"),
        (group("g", "line", [0, 0], "") + &objective("a", "stop = ['g']"), 16, "needs the order `convoy`"),
        (objective("a", "destroy = ['g']"), 12, "there is no group \"g\""),
        (group("g", "line", [0, 0], "times = 4000000000\nevery = 1") + &survive, 9, "the limit is 400"),
        (
            "placed = [{ kind = 'tree', at = [0, 0], count = 9999999, radius = 9 }]\n".to_owned() + &survive,
            9,
            "the limit is 3000",
        ),
    ];
    for (body, line, cause) in wrong {
        let mistakes = load(&(HEAD.to_owned() + &body)).unwrap_err();
        assert!(
            mistakes.0.iter().any(|found| found.line == line && found.cause.contains(cause)),
            "{cause}: {mistakes}"
        );
    }
}

#[test]
fn the_manuals_fort_is_its_steps_and_is_won_recorded_and_verified() {
    let steps = include_str!("../../../../docs/missions.md").split("```toml\n").skip(1).take(5);
    let mut steps: Vec<_> = steps.filter_map(|block| block.split("```").next()).collect();
    assert!(KEEP.ends_with(steps.pop().unwrap()));
    assert_eq!(steps.join("\n"), include_str!("../../../../docs/example-mod/tanks/rules/missions/fort.toml"));
    assert_eq!(battle_of(&steps[..3].join("\n")).objectives().len(), 1);

    let mut battle = battle_of(&steps.join("\n"));
    let (mut pilot, mut recorder) = (Pilot::new(PilotKind::Expert, 1), Recorder::new(&battle, PilotKind::Expert));
    while battle.outcome().is_none() {
        let input = pilot.input(&battle);
        recorder.step(&mut battle, &[input]);
    }
    assert_eq!((battle.outcome(), battle.objectives().len()), (Some(Outcome::Won), 2));
    let recording = recorder.finish(&battle);
    assert_eq!(recording.verify(battle.content()).unwrap().summary(), battle.summary());
    let reworded = steps.join("\n").replace("The Fort", "The Keep");
    assert!(recording.verify(&load(&reworded).unwrap()).is_ok());
    assert!(recording.verify(&load(&reworded.replace("= 180", "= 170")).unwrap()).is_err());
}

#[test]
fn the_campaign_is_sound_on_its_ground_and_speaks_three_languages() {
    assert_eq!(CONTENT.survey(&Content::files(None).unwrap(), |_| true), Mistakes::default());
    for mission in &CONTENT.missions {
        let objectives = mission.objectives.iter().map(|objective| &objective.text);
        let radio = mission.radio.iter().map(|line| &line.text);
        for text in [&mission.name, &mission.briefing].into_iter().chain(objectives).chain(radio) {
            assert!(matches!(text, Text::ByLanguage(texts) if texts.keys().eq(["en", "pl", "ro"])), "{text:?}");
        }
    }
}

/// `examples/campaign.rs` measures the same on more seeds, and the stars too.
#[test]
fn the_expert_wins_each_mission_more_often_than_not_and_idle_never_does() {
    assert_eq!(CONTENT.missions.len(), 24);
    for (index, mission) in CONTENT.missions.iter().enumerate() {
        let wins = |kind, seeds: u64| {
            let start = |seed| Battle::new(&CONTENT, &Setup { seed, ..CONTENT.mission_setup(mission) }).unwrap();
            (1..=seeds).filter(|&seed| play(start(seed), kind).outcome() == Some(Outcome::Won)).count()
        };
        assert!(wins(PilotKind::Expert, 8) >= 4 && wins(PilotKind::Idle, 2) == 0, "{}", mission.id);
        assert!(index >= 6 || wins(PilotKind::Novice, 4) >= 2, "{}", mission.id);
    }
}
