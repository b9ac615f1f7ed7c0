### The leaderboard's web page.

page-pitch = Fire a wolf from a cannon, and keep him flying.
page-how-to-play = Steer, shoot and dive onto whatever bounces, then smash through the pigs' houses. The furthest flight wins.
page-join-here = It is free, and runs in your browser. Each record that you set goes on this board.
page-get-the-game = To get the game, run this in its source folder:
page-join = Enter the address of this site's front page in Settings, and each record that you set goes on this board.
page-verified = The server checks every flight by flying it again from its inputs.
page-open-download = Watch or race one from the game's leaderboard, or download it and run:
page-language = Language

page-today = Today's challenge
page-days = Past days
page-other-days = Other days
page-earlier-days = Earlier days
page-all-time-about = Any world, any launcher
page-today-about = Today's challenge: one world and the same gear for all, until midnight UTC
page-day-about = Daily challenge: one world and the same gear for all
page-days-about = Each daily challenge starts at midnight UTC.
page-players = { $number }{ "\u00A0" }{ $count ->
        [one] wolf
       *[other] wolves
    }
page-winner = Winner:
page-nobody-yet = Nobody has flown yet. First place is free.
page-nobody-flew = No flights on this day.
page-no-days = No earlier day has a flight.

page-search = Player
page-find = Find
page-no-such-name = Nobody on this board has that name.
page-suggestions = These begin like it:
page-pages = Pages
page-position = Page { $page } of { $pages }
page-first = First page
page-previous = Previous page
page-next = Next page
page-last = Last page

page-plot = The path of the flight
page-height = { $height } high
page-held = { $house } stopped him
page-broken = { $house } fell
page-earlier-rules = earlier rules
page-download = Download flight
page-beaten = This player has since flown further
page-recording-gone = This flight's recording is no longer kept.

page-missing = Overshot!
page-missing-detail = There is nothing at this address. It may be mistyped, or what was here may have been removed.
page-out-of-order = Out of order
page-out-of-order-detail = The board cannot be read just now. Try again later.
page-back = Back to the board
