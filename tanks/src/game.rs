//! The stack of screens. Only the front one runs, over the nearest scene beneath it. It needs no window.

use shared::screens::Stack;
use shared::ui::Drawing;
use shared::window::Activity;
use tanks_rules::{Battle, SetupError, Vec2};

use crate::app::App;
use crate::hud;
use crate::render::Frame;
use crate::screens::{Briefing, Ending, Map, Next, Replay, Round, Screen, Title};

pub struct Game {
    pub app: App,
    pub stack: Stack<Screen>,
}

impl Game {
    pub fn new(app: App, first: Screen) -> Self {
        Self { app, stack: Stack::new(first) }
    }

    /// At the title, unless the flags ask for the lobby or a mission's briefing.
    pub fn begin(mut app: App) -> Result<Self, SetupError> {
        if app.party.is_some() {
            Battle::new(&app.content, &app.next_setup())?;
            let mut game = Self::new(app, Screen::Lobby);
            return game.go(Next::Lobby).map(|()| game);
        }
        if app.mission.is_some() {
            let briefing = Briefing::new(&app)?;
            return Ok(Self::new(app, Screen::Briefing(briefing)));
        }
        // Flags that cannot make a match are refused now, and not when Play is pressed.
        if app.practice {
            Battle::new(&app.content, &app.next_setup())?;
        }
        let title = Title::new(&app)?;
        Title::focus_on_mode(&mut app);
        Ok(Self::new(app, Screen::Title(title)))
    }

    /// None once the player has quit.
    pub fn front(&self) -> Option<&Screen> {
        self.stack.iter().next()
    }

    /// None once the player has quit.
    pub fn activity(&self) -> Option<Activity> {
        self.front().map(|front| if self.is_live_on_network() { Activity::Play } else { front.activity() })
    }

    pub fn is_live_on_network(&self) -> bool {
        matches!(self.stack.iter().next_back(), Some(Screen::Round(round)) if round.is_live_on_network())
    }

    pub fn wants_mouse(&self) -> bool {
        matches!(self.front(), Some(Screen::Round(round)) if round.wants_mouse())
    }

    /// Runs one frame, in a window of this many pixels, during which the captured mouse moved by `mouse`.
    /// It fails only if there is no screen left to show.
    pub fn frame(&mut self, window: [u32; 2], mouse: Vec2, seconds: f32) -> Result<Drawing, SetupError> {
        self.app.parts().begin_frame(window, seconds);
        let next = self.show(mouse, seconds);
        if let Err(error) = self.go(next).and_then(|()| self.follow_content(seconds)) {
            self.app.notices.warn(self.app.words.get("cannot-start"), error);
            self.go(Next::Title)?;
        }
        if let Some(watch) = &self.app.watch {
            watch.show_mistakes(&mut self.app.ui.canvas, &self.app.words);
        }
        Ok(self.app.parts().end_frame())
    }

    fn show(&mut self, mouse: Vec2, seconds: f32) -> Next {
        let mut screens = self.stack.iter_mut();
        let (front, covered) = (screens.next(), screens.next_back());
        if let (Some(Screen::Round(round)), false) = (&covered, matches!(front, Some(Screen::Replay(_)))) {
            hud::divider(&mut self.app.ui.canvas, &round.scene);
        }
        let next = match covered {
            Some(Screen::Round(round)) if round.is_live_on_network() => round.run_under_menu(&mut self.app, seconds),
            _ => Next::Stay,
        };
        front.filter(|_| matches!(next, Next::Stay)).map_or(next, |front| front.show(&mut self.app, mouse, seconds))
    }

    /// When a file of the `--content` folder has been saved, begins again whatever is under the menus.
    fn follow_content(&mut self, seconds: f32) -> Result<(), SetupError> {
        let next = match self.stack.iter().next_back() {
            // Every computer must keep the content that it joined with.
            _ if self.app.is_connected() => return Ok(()),
            Some(Screen::Round(_)) => Next::Play,
            Some(Screen::Briefing(_)) => Next::Briefing,
            Some(Screen::Map(_)) => Next::Campaign,
            Some(Screen::Title(_)) => Next::Title,
            _ => return Ok(()),
        };
        let Some(mut watch) = self.app.watch.take() else { return Ok(()) };
        let has_changed = watch.has_changed(seconds);
        if has_changed {
            watch.mistakes = self.app.reload(&watch.folder).err().map(|mistakes| mistakes.to_string());
        }
        if self.app.watch.insert(watch).mistakes.is_some() || !has_changed {
            return Ok(());
        }
        // The player is likely still in their editor.
        let waits = matches!(next, Next::Play) && !self.app.input.focused();
        self.go(next)?;
        self.go(if waits { Next::Open(Screen::Pause) } else { Next::Stay })
    }

    /// What is behind the menus.
    pub fn draw(&mut self) -> Option<Frame<'_>> {
        self.stack.iter_mut().find_map(|screen| screen.draw(&self.app))
    }

    /// Leaves every screen, keeping the recording of a match that is under way.
    pub fn close(&mut self) {
        for screen in self.stack.iter_mut() {
            if let Screen::Round(round) = screen {
                round.keep(&mut self.app);
            }
        }
        self.stack.truncate(0);
        self.app.store.flush().unwrap_or_else(|error| self.app.notices.warn_unsaved(&self.app.words, error));
    }

    fn go(&mut self, next: Next) -> Result<(), SetupError> {
        match next {
            Next::Stay => {}
            Next::Open(screen) => self.stack.open(screen, &mut self.app.ui),
            Next::Back => self.stack.back(&mut self.app.ui),
            Next::Watch(path) => {
                if let Some(playback) = self.app.open_recording(&path) {
                    self.stack.open(Screen::Replay(Replay::new(playback, 0, false)), &mut self.app.ui);
                }
            }
            Next::CloseMenus => {
                self.stack.truncate(1);
                self.app.ui.enter_screen();
            }
            Next::Lobby | Next::Disconnect => {
                if !matches!(self.stack.iter().next_back(), Some(Screen::Title(_))) {
                    self.start(|app| Title::new(app).map(Screen::Title))?;
                }
                if matches!(next, Next::Disconnect) {
                    self.app.disconnect();
                }
                self.app.repeated = None;
                self.stack.truncate(1);
                self.stack.open(Screen::Lobby, &mut self.app.ui);
            }
            Next::Title | Next::Campaign if self.app.party.is_some() => self.go(Next::Lobby)?,
            // Only the host starts a match, so whoever asks for another waits for it, ready.
            Next::Play | Next::Briefing if self.app.is_connected() => {
                self.go(Next::Lobby)?;
                self.app.party.iter_mut().flat_map(|party| &mut party.lobby).for_each(|lobby| lobby.set_ready(true));
            }
            Next::Join(game) => self.start(|app| Ok(Screen::Round(Round::over_network(app, game))))?,
            Next::Play => self.start(|app| Round::new(app).map(Screen::Round))?,
            Next::Bench => self.start(|app| Round::bench(app).map(Screen::Round))?,
            Next::Title => self.start(|app| {
                app.mission = None;
                Title::new(app).map(Screen::Title)
            })?,
            Next::Campaign => self.start(|app| Ok(Screen::Map(Map::new(app))))?,
            Next::Briefing => self.start(|app| Briefing::new(app).map(Screen::Briefing))?,
            Next::Ending => self.start(|app| Ok(Screen::Ending(Ending::new(app))))?,
            Next::StartAfresh => {
                self.close();
                self.app.leave_party();
                self.app.start_afresh();
                self.go(Next::Title)?;
            }
            Next::Quit => self.close(),
        }
        Ok(())
    }

    /// Makes a screen the only one. The old ones go first, so that the new arena takes their memory.
    fn start(&mut self, screen: impl FnOnce(&mut App) -> Result<Screen, SetupError>) -> Result<(), SetupError> {
        self.close();
        self.stack.open(screen(&mut self.app)?, &mut self.app.ui);
        Ok(())
    }
}
