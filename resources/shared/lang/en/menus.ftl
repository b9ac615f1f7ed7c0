back = Back
on = On
off = Off
date = { $day } { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
} { $year }

settings = Settings
setting-master-volume = Volume
setting-music-volume = Music
setting-effects-volume = Effects
setting-full-screen = Full screen
setting-quality = Graphics
setting-language = Language
setting-sensitivity = Aim sensitivity
setting-invert-aim = Invert aim
setting-shake = Screen shake
setting-flashes = Flashes
setting-blood = Blood
setting-rumble = Pad rumble
setting-speed = Game speed
setting-server = Leaderboard server (https://…)
quality-low = Low
quality-medium = Medium
quality-high = High

start-afresh = Start afresh
start-afresh-question = Begin again from nothing? Your save will be kept in the data folder, under a name with today’s date.
keep-my-save = Keep playing
started-afresh = Your old save is kept

credits = Credits
credits-makers = Made by the Toss the Wolf and Tanks developers, and given under the MIT licence
credits-about = The font and the libraries in this game are the work of others. These are their licences.
credits-page = Page

keyboard-shift = Capital
keyboard-space = Space
keyboard-erase = Erase
keyboard-done = Done

controls = Controls
reset-controls = Restore defaults
press-a-button = Press a key or button…
button-none = (not set)
button-space = Space
button-escape = Esc
button-up = Up
button-down = Down
button-left = Left
button-right = Right
button-shiftleft = Shift
button-shiftright = Right Shift
button-controlleft = Ctrl
button-controlright = Right Ctrl
button-altleft = Alt
button-altright = Right Alt
button-mouseleft = Left click
button-mouseright = Right click
button-mousemiddle = Middle click
button-mouseback = Mouse 4
button-mouseforward = Mouse 5

save-failed = Could not save
file-unreadable = A file could not be read, and is kept as it is
file-newer = A file is from a newer version, and is kept as it is
file-missing = A missing file was restored from its backup
file-odd = Part of a file made no sense, and was left out
file-original-kept = The rest is in use, and the original is kept under a dated name.
file-recovered = The last good copy is in use.
file-afresh = There is no good copy, so the game starts afresh until the file is mended.

game-failed = Sorry: the game cannot go on.
game-stumbled = Something went wrong; please restart the game
crash-report = There is a report in { $path }
