### Every text that a member sees. The voice is a garden comedy: dry, warm and short. Tuft is "it".

## Commands. Discord allows a description 100 characters.

tuft = Lure the robot mowers into each other
tuft-admin = Tend Last Tuft in this server
former-command = The old name of /{ $name }
tuft-play = Start a game in this channel
    .mode = Classic is quick, quarry is big and always winnable, campaign has levels
    .size = Squares a side (unranked)
    .rocks = Rocks, as a percentage of the lawn (unranked)
    .mowers = Mowers, as a percentage of the lawn (unranked)
    .board = A board code, such as m7/8/2r5/8/4@3/8/1x6/7m (unranked)
    .players = Who steers Tuft (only playing alone is ranked)
tuft-daily = Today's puzzle: one lawn for everyone, three tries, in private
tuft-resume = Bring your unfinished game back, here
tuft-leaderboard = This server's finest grass
    .mode = Classic, unless you say
    .period = This week unless you say; for the daily, today
tuft-stats = A record in each mode, with streaks and ranks
    .member = Yours, unless you name someone
tuft-theme = Choose how your lawn looks
tuft-help = How to stay unmown
tuft-forget-me = Erase all that Last Tuft keeps about you, in every server
tuft-admin-channels = Fence games into chosen channels, or see which those are
    .add = A channel to allow
    .remove = A channel to take off the list
tuft-admin-end-game = End a stuck game: this channel's, or a member's
    .member = Whose game, if not the one in this channel
tuft-admin-remove-results = Take a member off this server's leaderboards
    .member = Whose results
tuft-admin-reset-leaderboard = Empty one mode's leaderboard, for every period
    .mode = Which leaderboard
tuft-admin-erase-server = Erase all that Last Tuft keeps about this server
choice =
    .classic = classic
    .quarry = quarry
    .daily = daily
    .campaign = campaign
    .today = today
    .week = week
    .all = all
    .me = me
    .everyone = everyone

## Names

mode =
    .classic = Classic
    .quarry = Quarry
    .daily = Daily
    .campaign = Campaign
period =
    .today = Today
    .week = This week
    .all = All time
theme =
    .illustrated = Illustrated
    .pegs = Pegs
    .contrast = Contrast
hero = Tuft
date = { DATETIME($day, weekday: "short", day: "numeric", month: "short") }

## Buttons. Three must fit side by side on a phone.

button =
    .play = Play
    .play-again = Play again
    .play-privately = Play on a private board
    .play-quarry = Play a quarry
    .play-daily = Play the daily
    .todays-daily = Today's daily
    .try-again = Try again
    .teleport = Teleport · { NUMBER($risk, maximumFractionDigits: 0) }% risk
    .teleport-short = Teleport { NUMBER($risk, maximumFractionDigits: 0) }%
    .safe-teleport = Safe ×{ $count }
    .sprinkler = Sprinkler
    .take-root = Take root
    .hint = Hint
    .hint-sure = Hint?
    .give-up = Give up
    .give-up-sure = Give up?
    .help = Help
    .leaderboard = Leaderboard
    .review = Review
    .review-mine = Review my try
    .replay = Replay
    .copy = Try this board
    .share = Share
    .yesterday = Yesterday's best line
    .previous = Previous
    .next = Next
    .resume = Resume it
    .resume-privately = Resume it privately
    .resume-unranked = { $mode } (unranked)
    .go-private = Go on privately
    .start-anew = Give up and start anew
    .cancel = Cancel
    .erase = Erase everything
    .anywhere = Allow every channel
    .end-ranked = End ranked { $mode }
    .end-unranked = End unranked { $mode }
    .remove = Remove them
    .reset = Reset it

## The text above a board. Each message should fit one line of a phone: about 40 characters.

title =
    .everyone = { $owner } and everyone
    .par = Par { $par }
    .try = Try { $attempt } of { $tries }
    .score = Score { $score }
opening =
    .classic = The mowers have noticed. Make them crash.
    .quarry = Plenty of mowers. Luckily, rocks too.
    .daily = Wreck them all. No teleport today.
    .campaign = Careful: Take root waits to the end.
deed =
    .nw = { $who } stepped up-left.
    .n = { $who } stepped up.
    .ne = { $who } stepped up-right.
    .w = { $who } stepped left.
    .wait = { $who } waited.
    .e = { $who } stepped right.
    .sw = { $who } stepped down-left.
    .s = { $who } stepped down.
    .se = { $who } stepped down-right.
    .teleport = { $who } rode a dandelion seed.
    .safe-teleport = { $who } drifted somewhere safe.
    .sprinkler = { $who } turned on the sprinkler.
    .take-root = { $who } took root.
event =
    .points = +{ $points }
    .cleared = { $who } cleared it! +{ $points } Now level { $level }.
    .trapped = No step is safe. Time to go to seed.
    .confirm-hint = Press again for a hint, or move on.
    .confirm-give-up = Press again to give up, or move on.
hint =
    .win = Hint: { $arrow } wins in { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }.
    .none = Hint: steps alone cannot win from here.
    .undecided = Hint: too overgrown for me to tell.
ending =
    .won = **Tuft stands** after { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }!
    .won-daily = **Tuft stands** after { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }, { $over ->
        [0] on par
       *[other] { $over } over par
    }!
    .mown = **Mown** on turn { $turn }. It will grow back.
    .mown-campaign = **Mown** on level { $level }. It will grow back.
    .cornered = **Mown**: no safe step on turn { $turn }.
    .last-move = Last move: { $who }
stopped =
    .gave-up = Given up
    .replaced = Replaced by a newer game
    .admin = Ended by an admin
    .day-over = The day is over
news =
    .best = New personal best
    .run = { $wins ->
        [1] First win
       *[other] New personal best: { $wins } wins in a row
    }
    .streak = { $days }-day streak
    .rank = { $period ->
        [today] #{ $to } today
        [week] #{ $to } this week
       *[all] #{ $to } all time
    }
    .rise = { $period ->
        [week] Up from #{ $from } to #{ $to } this week
       *[all] Up from #{ $from } to #{ $to } all time
    }
cost =
    .try = It uses up this try.
    .nothing = This game is not ranked anyway.
    .score = Your score so far stands.
    .loss = It counts as a loss.
    .displaces = Your unranked game ends.
    .unranked = You play on unranked.
stakes =
    .next-daily = Next daily { $time }
    .new-daily = A new daily is waiting.
    .ranked = Ranked
    .voided = Unranked: an admin cleared its table
    .hinted = Unranked: hint taken
    .dm = Unranked: in a DM
    .shared = Unranked: shared controls
    .copy = Unranked: a copy
    .custom = Unranked: custom board
    .fair = fair deal
    .unproved = no sure win found

## The strip along the bottom of a picture. It is drawn, so it takes no Markdown or emoji.

strip =
    .turn = Turn { $turn }
    .level = Level { $level } · Turn { $turn }
    .example = Example
    .advice = Make them crash!
    .coming = { $left ->
        [one] { $left } mower, and it has noticed
       *[other] { $left } mowers have noticed
    }
    .left = { $left ->
        [one] { $left } mower left
       *[other] { $left } mowers left
    }
    .wrecked = { $wrecked } wrecked, { $left } left
    .won = Not a blade lost!
    .cleared = Level { $level } cleared!
    .mown = Mown!
    .cornered = Mown: no safe step
    .slip = The star keeps the win

## Alt text, and the board in letters

alt =
    .board = { $width }×{ $height }. Tuft: { $tuft }.
    .mowers = Mowers: { $squares }.
    .wrecks = Wrecks: { $squares }.
    .rocks = Rocks: { $squares }.
    .strimmers = Strimmers: { $squares }.
    .deadly = Deadly: { $squares }.
    .none = none
    .more = { $squares } and { $count } more
    .came = It came from { $square }.
    .teleported = It teleported from { $square }.
    .advice = The coach points to { $square }.
    .strip = { $counter }: { $message }.
letters =
    .key = `@` Tuft, `m` mower, `f` strimmer, `x` wreck, `r` rock.
    .refused = Discord is refusing my pictures here, so this is the board in letters.
    .forbidden = For pictures, an admin must give me the **Attach Files** permission here.

## Looking back

review =
    .heading = **Review**
    .heading-level = **Review** of level { $level }
    .clean = Nothing to weed out: no forced win was ever let go.
    .hopeless = There was no forced win at any turn, so blame the lawn. A quarry is always dealt with one.
    .undecided = This game has more paths than I can walk, so I cannot say where it turned.
    .slip = { $turn ->
        [0] At the deal
       *[other] After turn { $turn }
    } there was a forced win in { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }:
    .instead = { $deed } After that, steps alone could not win.
    .left = The game was left there.
replay =
    .whole = **Replay** · { $mode } · { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }
    .end = **Replay** · { $mode } · the last of { $turns } turns
share =
    .heading = **Last Tuft daily** · { $date } · Par { $par }
    .won = { $who } solved it in { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }, { $over ->
        [0] on par
       *[other] { $over } over par
    }
    .lost = { $who } was mown

## Help and themes

help =
    .rules = **You are Tuft**, the last grass standing. Each turn, every mower drives straight at you. Those that hit each other, a wreck or a rock are scrap. **Wreck them all**, and keep off the red stripes.
    .campaign = Campaign: strimmers step twice, and wrecks can be pushed. The Sprinkler stops the mowers beside you. Take root waits to the end for double points, and a Safe teleport for every { $kills } mowers.
    .more = Type `/tuft` for the modes, the daily and the rest. I keep your id, games and results until you use `forget-me`.
theme-chosen =
    .illustrated = Your theme is **Illustrated**: the garden in full bloom.
    .pegs = Your theme is **Pegs**: plain green, black, red and yellow.
    .contrast = Your theme is **Contrast**: readable with any colour blindness, and in greyscale.
    .when = All your boards change at their next press.

## Leaderboards and stats

leaderboard =
    .heading = { $mode } leaderboard
    .empty = Nobody is on it yet. Press Play, and first place is yours.
    .absent = { $who }, you are not on it yet.
    .own = Your rank, { $who }: **#{ $rank }** · { $standing }
    .page = Page { $page } of { $pages }
    .streak = Server streak: { $days ->
        [one] { $days } day
       *[other] { $days } days
    }
    .no-today = Only the daily has a leaderboard for today. Choose `week` or `all`, or `mode: daily`.
    .servers-only = Leaderboards belong to servers, so ask in one. Here, `/tuft stats` shows your own record.
standing =
    .wins = **{ $wins ->
        [one] { $wins } win
       *[other] { $wins } wins
    }** in { $games ->
        [one] { $games } game
       *[other] { $games } games
    } · best streak { $bestStreak }
    .score = **{ $score } points** · level { $level }
    .puzzles = **{ $solved } solved** · { $overPar ->
        [0] on par
       *[other] { $overPar } over par
    }
    .solution = **{ $tries ->
        [one] { $tries } try
       *[other] { $tries } tries
    }** · { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }
stats =
    .server = { $who } in this server
    .dm = { $who } in DMs
    .unplayed = not played yet
    .unsolved = none solved yet
    .streak = Streak { $wins }
    .runs = { $runs ->
        [one] { $runs } run
       *[other] { $runs } runs
    }
    .days = Streak { $days ->
        [one] { $days } day
       *[other] { $days } days
    } (best { $best })
    .only-yours = In a DM I show only your own record. Ask in a server that you share.

## Ways of saying no. Each says what to do instead.

refusal =
    .gone = That game is no longer here: games are composted { $days } days after their last press. Start another with `/tuft play`.
    .not-yours = This is { $owner }'s game. There is a lawn for you too.
    .not-yours-shared = Anyone may move, but only { $owner } can take a hint or give up. There is a lawn for you too.
    .confined = In this server Last Tuft is played in { $channels }. There, `/tuft resume` brings back a game of yours.
    .busy = { $holder } has this channel's lawn. It is free when they finish, or rest for { $minutes } minutes.
    .parked = This game is parked until then, and nothing is lost.
    .unfinished = You have an unfinished { $mode } game, at turn { $turn }.
    .one-unranked = You can have one unranked game at a time.
    .keeps-score = Giving up keeps its score so far.
    .is-a-loss = Giving it up counts as a loss.
    .nothing-to-resume = You have no unfinished game here. Sow one with `/tuft play`.
    .out-of-tries = You have used today's { $tries } tries. The next daily comes { $time }.
    .spoiler = That would give the board away. Ask again when the game is over, or for a daily, when its day is.
    .no-coach = A board from a code gets no hint or review, since it could be a ranked one. Use `/tuft play` without `board`.
    .throttled = That is over { $limit } new games, hints, reviews and replays in a minute. Try again in { $seconds ->
        [one] { $seconds } second
       *[other] { $seconds } seconds
    }. Moves are never limited.
    .queue-full = There is a queue at the shed for hints, reviews and replays. Try again in a few seconds.
    .outdated = I do not know that button or command. Type `/tuft` to see what there is, or `/tuft resume` to get your game back.
    .admins-only = That is for members with the **Manage Server** permission, in their server. Ask one of them.
option =
    .integer = `{ $name }` must be a whole number from { $min } to { $max }. Change it and try again.
    .choice = `{ $name }` must be one of { $choices }. Change it and try again.
    .text = `{ $name }` must be at most { $max } characters. Shorten it and try again.
    .member = `{ $name }` must be a member. Pick one from the list.
    .channel = `{ $name }` must be a channel. Pick one from the list.
    .not-with-campaign = The campaign deals its own levels, so it does not go with { $options }. Leave that out, or choose classic or quarry.
    .not-with-board = A `board` code is a whole board under classic rules, so it does not go with { $options }. Leave one of them out.
code =
    .character = That board code does not work: row { $row } has `{ $character }`, which stands for nothing.
    .zero = That board code does not work: row { $row } has a number that starts with 0.
    .width = That board code does not work: row { $row } has { $width ->
        [1000] far too many squares
        [one] { $width } square
       *[other] { $width } squares
    }, and a board needs { $min } to { $max }.
    .uneven = That board code does not work: row { $row } has { $width ->
        [1000] far too many squares
        [one] { $width } square
       *[other] { $width } squares
    }, and should have { $expected } like the others.
    .height = That board code does not work: it has { $height ->
        [one] { $height } row
       *[other] { $height } rows
    }, and a board needs { $min } to { $max }.
    .second-tuft = That board code does not work: row { $row } has a second Tuft, and there is only the last one.
    .no-tuft = That board code does not work: no row has Tuft.
    .no-mower = That board code does not work: no row has a mower.
    .example = A code looks like `m7/8/2r5/8/4@3/8/1x6/7m`: rows from the top, with a number for empty squares.
notice =
    .busy = The garden is very crowded, so I did nothing with that. Press again in a moment.
    .placeholder = It is coming up…
    .cancelled = Cancelled. Not a blade was touched.
    .failed = Something went wrong in my shed, and that may not have been saved. Your game is safe: try again in a moment.
    .unshown = That is done and saved, but I could not show it here. `/tuft resume` posts a game of yours again.
    .unreadable = Some saved data that this needs cannot be read, so I have left it as it is. Please tell whoever hosts this bot: its log names the record.
    .also-resume = You can also resume:

## Erasing and moderation

forget =
    .question = Erase your games, results, streaks and theme, in every server and in DMs? This cannot be undone.
    .done = You are forgotten. Only today's count of daily tries stays, until the day ends.
admin =
    .anywhere = Games can be played in every channel. To fence them in, use `/tuft-admin channels add`.
    .confined = Games can be played only in { $channels }, and in threads there.
    .full = The list is full: remove one before you add another.
    .no-game-here = No game holds this channel. To end a parked or private one, name its `member`.
    .no-game-of = { $who } has no unfinished game here.
    .end-question = End { $who }'s game? It counts as given up.
    .ended = The game is ended. Its board says so at the next press.
    .was-over = That game was over already.
    .remove-question = Remove all of { $who }'s results in this server? This cannot be undone.
    .no-results = { $who } has no results here, so nothing was removed.
    .removed = { $who }'s results are removed.
    .reset-question = Reset this server's { $mode } leaderboard, for every period? This cannot be undone.
    .reset = The { $mode } leaderboard is reset. Games of it that were under way go on unranked.
    .erase-question = Erase all of this server's games, results and settings? This cannot be undone.
    .erased = This server's games, results and settings are erased. Nobody can see them now, and the last stored traces go in the next few minutes.
