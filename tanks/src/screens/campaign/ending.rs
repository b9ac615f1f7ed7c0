//! The end of the campaign: the tank drives the whole road again, to fireworks over the city.

use shared::ui::{Emphasis, Font, Rect, TextStyle, band, columns, vec2};
use tanks_rules::{Rng, Vec2, Vec3, lift, mix, smoothstep};

use super::board::{Board, SCALE};
use super::{record, star_count, timed};
use crate::app::App;
use crate::hud::mission::emblems;
use crate::models::Paint;
use crate::models::board::SITES;
use crate::render::Frame;
use crate::render::frame::{CLEAR, DrawList, additive, blended};
use crate::screens::Next;
use crate::theme::{AMBER, CREAM, FAINT, figure};

/// From the first site to the last.
const DRIVE_SECONDS: f32 = 9.0;
const BURST_SECONDS: f32 = 1.6;
const ROCKETS: [u32; 7] = [0xffc43a, 0xff5440, 0x6ec8ff, 0xfaf5e6, 0x74de6e, 0xffc43a, 0xd08cff];

pub struct Ending {
    board: Board,
    seconds: f32,
}

impl Ending {
    pub fn new(app: &App) -> Box<Self> {
        app.mixer.play("campaign_won");
        Box::new(Self { board: Board::new(app, 0), seconds: 0.0 })
    }

    fn driven(&self) -> f32 {
        smoothstep(0.0, DRIVE_SECONDS, self.seconds)
    }

    pub fn draw(&self, app: &App) -> Frame<'_> {
        let target = Vec2::new(mix(-96.0, 44.0, self.driven()), -8.0);
        let mut list = DrawList::new(Board::view(app, target, Vec3::new(-40.0, 150.0, 190.0), 0.215), self.seconds);
        for (colour, rocket) in ROCKETS.into_iter().zip(0_u8..) {
            let time = self.seconds / BURST_SECONDS + f32::from(rocket) / ROCKETS.len() as f32;
            let mut rng = Rng::new(time as u64 * 16 + u64::from(rocket));
            let over = target + Vec2::new(rng.between(5.0, 75.0), rng.between(-40.0, 45.0));
            burst(&mut list, lift(over, rng.between(22.0, 38.0)) * SCALE, time.fract(), Paint::hex(colour), &mut rng);
        }
        self.board.draw(app, list)
    }

    pub fn show(&mut self, app: &mut App, seconds: f32) -> Next {
        app.mixer.music("menu");
        self.seconds += seconds.min(0.1);
        self.board.drive_to(((SITES - 1) as f32 * self.driven()).round() as usize, seconds.min(0.1));
        let panel = Rect::from_min_size(app.ui.menu_area().min + vec2(40.0, 110.0), vec2(500.0, 520.0));
        let inside = app.ui.titled_panel(panel, &app.words.get("ending"));
        let prose = TextStyle::new(20.0, CREAM).font(Font::Regular).left().wrapped();
        app.ui.canvas.text(band(inside, 0.0, 180.0), &app.words.get("ending-story"), prose);

        let records = app.content.missions.iter().map(|mission| record(app, mission));
        let has_all = records.clone().all(|record| record.stars == [true; 3]);
        let ticks = records.map(|record| record.ticks).try_fold(0_u32, |sum, ticks| sum.checked_add(ticks?));
        let (count, tally) = (star_count(app), band(inside, 190.0, 64.0).translate(vec2(30.0, 0.0)));
        let count = app.ui.canvas.text(tally, &count, figure(48.0, AMBER));
        emblems::star(&mut app.ui.canvas, count.left_center() - vec2(40.0, 0.0), 26.0, true);
        let time = ticks.map(|ticks| timed(&app.words, "ending-time", ticks));
        app.ui.canvas.text(band(inside, 258.0, 28.0), &time.unwrap_or_default(), TextStyle::new(20.0, CREAM));
        let onward = app.words.get(if has_all { "ending-complete" } else { "ending-onward" });
        app.ui.canvas.text(
            band(inside, 294.0, 76.0),
            &onward,
            TextStyle::new(18.0, FAINT).font(Font::Regular).wrapped(),
        );

        let places: Vec<_> = columns(inside.with_min_y(inside.max.y - 58.0), 2, 14.0).collect();
        let map = app.ui.button_with(places[0], &app.words.get("campaign-map"), Emphasis::Primary);
        if app.ui.button(places[1], &app.words.get("main-menu")) {
            Next::Title
        } else if map || app.ui.back() {
            Next::Campaign
        } else {
            Next::Stay
        }
    }
}

/// A firework that is `age` through its life, from 0 to 1.
fn burst(list: &mut DrawList, centre: Vec3, age: f32, paint: Paint, rng: &mut Rng) {
    let strength = smoothstep(1.0, 0.45, age);
    list.glow(centre, 5.0, additive(paint, smoothstep(0.35, 0.0, age)));
    for _ in 0..44 {
        let rise = rng.spread(1.0);
        let way = lift(rng.direction() * (1.0 - rise * rise).sqrt(), rise);
        let spark = |age: f32| centre + way * 5.5 * (1.0 - (-5.0 * age.max(0.0)).exp()) - Vec3::y() * 2.0 * age * age;
        list.streak((spark(age), 0.13, blended(paint, strength)), (spark(age - 0.28), 0.03, CLEAR));
    }
}
