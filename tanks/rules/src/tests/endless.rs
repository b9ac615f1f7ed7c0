//! Endless matches, and the garage's tanks.

use super::*;
use crate::{Mode, Outcome, Pilot, PilotKind, Playback, Recorder, Records};

fn endless(arena: &str, seed: u64) -> Battle {
    Battle::new(&CONTENT, &Setup { seed, arena: arena.into(), mode: Mode::Endless, ..Setup::default() }).unwrap()
}

fn cards(battle: &Battle) -> Vec<usize> {
    battle.endless().unwrap().offer(PLAYER).to_vec()
}

/// Destroys each enemy as it lands, until there are cards. Returns the models that came.
fn clear_wave(battle: &mut Battle) -> Vec<String> {
    let mut models = Vec::new();
    while cards(battle).is_empty() {
        battle.step(&[WAIT]);
        for id in battle.team(Team::ENEMIES).filter(|foe| !foe.airborne).map(|foe| foe.id).collect::<Vec<_>>() {
            models.push(battle.tanks[id].model.id.clone());
            battle.wreck(id, SHOT);
        }
    }
    models
}

fn play_out(mut battle: Battle, kind: PilotKind, habit: impl Fn(Input) -> Input) -> Battle {
    let mut pilot = Pilot::new(kind, battle.setup().seed);
    while battle.outcome().is_none() {
        battle.step(&[habit(pilot.input(&battle))]);
    }
    battle
}

#[test]
fn waves_grow_and_each_ends_in_three_different_cards_while_wrecks_stay_few() {
    let mut battle = endless("classic", 1);
    battle.make_player_immortal();
    let mut sizes = Vec::new();
    for wave in 1..=30 {
        let (models, plan) = (clear_wave(&mut battle), battle.endless().unwrap().plan(&CONTENT, wave));
        let commanders = models.iter().filter(|id| *id == "commander").count();
        assert_eq!((battle.wave(), models.len(), commanders), (wave, plan.enemies, plan.commanders));
        assert!(battle.present().filter(|tank| tank.is_wreck()).count() <= CONTENT.endless.wrecks as usize);
        sizes.push(models.len());

        let (offer, card) = (cards(&battle), wave as usize % 3);
        assert_eq!(std::collections::BTreeSet::from_iter(&offer).len(), 3);
        let level = battle.endless().unwrap().level(PLAYER, offer[card]);
        battle.step(&[Input { shell: card as u8 + 1, ..WAIT }]);
        assert_eq!(battle.endless().unwrap().level(PLAYER, offer[card]), level + 1);
        assert!(level < CONTENT.upgrades[offer[card]].levels);
        assert_eq!((battle.player().slot, battle.wave(), cards(&battle).len()), (0, wave + 1, 0));
    }
    assert!(sizes.is_sorted() && sizes[29] > 4 * sizes[0]);
    let gone = battle.tanks.iter().filter(|tank| tank.gone);
    assert!(gone.clone().all(|wreck| battle.tanks_around(wreck.place(), 1.0).all(|tank| !tank.gone)));
    assert!(2 * gone.clone().filter(|wreck| battle.navigation.is_open(wreck.place())).count() > gone.count());
}

#[test]
fn a_player_who_never_chooses_gets_the_first_card() {
    let mut battle = endless("classic", 2);
    clear_wave(&mut battle);
    let first = cards(&battle)[0];
    battle.run(14.0, Input { shell: 4, ..WAIT });
    assert_eq!(battle.wave(), 1);
    battle.run(1.1, WAIT);
    assert_eq!((battle.wave(), battle.endless().unwrap().upgrades(PLAYER)), (2, vec![(first, 1)]));
}

#[test]
fn stalling_brings_no_pickups_and_hunters_who_pay_nothing() {
    let mut battle = endless("desert", 1);
    battle.make_player_immortal();
    assert!(battle.run_until(120.0, WAIT, |battle| battle.events().contains(&Event::Hunters)));
    assert!(
        battle.tick >= ticks(CONTENT.endless.patience_seconds)
            && battle.pickups().len() <= battle.score().kills as usize
    );
    let hunter = battle.team(Team::ENEMIES).last().unwrap();
    assert!(hunter.vulnerability < 1.0);
    let (id, before) = (hunter.id, (battle.score().clone(), battle.pickups().len()));
    battle.world.hold_still();
    battle.wreck(id, SHOT);
    crate::mode::score(&mut battle.world, None, 1);
    assert_eq!((battle.score().clone(), battle.pickups().len()), before);
}

#[test]
fn a_run_is_recorded_with_its_choices_and_its_score_counts_in_tables_of_its_own() {
    let (mut battle, mut pilot) = (endless("valley", 3), Pilot::new(PilotKind::Expert, 3));
    let mut recorder = Recorder::new(&battle, PilotKind::Expert);
    while battle.outcome().is_none() {
        let input = if battle.wave() < 4 { pilot.input(&battle) } else { WAIT };
        recorder.step(&mut battle, &[input]);
    }
    let (summary, recording) = (battle.summary(), recorder.finish(&battle));
    assert!(summary.outcome == Some(Outcome::Destroyed) && summary.score > 0 && summary.wave >= Some(4));
    assert_eq!(recording.verify(&CONTENT).unwrap().summary(), summary);

    let mut older = recording;
    older.rules.version += 1;
    let mut playback = Playback::new(&CONTENT, older).unwrap();
    while !playback.finished() {
        playback.step();
    }
    assert_eq!((playback.battle().tick(), playback.battle().score().points), (summary.ticks, summary.score));

    let (mut here, mut there) = (Records::default(), Records::default());
    assert_eq!(here.enter(&battle, "monday").rank, Some(0));
    there.enter(&battle, "tuesday");
    here.merge(there);
    let rows: Vec<_> = here.table_of(battle.setup()).iter().map(|row| (row.points, row.wave)).collect();
    assert_eq!(rows, [(summary.score, summary.wave); 2]);
    assert!(here.table("valley", "normal").is_empty() && here.medals.is_empty());
}

/// The camper shoots as well as the expert does.
#[test]
fn the_expert_runs_for_eight_to_twenty_minutes_and_hiding_does_not_pay() {
    for plan in &CONTENT.arenas {
        let runs = |kind, habit: fn(Input) -> Input| {
            let runs = seeds(3).map(|seed| play_out(endless(&plan.id, 1000 + seed), kind, habit).summary());
            let mut runs: Vec<_> = runs.inspect(|run| assert_eq!(run.outcome, Some(Outcome::Destroyed))).collect();
            runs.sort_by_key(|run| run.ticks);
            runs.swap_remove(runs.len() / 2)
        };
        let lively = runs(PilotKind::Expert, |input| input);
        assert!((ticks(8.0 * 60.0)..=ticks(20.0 * 60.0)).contains(&lively.ticks), "{}: {lively:?}", plan.id);
        let camper = runs(PilotKind::Expert, |input| Input { drive: 0, steer: 0, gadget: false, ..input });
        assert!(3 * camper.score < lively.score, "{}: {camper:?}", plan.id);
        assert!(runs(PilotKind::Idle, |input| input).ticks < ticks(180.0));
    }
}

#[test]
fn the_expert_scores_within_a_quarter_of_the_best_with_each_tank() {
    let total = |model: &&Arc<crate::Model>| {
        let start = |seed| Battle::new(&CONTENT, &Setup { seed, tank: model.id.clone(), ..Setup::default() }).unwrap();
        (1001..1051).map(|seed| play_out(start(seed), PilotKind::Expert, |input| input).summary().score).sum()
    };
    let totals: Vec<u32> = CONTENT.player_models().iter().map(total).collect();
    assert!(
        totals.len() == 4 && totals.iter().all(|total| 4 * total >= 3 * totals.iter().max().unwrap()),
        "{totals:?}"
    );
}

#[test]
fn paint_changes_the_colours_and_nothing_else_and_is_no_enemys() {
    let run = |paint: Option<&str>| {
        let mut battle = Battle::new(&CONTENT, &Setup { paint: paint.map(String::from), ..Setup::default() }).unwrap();
        battle.run(10.0, FIRE);
        (battle.state_hash(), CONTENT.data_hash(battle.setup()), battle.player().model.colours)
    };
    let (plain, gold) = (run(None), run(Some("gold")));
    assert!((plain.0, plain.1) == (gold.0, gold.1) && plain.2 != gold.2 && run(Some("from_a_mod")) == plain);
    let enemies = CONTENT.models.iter().filter(|model| !model.is_players());
    assert!(
        enemies.into_iter().all(|model| CONTENT.paints().iter().all(|paint| paint.colours.hull != model.colours.hull))
    );
}
