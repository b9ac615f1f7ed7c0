//! Every screen can be reached and left, and all its text is there and fits.

use shared::cli::WindowArgs;
use shared::input::{Button, KeyCode};
use shared::options::Language;
use wolf_rules::{Contract, Feat, Goal, Taboo};

use super::Press::{Back, Confirm, Down, Left, Pause, Right, Up};
use super::{BOTH_TALES, FIRST_TALE, FRAME, Hand, Player, RICH};
use crate::controls::{LAUNCH, RESTART};
use crate::screens::{achievement_text, contract_text};

impl Player {
    /// Puts the focus on each widget in turn, which shows each caption.
    fn browse(&mut self) {
        (0..60).for_each(|_| self.tap(Button::Key(KeyCode::Tab)));
        self.app().ui.restore_focus(0);
    }

    fn tour(&mut self, browsing: bool) {
        let browse = |player: &mut Self| browsing.then(|| player.browse());
        for screen in ["shop", "gear", "daily", "tale", "board", "achievements"] {
            self.open(screen);
            browse(self);
            self.go(&[Back], "title");
        }
        self.go(&[Confirm, Right, Confirm], "collection");
        browse(self);
        self.go(&[Back, Down, Confirm], "settings");
        self.go(&[Up, Confirm], "controls");
        self.go(&[Back], "settings");
        self.go(&[Back, Left, Confirm], "name");
        self.go(&[Back, Right, Confirm], "round");

        self.go(&[Pause], "pause");
        self.go(&[Down, Down, Confirm], "settings");
        self.go(&[Back], "pause");
        self.go(&[Pause], "round");
        self.fly(0.3);
        self.wait(2.0);
        self.go(&[Right, Confirm], "shop");
        self.go(&[Back], "game over");
        self.go(&[Right, Confirm], "gear");
        self.go(&[Back], "game over");
        self.go(&[Right, Confirm], "replay");
        self.go(&[Confirm, Left, Confirm, Right, Right, Confirm, Right, Confirm, Right, Confirm], "replay");
        self.go(&[Right, Confirm], "game over");
        self.go(&[Left, Left, Left, Confirm], "game over");
        self.wait(1.0);
        self.go(&[Pause, Up, Confirm], "title");
        self.open("daily");
        self.go(&[Confirm], "round");
        self.fly(0.3);
        self.wait(2.0);
        self.go(&[Back], "title");
    }

    fn win(args: WindowArgs) -> Self {
        Self::among_feeble_houses(args, "", FIRST_TALE).counting()
    }

    /// Flies to the Moon, looks at what that opens, and begins the tale again.
    fn tour_the_moon(&mut self) {
        self.go(&[Confirm], "round");
        self.fly(0.68);
        self.go(&[Confirm], "ending");
        self.wait(1.0);
        self.go(&[Right, Confirm], "retell");
        self.go(&[Back, Back], "game over");
        self.wait(4.0);
        self.go(&[Back], "title");
        for screen in ["shop", "tale"] {
            self.open(screen);
            self.browse();
            self.go(&[Back], "title");
        }
        self.go(&[Confirm, Right, Confirm], "retell");
        self.browse();
        self.go(&[Down, Right, Confirm], "retell");
        self.go(&[Up, Confirm, Down, Confirm], "round");
        self.wait(3.0);
        self.go(&[Pause, Up, Confirm], "title");
        self.open("shop");
    }
}

#[test]
fn every_screen_is_reached_and_left_by_keyboard_alone_and_by_gamepad_alone() {
    for hand in [Hand::Keyboard, Hand::Gamepad] {
        let mut player = Player { hand, ..Player::with_save("") };
        player.tour(false);
        player.open("closed");

        let mut winner = Player { hand, ..Player::win(WindowArgs::default()) };
        winner.go(&[Confirm], "round");
        winner.fly(0.68);
        winner.go(&[Confirm], "ending");
        winner.wait(1.0);
        winner.go(&[Confirm], "game over");
        winner.wait(0.5);
        winner.go(&[Back], "title");
        Player { hand, ..Player::among_feeble_houses(WindowArgs::default(), "", BOTH_TALES).counting() }
            .tour_the_moon();
    }
}

#[test]
fn leaving_the_winning_flight_early_shows_the_ending_the_first_time_only() {
    let ways: [fn(&mut Player); 2] =
        [|player| player.tap(player.button(&RESTART)), |player| player.press(&[Pause, Up, Confirm])];
    for way in ways {
        let mut winner = Player::win(WindowArgs::default());
        winner.press(&[Confirm]);
        for first_time in [true, false] {
            winner.hold(winner.button(&LAUNCH), 0.68);
            winner.wait(4.0);
            assert_eq!((winner.screen(), winner.flight().next_house()), ("round", Some(FIRST_TALE)));
            way(&mut winner);
            winner.wait(1.5);
            assert_eq!(winner.screen() == "ending", first_time);
            if first_time {
                winner.go(&[Confirm], "game over");
                winner.wait(0.5);
                winner.press(&[Confirm]);
                winner.wait(1.1);
            }
        }
        assert_eq!(winner.app().profile.progress().flights(), 2);
    }
}

#[test]
fn closing_the_window_during_the_winning_flight_leaves_the_ending_for_the_next_start() {
    let mut winner = Player::win(WindowArgs::default());
    winner.press(&[Confirm]);
    winner.hold(winner.button(&LAUNCH), 0.68);
    winner.wait(4.0);
    assert_eq!((winner.screen(), winner.flight().next_house()), ("round", Some(FIRST_TALE)));
    winner.game.close();
    let mut save = serde_json::to_string(winner.app().profile.save()).unwrap();
    for expected in ["ending", "title"] {
        let mut player = Player::with_save(&save);
        player.wait(1.5);
        assert_eq!(player.screen(), expected);
        player.go(&[Back], "title");
        player.game.close();
        save = std::fs::read_to_string(player.folder.path().join("savegame.save")).unwrap();
    }
}

#[test]
fn every_screen_is_whole_in_every_language() {
    for (language, window) in Language::ALL.into_iter().zip([[3840, 2160], [800, 450], [2560, 1080]]) {
        let args = WindowArgs { lang: Some(language), ..WindowArgs::default() };
        let mut player = Player { window, ..Player::start(RICH, args.clone(), None) };
        player.tour(true);
        for (launcher, hand) in (0..5).zip([Hand::Keyboard, Hand::Gamepad].into_iter().cycle()) {
            player.hand = hand;
            player.go(&[Down, Confirm], "shop");
            player.press(&vec![Right; launcher]);
            player.go(&[Confirm, Back, Up, Confirm], "round");
            player.go(&[Pause, Up, Confirm], "title");
        }
        assert_eq!(player.app().parts().text_faults(), [""; 0], "in {language:?}");

        let mut astronaut = Player { window, ..Player::among_feeble_houses(args.clone(), RICH, BOTH_TALES).counting() };
        astronaut.tour_the_moon();
        assert_eq!(astronaut.app().parts().text_faults(), [""; 0], "in {language:?}");

        let mut winner = Player::win(args);
        winner.press(&[Confirm]);
        winner.fly(0.68);
        winner.wait(FRAME);
        assert_eq!(winner.screen(), "ending");
        assert_eq!(winner.app().parts().text_faults(), [""; 0], "in {language:?}");
    }
}

#[test]
fn all_the_stock_content_has_its_words_art_and_sound() {
    let mut player = Player::with_save("");
    let app = player.app();
    let content = app.content.clone();
    let mut messages: Vec<_> = content.achievements.iter().map(|it| format!("achievement-{}", it.id)).collect();
    let mut sprites = Vec::new();
    let named = content.objects.iter().map(|it| ("object", &it.id));
    let named = named.chain(content.launchers.iter().map(|it| ("launcher", &it.id)));
    for (kind, id) in named.chain(content.upgrades.iter().map(|it| ("upgrade", &it.id))) {
        messages.extend([format!("{kind}-{id}"), format!("{kind}-{id}-about")]);
        sprites.push(if kind == "object" { format!("objects/{id}-hit") } else { format!("ui/{kind}-{id}") });
        assert!(kind != "object" || app.mixer.has(id), "{id} has no sound");
    }
    let gear = content.gear.iter().map(|it| ("gear", &it.id));
    for (kind, id) in gear.chain(content.rides.iter().map(|it| ("ride", &it.id))) {
        messages.extend([format!("{kind}-{id}"), format!("{kind}-{id}-about")]);
        sprites.push(format!("ui/{kind}-{id}"));
    }
    let named =
        content.perks.iter().map(|it| ("perk", &it.id)).chain(content.twists.iter().map(|it| ("twist", &it.id)));
    let named = named.chain(content.biomes.iter().map(|it| ("biome", &it.id)));
    for (kind, id) in named.chain(content.houses.iter().map(|it| ("house", &it.id))) {
        messages.extend([format!("{kind}-{id}"), format!("{kind}-{id}-about")]);
    }
    for contract in &content.contracts {
        messages.extend(contract.feat.subject().map(|(_, id)| format!("target-{id}")));
        messages.extend(contract.launcher.iter().chain(&contract.gear).map(|id| format!("with-{id}")));
    }
    sprites.extend(content.houses.iter().map(|it| format!("comics/{}", it.id)));
    messages.extend(content.houses.iter().map(|it| format!("comic-{}", it.id)));
    sprites.extend(content.houses.iter().map(|it| format!("houses/{}-storey", it.id)));
    sprites.extend(content.biomes.iter().map(|it| format!("biomes/{}/ground", it.id)));
    messages.retain(|id| app.words.find(id).is_none());
    sprites.retain(|name| app.art.sprite(name).is_none());
    assert_eq!((messages, sprites), (vec![], vec![]));
}

#[test]
fn counts_take_the_right_plural() {
    let mut player = Player::with_save("");
    let expected = [
        (Language::En, ["Finish a flight.", "Finish 3 flights.", "Finish 12 flights.", "Finish 22 flights."]),
        (Language::Pl, ["Ukończ lot.", "Ukończ 3 loty.", "Ukończ 12 lotów.", "Ukończ 22 loty."]),
        (Language::Ro, ["Încheie un zbor.", "Încheie 3 zboruri.", "Încheie 12 zboruri.", "Încheie 22 de zboruri."]),
    ];
    for (language, sentences) in expected {
        player.app().words.language = language;
        assert_eq!([1, 3, 12, 22].map(|count| achievement_text(&player.app().words, &Goal::Flights(count))), sentences);
    }
}

#[test]
fn a_contract_reads_as_one_sentence() {
    let mut player = Player::with_save("");
    let contract = Contract {
        feat: Feat::DiveOn("tank".to_owned()),
        count: 22,
        launcher: None,
        gear: Some("cape".to_owned()),
        without: Some(Taboo::Shot),
        ..player.app().content.contracts[0].clone()
    };
    for (language, sentence) in [
        (Language::En, "Dive on to 22 tanks in the cape without a shot"),
        (Language::Pl, "Zapikuj na 22 czołgi w pelerynie bez strzału"),
        (Language::Ro, "Nimerește din picaj 22 de tancuri cu pelerina fără niciun foc"),
    ] {
        player.app().words.language = language;
        assert_eq!(contract_text(&player.app().words, &contract), sentence);
    }
}

#[test]
fn a_typed_name_is_tidied_and_kept_and_an_empty_one_is_refused() {
    let mut player = Player::with_save(RICH);
    player.go(&[Down, Left, Confirm], "name");
    player.tap(Button::Key(KeyCode::Delete));
    player.go(&[Confirm], "name");
    player.app().input.type_text(" Żółty  Wilk ");
    player.wait(0.5);
    player.go(&[Confirm], "title");
    assert_eq!(player.saved().username, "Żółty Wilk");
}

#[test]
fn a_pad_alone_types_a_name() {
    let mut player = Player { hand: Hand::Gamepad, window: [1280, 800], ..Player::with_save(RICH) };
    player.go(&[Down, Left, Confirm, Confirm], "name");
    (0..22).for_each(|_| player.tap(Button::Pad(shared::input::PadButton::West)));
    player.go(&[Left, Left, Confirm, Pause], "title");
    assert_eq!(player.app().parts().text_faults(), [""; 0]);
    assert_eq!(player.saved().username, "Bał");
}

#[test]
fn a_name_is_kept_as_it_was_typed_or_not_at_all() {
    let too_long = "w".repeat(25);
    for (typed, kept) in [("O’Brien", true), ("हिन्दी", true), ("Wilk🐺", false), (too_long.as_str(), false)]
    {
        let mut player = Player::with_save(RICH);
        player.go(&[Down, Left, Confirm], "name");
        player.tap(Button::Key(KeyCode::Delete));
        player.app().input.type_text(typed);
        player.wait(0.5);
        player.go(&[Confirm], if kept { "title" } else { "name" });
        assert_eq!(player.app().parts().text_faults(), [""; 0]);
        assert_eq!(player.saved().username, if kept { typed } else { "Bardzo Głodny Wilk z Las" });
    }
}
