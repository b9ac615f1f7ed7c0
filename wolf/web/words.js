// What the page says before the game runs, or once it cannot.

/** @typedef {"loading" | "webgl" | "lost" | "flight" | "failed" | "reload" | "play" | "turn"} Message */

/** @type {Record<string, Record<Message, string>>} */
const LANGUAGES = {
  en: {
    loading: "Loading the cannon…",
    webgl: "The game needs WebGL 2. Turn on graphics acceleration in this browser’s settings, or try another browser.",
    lost: "The browser took its graphics away from the game. Your flight and your save are kept.",
    flight: "That flight could not be fetched. It may have been taken off the board.",
    failed: "The game could not go on. Your save is kept.",
    reload: "Reload",
    play: "Play anyway",
    turn: "Turn your phone on its side.",
  },
  pl: {
    loading: "Ładowanie armaty…",
    webgl: "Gra wymaga WebGL 2. Włącz akcelerację grafiki w ustawieniach przeglądarki albo użyj innej.",
    lost: "Przeglądarka odebrała grze dostęp do grafiki. Twój lot i zapis zostały zachowane.",
    flight: "Nie udało się pobrać tego lotu. Mógł zostać usunięty z rankingu.",
    failed: "Gra nie może działać dalej. Twój zapis został zachowany.",
    reload: "Odśwież",
    play: "Graj mimo to",
    turn: "Obróć telefon poziomo.",
  },
  ro: {
    loading: "Se încarcă tunul…",
    webgl: "Jocul are nevoie de WebGL 2. Pornește accelerarea grafică din setările browserului sau încearcă alt browser.",
    lost: "Browserul i-a luat jocului accesul la grafică. Zborul și salvarea ta sunt păstrate.",
    flight: "Zborul nu a putut fi descărcat. Poate a fost scos din clasament.",
    failed: "Jocul nu mai poate continua. Salvarea ta este păstrată.",
    reload: "Reîncarcă",
    play: "Joacă oricum",
    turn: "Întoarce telefonul pe orizontală.",
  },
};

export const language = navigator.languages.map((tag) => tag.split("-")[0]).find((code) => code in LANGUAGES) || "en";
export const words = LANGUAGES[language];
