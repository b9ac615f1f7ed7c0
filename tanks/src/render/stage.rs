//! Brings the panes' pictures and their insets to the window, at the resolution that the world can afford.

use glium::{Rect, Surface};
use shared::content::Files;
use shared::options::Quality;
use shared::window::scaled;

use super::Display;
use super::frame::{Inset, Picture, Style};
use super::offscreen::{Multisampled, Offscreen, Projector};
use super::target::Target;
use super::world::{Setting, World};

/// Mesa has other code for a side that is a power of two.
const REHEARSAL_SIZE: (u32, u32) = (50, 30);

pub struct Stage {
    display: Display,
    projector: Projector,
    reduced: Option<Offscreen>,
    multisampled: Option<Multisampled>,
    /// By pane.
    insets: Vec<KeptInset>,
    /// The landscape and the style that were rehearsed last.
    rehearsed: Option<(u64, Style)>,
    frames: usize,
}

#[derive(Default)]
struct KeptInset {
    picture: Option<Offscreen>,
    /// Where it goes, if it is shown.
    pixels: Option<Rect>,
}

impl Stage {
    pub fn new(display: &Display, shaders: &Files) -> anyhow::Result<Self> {
        Ok(Self {
            display: display.clone(),
            projector: Projector::new(display, shaders)?,
            reduced: None,
            multisampled: None,
            insets: Vec::new(),
            rehearsed: None,
            frames: 0,
        })
    }

    /// `scale` is the world's share of the window's resolution.
    pub fn draw(
        &mut self,
        window: &mut glium::Frame,
        scale: f32,
        world: &mut World,
        setting: Setting,
        pictures: &[Picture],
    ) -> anyhow::Result<()> {
        let whole = window.get_dimensions();
        let size: (u32, u32) = scaled(whole.into(), scale).into();
        if let Some(picture) = pictures.iter().find(|picture| picture.minimap.is_some())
            && let wanted = setting.land.map(|(_, landscape)| (landscape.id, picture.list.style()))
            && std::mem::replace(&mut self.rehearsed, wanted) != wanted
        {
            self.rehearse(window, world, setting, picture)?;
        }
        self.insets.resize_with(pictures.len(), KeptInset::default);
        self.frames += 1;
        for (turn, (picture, kept)) in (self.frames..).zip(pictures.iter().zip(&mut self.insets)) {
            let pixels = picture.inset.as_ref().map(|inset| place(inset, scale, size.1));
            // At low quality an inset is drawn in every other frame, since it costs a quarter of one.
            let is_kept = turn % 2 == 0 && kept.pixels == pixels && picture.list.view.quality == Quality::Low;
            kept.pixels = pixels;
            let Some((inset, pixels)) = picture.inset.as_ref().zip(pixels).filter(|_| !is_kept) else { continue };
            let offscreen = Offscreen::fit(&mut kept.picture, &self.display, (pixels.width, pixels.height))?;
            world.draw(&mut Target::whole(&mut offscreen.surface(&self.display)?), setting, &inset.list)?;
        }

        let panes = Panes { pictures, insets: &self.insets, projector: &self.projector };
        if pictures.iter().any(|picture| picture.list.view.quality == Quality::High) {
            let multisampled = Multisampled::fit(&mut self.multisampled, &self.display, size)?;
            panes.draw(&mut multisampled.surface(&self.display)?, world, setting)?;
            return multisampled.show(&self.display, window);
        }
        self.multisampled = None;
        if size == whole {
            panes.draw(window, world, setting)?;
            (self.reduced, self.projector.stretched) = (None, None);
            return Ok(());
        }
        let reduced = Offscreen::fit(&mut self.reduced, &self.display, size)?;
        panes.draw(&mut reduced.surface(&self.display)?, world, setting)?;
        self.projector.stretch(&reduced.colour, window, whole)
    }

    /// Drivers finish compiling a program at its first use on each kind of target, which must not be in mid-match.
    /// So a match's first frame draws everything in every way that a later one may, and then paints over it.
    fn rehearse(
        &mut self,
        window: &mut glium::Frame,
        world: &mut World,
        setting: Setting,
        Picture { list, .. }: &Picture,
    ) -> anyhow::Result<()> {
        let (display, (width, height)) = (&self.display, REHEARSAL_SIZE);
        let (inset, corner) = (Offscreen::new(display, REHEARSAL_SIZE)?, Rect { left: 0, bottom: 0, width, height });
        world.rehearse(&mut Target::whole(&mut inset.surface(display)?), setting, list, Quality::Low)?;
        if list.view.quality == Quality::High {
            let mut surface = Multisampled::fit(&mut self.multisampled, display, REHEARSAL_SIZE)?.surface(display)?;
            world.rehearse(&mut Target::whole(&mut surface), setting, list, list.view.quality)?;
            return self.projector.copy(&inset.colour, &mut surface, corner);
        }
        let reduced = Offscreen::new(display, (2 * width, 2 * height))?;
        let mut surface = reduced.surface(display)?;
        world.rehearse(&mut Target::whole(&mut surface), setting, list, list.view.quality)?;
        self.projector.copy(&inset.colour, &mut surface, corner)?;
        self.projector.stretch(&reduced.colour, window, (3 * width, 3 * height))?;
        world.rehearse(&mut Target::whole(window), setting, list, list.view.quality)?;
        self.projector.copy(&inset.colour, window, corner)
    }
}

struct Panes<'a> {
    pictures: &'a [Picture],
    insets: &'a [KeptInset],
    projector: &'a Projector,
}

impl Panes<'_> {
    fn draw(&self, surface: &mut impl Surface, world: &mut World, setting: Setting) -> anyhow::Result<()> {
        for (index, (picture, inset)) in self.pictures.iter().zip(self.insets).enumerate() {
            let mut target = Target::pane(surface, index, self.pictures.len());
            world.draw(&mut target, setting, &picture.list)?;
            if let Some((picture, pixels)) = inset.picture.as_ref().zip(inset.pixels) {
                self.projector.copy(&picture.colour, surface, pixels)?;
            }
        }
        Ok(())
    }
}

/// An inset's pixels in a world that is drawn at `scale`, and is then this high.
fn place(inset: &Inset, scale: f32, height: u32) -> Rect {
    let pixels = inset.pixels * scale;
    let [left, below] = [pixels.left(), pixels.bottom()].map(|edge| edge.round() as u32);
    let [across, up] = [pixels.width(), pixels.height()].map(|side| side.max(1.0) as u32);
    Rect { left, bottom: height.saturating_sub(below), width: across, height: up }
}
