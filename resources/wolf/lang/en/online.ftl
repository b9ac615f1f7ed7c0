board-title = Leaderboard
board-all-time = All time
board-daily = Daily
board-own = Mine
board-world = World
board-newgrounds = Newgrounds
board-watch = Watch
board-race = Race
board-refresh = Refresh
board-rename = Change name
board-date = { $day } { $month ->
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

board-loading = Fetching the board…
board-fetching = Fetching the flight…
board-empty = No flights yet
board-empty-detail = First place is free. Go and take it!
board-offline = The leaderboard is offline
board-flying-as = Flying as { $name }
board-no-server = Flying as { $name }. To race the world, enter a server in Settings.

board-posted = Your record is on the leaderboard
board-place-all-time = Number { $rank } of all time
board-place-daily = Number { $rank } in the daily challenge
board-record-waits = The leaderboard is offline. Your record will be sent later
board-refused = Your record was not posted
board-name-taken = The name { $name } is taken
board-pick-another = Pick another, and your record will be posted under it.
board-no-recording = That flight could not be loaded
board-bad-address = That is not a server’s address
board-address-example = It should look like https://scores.example.org

ng-sign-in = Sign in
ng-sign-out = Sign out
ng-cancel = Cancel
ng-invitation = Sign in to Newgrounds for medals, its scoreboard and a cloud save.
ng-connecting = Connecting to Newgrounds…
ng-in-browser = Finish signing in, in your browser.
ng-signed-in = Signed in to Newgrounds as { $name }
ng-offline = Newgrounds is offline. What you earn will be sent later
ng-cancelled = The Newgrounds sign-in was cancelled
ng-expired = Your Newgrounds sign-in has expired
ng-no-browser = Open this page to sign in
ng-no-scoreboard = Newgrounds has no such board
ng-cloud-merged = Your progress from the cloud has arrived
ng-cloud-afresh = You started afresh on another computer. This one’s old save is kept under a dated name
ng-failed = A request to Newgrounds failed
ng-misconfigured = Newgrounds is off: its set-up has a mistake

board-certificate = The server’s certificate was refused
board-record-waits-certificate = The server’s certificate was refused. Your record will be sent later
ng-certificate = Newgrounds’ certificate was refused
certificate-out-of-date = It is out of date, or this computer’s clock is wrong.
certificate-wrong-address = It is for another address.
certificate-untrusted = It is not from an authority that this computer trusts.
