## Commands. Discord allows a description 100 characters.

tuft-play = Start a game in this channel
    .mode = Classic is quick, quarry is big and always winnable, campaign has levels, gardens has puzzles
    .size = Squares a side (unranked)
    .rocks = Rocks, as a percentage of the lawn (unranked)
    .mowers = Mowers, as a percentage of the lawn (unranked)
    .board = A board code, such as m7/8/2r5/8/4@3/8/1x6/7m (unranked)
    .players = Who steers: you, whoever presses first, or a vote (only you alone is ranked)
    .private = Play where only you can see it (ranked all the same)
choice =
    .me = me
    .everyone = everyone
    .vote = vote

## Buttons. Three must fit side by side on a phone.

button =
    .play-again = Play again
    .play-privately = Play on a private board
    .play-quarry = Play a quarry
    .teleport = Teleport · { NUMBER($risk, maximumFractionDigits: 0) }% risk
    .safe-teleport = Safe ×{ $count }
    .sprinkler = Sprinkler
    .take-root = Take root
    .hint = Hint
    .hint-sure = Yes, take a hint
    .give-up = Give up
    .give-up-sure = Yes, give up
    .take-root-sure = Yes, take root
    .keep-playing = Keep playing
    .play-on = Play on
    .next-level = Next level
    .fair = Deal a fair one
    .lessons = Lessons
    .stats = My stats
    .past = Past dailies
    .review = Review
    .replay = Replay
    .copy = Try this board
    .resume = Resume it
    .resume-privately = Resume it privately
    .resume-unranked = { $mode } (unranked)
    .go-private = Go on privately
    .start-anew = Give up and start anew
    .end-ranked = End ranked { $mode }
    .end-unranked = End unranked { $mode }
    .more = More
    .back = Back
    .remix = Remix

## The text above a board. Each message should fit one line of a phone: about 40 characters.

title =
    .everyone = { $owner } and everyone
    .score = Score { $score }
    .vote = { $owner } and the voters
    .puzzle = Puzzle
opening =
    .classic = The mowers have noticed. Make them crash.
    .quarry = Plenty of mowers. Luckily, rocks too.
    .daily = Wreck them all. No teleport today.
    .campaign = Clear the lawn, level after level.
    .gardens = Wreck them all, in as few turns as you can.
event =
    .points = +{ $points }
    .cleared = { $who } cleared it! +{ $points } Now level { $level }.
    .hint = Take a hint?
    .give-up = Give up?
    .take-root = Take root, and wait to the end?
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
    .won-par = **Tuft stands** after { $turns ->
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
    .time-up = Time is up
    .missed = Missed
news =
    .best = New personal best
    .run = { $wins ->
        [1] First win
       *[other] New personal best: { $wins } wins in a row
    }
    .streak = { $days }-day streak
    .rank = { $period ->
        [today] #{ $to } today
        [challenge] #{ $to } so far
        [week] #{ $to } this week
       *[all] #{ $to } all time
    }
    .past-rank = { $period ->
        [week] #{ $to } in the week of { $date }
       *[today] #{ $to } on { $date }
    }
    .rise = { $period ->
        [week] Up from #{ $from } to #{ $to } this week
       *[all] Up from #{ $from } to #{ $to } all time
    }
cost =
    .nothing = This game is not ranked anyway.
    .score = Your score so far stands.
    .displaces = Your unranked game ends.
    .unranked = You play on unranked.
footer =
    .ranked = Ranked
    .voided = Unranked: an admin cleared its table
    .hinted = Unranked: hint taken
    .dm = Unranked: no leaderboard here
    .shared = Unranked: shared controls
    .copy = Unranked: a copy
    .custom = Unranked: custom board
    .fair = fair deal
    .unproved = no sure win found
    .extra = Not on this week's table: its { $runs } runs are used
    .late = Not on this week's table: begun before it
    .barred = Unranked: barred by an admin

## The strip along the bottom of a picture. It is drawn, so it takes no Markdown or emoji.

strip =
    .par = Turn { $turn } · Par { $par }
    .before = Before turn { $turn }
    .advice = Make them crash!
    .slip = The star keeps the win

## Below that, two lines of about 50 characters each

question =
    .hint = A move from the coach?
    .give-up = Give up?
    .take-root = Rooted, Tuft cannot move until the level ends. If one mower gets through, the run is over.
tip =
    .first = Make the mowers crash, and keep off the stripes. New here? Lessons teaches it in a few minutes.
    .puzzle = Wreck them all, with no teleport.
    .campaign = Wreck every mower to clear the level. Tools light up when they can be used. Help is under More.
    .take-root = Sure that waiting wins? Take root pays double, and a Safe teleport for every { $kills } mowers.
    .strimmers = The dart is a strimmer. It steps twice a turn, and is worth twice the points.
    .sprinkler = The Sprinkler would short out those beside it.
    .push = Step into a wreck to push it.
    .trapped = No step is safe. Teleport, and hope.
    .trapped-tools = No step is safe. Use a tool if one is lit, or else teleport.
    .hopeless-fair = This deal has no safe first step. Risk a teleport, or deal a fair one.
    .held = The next press looked like a double tap. Press again if you meant it.
    .hint = Step toward the star: that wins in { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }.
    .teleport = No steps can win from here. Teleport, at { $risk }% risk. This hint was free.
    .free = This hint was free.
    .lawn = Step into a wreck to push it. Rocks stay put.
    .bog = A mower that enters mud misses its next step.
    .meadow = Step on one molehill to come up at the other.
    .corner = Mowers chase Tuft or a gnome, whichever is nearest. Gnomes block Tuft.
    .classic = Make the mowers crash. Red arrows work, and are fatal. So are wrecks: there is no pushing here.
    .no-push = Wrecks are fatal here, and cannot be pushed.
    .hint-wait = Wait where you are: that wins in { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }.
    .hint-sprinkler = Turn on the Sprinkler: that wins in { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }.
    .use-safe = No sure win from here. Use Safe: it lands out of reach. This hint was free.
    .use-sprinkler = No sure win from here. Use the Sprinkler before you risk a teleport. This hint was free.
    .past-daily = The daily of { $date }. Wreck them all, with no teleport. This is not ranked.
    .darts = The dart is a strimmer. It steps twice a turn.

## Looking back

review =
    .heading-won = **Review** of a win
    .heading-lost = **Review** of a loss
    .heading-level = **Review** of level { $level }
    .clean = Nothing to weed out: no forced win was ever let go.
    .hopeless = There was no forced win at any turn, so blame the lawn. A quarry is always dealt with one.
    .undecided = This game has more paths than I can walk, so I cannot say where it turned.
    .forced = From turn { $turn } there was a forced win in { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }:
    .slip-lost = Turn { $turn } lost it: { $deed }
    .slip-won = Turn { $turn } left it to luck, and luck was kind: { $deed }
    .left = The game was left before turn { $turn }.
board-code = Board code: `{ $code }`
replay =
    .whole = **Replay** · { $mode } · { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }
    .end = **Replay** · { $mode } · the last of { $turns } turns

## Shared games. The first three are drawn.

vote =
    .opening = Each press is a vote. The turn is played { $seconds } seconds after the first.
    .tally = Votes: { $counts }.
    .risky = A risky move needs two players, or the owner.
    .closes = closes { $time }
    .waiting = needs a second player
    .line = Votes: { $counts }
    .invite = Press a move to vote for it.
    .beaten = { $who } pressed first, so your press was not played. Look at the board again.
    .late = That vote had closed, so your press was not counted. Look at the board again.
    .moved = The board had moved on, so your press was not played. Look at it again.

## Leaderboards and stats

leaderboard =
    .runs = Only your first { $runs } runs of a week count.
# What the figures of a row are, in their order
legend =
    .rating = Rating · wins/games
    .wins = Wins/games · best streak
    .score = Points · level
standing =
    .wins = **{ $wins ->
        [one] { $wins } win
       *[other] { $wins } wins
    }** in { $games ->
        [one] { $games } game
       *[other] { $games } games
    } · best streak { $bestStreak } · rating { $rating }
    .score = **{ $score } points** · level { $level }
stats =
    .streak = Streak { $wins }
    .runs = { $runs ->
        [one] { $runs } run
       *[other] { $runs } runs
    }

## Ways of saying no. Each says what to do instead.

refusal =
    .not-yours = This is { $owner }'s game. There is a lawn for you too.
    .not-yours-shared = Anyone may steer, but only { $owner } can take a hint or give up. There is a lawn for you too.
    .busy = { $holder } has this channel's lawn. It is free when they finish, or rest for { $minutes } minutes.
    .busy-shared = A game for everyone needs a channel: ask again then, or in another one.
    .parked = This game is parked until then, and nothing is lost.
    .unfinished = You have an unfinished { $mode } game, at turn { $turn }.
    .one-unranked = You can have one unranked game at a time.
    .voided = Its table was cleared, so giving it up costs nothing.
    .keeps-score = Giving up keeps its score so far.
    .is-a-loss = Giving it up counts as a loss.
    .nothing-to-resume = You have no unfinished game here. Sow one with `/tuft play`.
    .spoiler = That would give the board away. Ask again when the game is over, and its daily or challenge too.
    .no-coach = Garden levels and boards from a code get no hint or review, since that could win a ranking. Use `/tuft play` without `board`.
    .embargoed = That board plays like today's daily, a running challenge or a ranked game of yours, so no rehearsals. Play it when that is over.
    .join = { $holder } has a game for everyone going in this channel. Press an arrow on its board to join in.
option =
    .not-with-mode = { $mode } has its own levels, so it does not go with { $options }. Leave that out, or choose classic or quarry.
    .not-with-board = A `board` code is a whole board, under the rules of classic or gardens, so it does not go with { $options }. Leave one of them out.
    .not-private = Nobody else can reach a private board, so `private` does not go with `players`. Leave one of them out.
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
    .molehills = That board code does not work: molehills come as one pair, or not at all.
    .no-tuft = That board code does not work: no row has Tuft.
    .no-mower = That board code does not work: no row has a mower.
    .example = A code looks like `m7/8/2r5/8/4@3/8/1x6/7m`: rows from the top, with a number for empty squares.

## Erasing and moderation

admin =
    .end-question = End { $who }'s game? It counts as given up.
    .ended = The game is ended.
    .was-over = That game was over already.
    .voided = Games of it that were under way go on unranked.
