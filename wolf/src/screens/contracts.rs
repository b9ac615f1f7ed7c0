//! The contracts on offer and the rank that they raise, as Game Over and the gear screen show them.

use shared::ui::{Color32, Rect, Stroke, TextStyle, rows, vec2};
use wolf_rules::{CONTRACTS_A_RANK, Content, Contract, ContractState};

use super::goals::{contract_icon, contract_text};
use super::widgets::{self, CHOSEN, DARK_LEAF};
use crate::app::App;
use crate::theme::{CREAM, PLUM, THEME, square, within};

const SLOTS: usize = 3;
const GAP: f32 = 5.0;
/// What a row gives to its state, and to its reward.
const STATE_WIDTH: f32 = 112.0;
const REWARD_WIDTH: f32 = 84.0;

pub struct Row {
    contract: usize,
    /// How far the last flight came, if it was flown for this contract.
    flown: Option<ContractState>,
    /// It has just taken another's place.
    is_new: bool,
}

/// The contracts that a flight was flown for.
pub fn flown(states: &[ContractState]) -> Vec<Row> {
    states.iter().map(|&state| Row { contract: state.contract, flown: Some(state), is_new: false }).collect()
}

/// Those on offer now. One that the last flight was flown for keeps its place.
pub fn offered(app: &App, last: &[ContractState]) -> Vec<Row> {
    let offered = app.profile.progress().contracts(&app.content);
    let is_fresh = |contract: &&usize| last.iter().all(|state| state.contract != **contract);
    let mut fresh =
        offered.iter().filter(is_fresh).map(|&contract| Row { contract, flown: None, is_new: !last.is_empty() });
    let kept = |row: Row| if offered.contains(&row.contract) { Some(row) } else { fresh.next() };
    let mut rows: Vec<_> = flown(last).into_iter().filter_map(kept).collect();
    rows.extend(fresh);
    rows
}

/// A row that is tall enough has its state and reward under its text. `counted` fills the bars, from 0 to 1.
pub fn show(app: &mut App, area: Rect, list: &[Row], counted: f32) {
    if list.is_empty() {
        let all_done = app.profile.progress().contracts_done() >= app.content.contracts.len();
        widgets::note(app, area, &app.words.get(if all_done { "contracts-all-done" } else { "contracts-none" }));
    }
    let (content, loadout) = (app.content.clone(), app.profile.progress().loadout(&app.content));
    for (row, rect) in list.iter().zip(rows(area, SLOTS, GAP)) {
        let contract = &content.contracts[row.contract];
        let done = row.flown.is_some_and(|state| state.done) && counted >= 1.0;
        THEME.plate(&mut app.ui.canvas, rect, if done { CHOSEN } else { THEME.well }, Stroke::NONE);
        let side = rect.height().min(52.0);
        app.icon(&contract_icon(&app.art, contract), square(rect.min.x + 8.0 + side / 2.0, rect.center().y, side));
        let inside = rect.shrink2(vec2(8.0, 0.0)).with_min_x(rect.min.x + side + 18.0);
        let (text, rest) = if rect.height() > 60.0 {
            inside.shrink2(vec2(0.0, 3.0)).split_top_bottom_at_y(inside.max.y - 35.0)
        } else {
            inside.split_left_right_at_x(inside.max.x - STATE_WIDTH - REWARD_WIDTH - 8.0)
        };
        app.ui.canvas.text(text, &contract_text(&app.words, contract), THEME.body(17.0).left().wrapped());
        let (state, reward) = rest.split_left_right_at_x(rest.max.x - REWARD_WIDTH);
        widgets::coins(app, reward, contract.reward.into(), 17.0, PLUM);
        let state =
            Rect::from_center_size(state.right_center() - vec2(STATE_WIDTH / 2.0, 0.0), vec2(STATE_WIDTH, 24.0));
        match row.flown {
            _ if done => {
                app.ui.canvas.text(state.with_min_x(state.min.x + 28.0), &app.words.get("done"), DONE);
                app.icon("ui/tick", square(state.min.x + 14.0, state.center().y, 32.0));
            }
            flown if !flown.is_some_and(|state| state.done) && !loadout.suits(&content, contract) => {
                if !app.locked && widgets::small_button(app, state, "equip") {
                    equip(app, contract);
                }
            }
            Some(flown) => {
                let reached = (flown.progress * f64::from(counted)).floor();
                let share = reached as f32 / contract.count as f32;
                widgets::bar(app, state, share, &format!("{reached} / {}", contract.count));
            }
            None if row.is_new => widgets::new_tag(app, state.shrink2(vec2(24.0, 1.0))),
            None => widgets::bar(app, state, 0.0, &format!("0 / {}", contract.count)),
        }
    }
}

const DONE: TextStyle = TextStyle::new(18.0, DARK_LEAF);

fn equip(app: &mut App, contract: &Contract) {
    let launcher = contract.launcher.clone();
    let item = app.content.gear.iter().find(|item| Some(&item.id) == contract.gear.as_ref()).cloned();
    app.profile.change(move |save, _| {
        launcher.iter().for_each(|id| save.progress.choose_launcher(id));
        item.iter().for_each(|item| save.progress.wear(item.slot, Some(&item.id)));
    });
    app.mixer.play("equip");
}

/// The rank, kind and id of all that ranks unlock.
pub fn unlocks(content: &Content) -> impl Iterator<Item = (u32, &'static str, &str)> {
    let gear = content.gear.iter().map(|item| (item.rank, "gear", item.id.as_str()));
    gear.chain(content.rides.iter().map(|ride| (ride.rank, "ride", ride.id.as_str())))
}

/// The rank, the contracts toward the next one, and what is unlocked next.
pub fn show_rank(app: &mut App, strip: Rect) {
    let (content, progress) = (app.content.clone(), app.profile.progress());
    let (rank, towards) = (progress.rank(), progress.contracts_done() % CONTRACTS_A_RANK);
    let side = strip.height();
    app.icon("ui/rank", square(strip.min.x + 8.0 + side / 2.0, strip.center().y, side * 1.1));
    let label = app.words.with("rank", &[("rank", rank.into())]);
    app.ui.canvas.text(within(strip, [side + 16.0, 0.0, 84.0, side]), &label, THEME.body(20.0).left());
    let pips = within(strip, [side + 104.0, side / 2.0 - 7.0, (strip.width() * 0.2).min(130.0), 14.0]);
    widgets::pips(app, pips, CONTRACTS_A_RANK, towards, towards);

    let Some((_, kind, id)) = unlocks(&content).filter(|unlock| unlock.0 > rank).min_by_key(|unlock| unlock.0) else {
        return;
    };
    let next = app.words.with("rank-next", &[("name", app.words.name(kind, id).into())]);
    let room = strip.with_min_x(pips.max.x + 10.0).with_max_x(strip.max.x - side - 18.0);
    app.ui.canvas.text(room, &next, TextStyle::new(17.0, THEME.faint_text).right().wrapped());
    let place = square(strip.max.x - 8.0 - side / 2.0, strip.center().y, side);
    THEME.plate(&mut app.ui.canvas, place, CREAM.lerp_to_gamma(Color32::WHITE, 0.6), Stroke::new(2.0, THEME.well));
    app.icon(&app.art.either(format!("ui/{kind}-{id}"), "ui/gear"), place.expand(2.0));
}
