### Every text that a member sees. The voice is a garden comedy: dry, warm and short. Tuft is "it".
### docs/languages.md says how to translate it.

## Commands. Discord allows a description 100 characters.

tuft = Lure the robot mowers into each other
tuft-admin = Tend Last Tuft in this server
tuft-play = Start a game in this channel
    .mode = Classic is quick, quarry is big and always winnable, campaign has levels, gardens has puzzles
    .size = Squares a side (unranked)
    .rocks = Rocks, as a percentage of the lawn (unranked)
    .mowers = Mowers, as a percentage of the lawn (unranked)
    .board = A board code, such as m7/8/2r5/8/4@3/8/1x6/7m (unranked)
    .players = Who steers: you, whoever presses first, or a vote (only you alone is ranked)
    .private = Play where only you can see it (ranked all the same)
tuft-gardens = Five short lessons and forty set puzzles, played in private
tuft-daily = Today's puzzle: one lawn for everyone, three tries, in private
tuft-challenge = Challenge this channel: the same hidden lawns for everyone, one try each
    .boards = How many, from 1 to 5 (3 unless you say)
    .minutes = How long it runs (10 unless you say)
tuft-duel = Duel on one lawn: against a member, whoever accepts, or the bot
    .member = Whom to invite (anyone, unless you say)
    .bot = Play the bot instead, at this strength (unrated)
tuft-resume = Bring your unfinished game back, here
tuft-leaderboard = This server's finest grass
    .mode = Classic, unless you say
    .period = This week unless you say; for the daily, today
    .by = For classic and quarry: by rating, unless you say
tuft-stats = A record in each mode, with streaks and ranks
    .member = Yours, unless you name someone
tuft-theme = Choose how your lawn looks, or have it told for a screen reader
tuft-language = Choose the language of your boards and private messages
tuft-help = How to stay unmown
tuft-forget-me = Erase all that Last Tuft keeps about you, in every server
tuft-admin-settings = See what is switched on in this server, and what has stopped working
tuft-admin-season = Start a named season, with leaderboards of its own
    .name = What it is called
    .start = Its first day, as year-month-day (today, unless you say)
    .end = Its last day, as year-month-day (after four weeks, unless you say)
    .modes = Such as "classic, daily" (all but the gardens, unless you say)
tuft-admin-posts = Pick a channel for the daily's announcement, and for weekly and season podiums
    .channel = Where I may post unasked
    .what = Everything, unless you say
tuft-admin-champion = Pick a role for the winner of each mode, every week or season
    .role = A role with no powers, below my own
    .of = Each week, unless you say
tuft-admin-export = Download a leaderboard for a spreadsheet
    .mode = Classic, unless you say
    .period = This week unless you say; for the daily, today
    .season = The name of an earlier season
tuft-admin-language = Choose the language of the messages that everyone here shares
tuft-admin-channels = Fence games into chosen channels, or see which those are
    .add = A channel to allow
    .remove = A channel to take off the list
tuft-admin-end-game = End this channel's game or challenge, or a member's game
    .member = Whose game, if not the one in this channel
tuft-admin-remove-results = Take a member off this server's leaderboards
    .member = Whose results
tuft-admin-bar = Bar a member from this server's leaderboards, challenges and duels
    .member = Whom to bar
tuft-admin-unbar = Let a barred member compete again
    .member = Whom to let back in
tuft-admin-check = Test that my messages, pictures, posts and role work here
tuft-admin-reset-leaderboard = Empty one mode's leaderboard, for every period
    .mode = Which leaderboard
tuft-admin-erase-server = Erase all that Last Tuft keeps about this server
choice =
    .classic = classic
    .quarry = quarry
    .daily = daily
    .campaign = campaign
    .gardens = gardens
    .today = today
    .week = week
    .all = all
    .me = me
    .everyone = everyone
    .duel = duel
    .yesterday = yesterday
    .last-week = last week
    .season = season
    .rating = rating
    .wins = wins
    .vote = vote
    .easy = easy
    .medium = medium
    .hard = hard
    .everything = everything
    .announcements = announcements
    .podiums = podiums

## Names

# This language's name for itself
language-name = English
mode =
    .classic = Classic
    .quarry = Quarry
    .daily = Daily
    .campaign = Campaign
    .gardens = Gardens
    .duel = Duels
period =
    .today = Today
    .week = This week
    .all = All time
    .yesterday = Yesterday
    .last-week = Last week
theme =
    .illustrated = Illustrated
    .pegs = Pegs
    .contrast = Contrast
    .text = Text (screen reader)
hero = Tuft
# The second tuft of a duel, named after a marsh grass
rival = Sedge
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
    .undo = Undo
    .restart = Restart
    .map = Map
    .lessons = Lessons
    .play-level = Play: { $level }
    .garden-before = ‹ { $garden }
    .garden-after = { $garden } ›
    .stats = My stats
    .practice = Practise
    .past = Past dailies
    .earlier = Earlier
    .later = Later
    .solution = Show the best line
    .help = Help
    .leaderboard = Leaderboard
    .review = Review
    .review-mine = Review my try
    .replay = Replay
    .copy = Try this board
    .share = Share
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
    .by-wins = By wins
    .by-rating = By rating
    .challenge = Challenge
    .post-challenge = Post the challenge
    .standings = Standings
    .next-board = Next board
    .end-challenge = End the challenge
    .accept = Accept
    .decline = Decline
    .withdraw = Withdraw
    .next-round = Next round
    .resign = Resign
    .resign-sure = Yes, resign
    .rematch = Rematch
    .bring = Show my duel
    .stop-posts = Stop the posts
    .stop-champion = Take the role back
    .end-season = End the season
    .end-season-sure = Yes, end it
    .duel-bot = Duel the bot
    .find-opponent = Find an opponent
    .more = More
    .back = Back
    .play-classic = Play Classic
    .stop-posts-sure = Yes, stop them
    .stop-champion-sure = Yes, take it back
    .bar = Bar them
    .go-on = Go on
    .cancel-season = Call the season off

## The text above a board. Each message should fit one line of a phone: about 40 characters.

title =
    .everyone = { $owner } and everyone
    .par = Par { $par }
    .try = Try { $attempt } of { $tries }
    .score = Score { $score }
    .board = Board { $number } of { $of }
    .vote = { $owner } and the voters
    .puzzle = Puzzle
opening =
    .classic = The mowers have noticed. Make them crash.
    .quarry = Plenty of mowers. Luckily, rocks too.
    .daily = Wreck them all. No teleport today.
    .campaign = Clear the lawn, level after level.
    .gardens = Wreck them all, in as few turns as you can.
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
# A step or a tool by name: on a button, or in a list
way =
    .nw = up-left
    .n = up
    .ne = up-right
    .w = left
    .wait = wait
    .e = right
    .sw = down-left
    .s = down
    .se = down-right
    .teleport = teleport
    .safe-teleport = safe teleport
    .sprinkler = sprinkler
    .take-root = take root
    .play-on = play on
event =
    .points = +{ $points }
    .cleared = { $who } cleared it! +{ $points } Now level { $level }.
    .trapped = No step is safe.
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
    .opened = { $garden } is open!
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
    .board = It loses this board.
stakes =
    .next-daily = Next daily { $time }
    .new-daily = A new daily is waiting.
    .spent = No tries are left.
    .level = Undo and Restart are free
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
    .challenge = One try · ends { $time }
    .late = Not on this week's table: begun before it
    .barred = Unranked: barred by an admin

## The strip along the bottom of a picture. It is drawn, so it takes no Markdown or emoji.

strip =
    .turn = Turn { $turn }
    .par = Turn { $turn } · Par { $par }
    .before = Before turn { $turn }
    .example = Example
    .advice = Make them crash!
    .coming = { $left ->
        [one] { $left } mower has noticed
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
    .campaign = Level { $level } · Turn { $turn } · { $score } pts

## Below that, two lines of about 50 characters each

question =
    .hint = A move from the coach?
    .give-up = Give up?
    .take-root = Rooted, Tuft cannot move until the level ends. If one mower gets through, the run is over.
story =
    .sprinkler = Those in the spray shorted out; the rest drove on.
    .pushed = Tuft pushed a wreck.
    .crushed = Tuft pushed a wreck onto a mower. Crunch.
    .burrowed = Down one molehill, and up the other.
    .gnome = A mower broke a gnome, and drove on.
    .mud = A mower in the mud misses its next step.
    .safe = Taking root earned { $count ->
        [one] a Safe teleport
       *[other] { $count } Safe teleports
    }.
    .points = +{ $points }: { $reasons }.
    .mowers = { $count ->
        [one] a mower
       *[other] { $count } mowers
    } at { $each }
    .strimmers = { $count ->
        [one] a strimmer
       *[other] { $count } strimmers
    } at { $each }
    .bonus = { $bonus } for the level
# Why Tuft was mown. Each follows a sentence such as "Tuft stepped left."
cause =
    .wreck = A wreck lay there, and wrecks are fatal.
    .no-push = A wreck lay there. In this mode wrecks cannot be pushed, and are fatal.
    .mower = A mower was on that square already.
    .reach = A mower was one step away, and took it.
    .strimmer = A strimmer got there with its second step.
    .rooted = A mower got through.
# A lesson's idea, once the first step is made. It must stay true wherever Tuft stands.
idea =
    .lessons-1 = Each mower steps straight at you. Stand where both will want the same square, and they crash.
    .lessons-2 = Mowers drive straight at you, rock or no rock. Keep the rock between you and the mower.
    .lessons-3 = Put the rock in the mower's way. A fatal step is switched off here, but in Classic it is not.
    .lessons-4 = Wrecks stop mowers too. Keep a wreck between you and a mower.
    .lessons-5 = Keep the wreck between you and a mower. Only the gardens and the campaign let you push one.
tip =
    .opening = Each mower steps straight at Tuft. Make them crash, and keep off the striped squares.
    .first = Make the mowers crash, and keep off the stripes. New here? Lessons teaches it in a few minutes.
    .astray = There is no win from here. Undo is free.
    .puzzle = Wreck them all, with no teleport.
    .daily = Try { $attempt } of { $tries }. Wreck them all, with no teleport. Par is the shortest win there is.
    .past = It can be won in { $par } turns. A past daily is not ranked.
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
    .undo = Every step from here is mown. Undo is free.
    .flowers = { $flowers ->
        [3] Three flowers: that is par.
        [2] Two flowers. Win in { $par } for all three.
       *[1] One flower. Win in { $par } for all three.
    }
    .tries-left = { $left ->
        [one] One try is left today.
       *[other] { $left } tries are left today.
    }
    .tomorrow = The next daily comes tomorrow.
    .lessons-1 = You are the grass. When you step, the mowers step at you. Go down: make both want one square.
    .lessons-2 = Mowers drive straight at you, rock or no rock. Stay behind it: press the hourglass to wait.
    .lessons-3 = Stripes mean mown. Their arrows are off here, but not in Classic. Run round the rock, to its right.
    .lessons-4 = A crash leaves a wreck, and wrecks stop mowers too. Make one, then hide behind it.
    .lessons-5 = Push the wreck onto the mower behind it, then hide. In Classic a wreck will not move, and is fatal.
    .lawn = Step into a wreck to push it. Rocks stay put.
    .bog = A mower that enters mud misses its next step.
    .meadow = Step on one molehill to come up at the other.
    .corner = Mowers chase Tuft or a gnome, whichever is nearest. Gnomes block Tuft.
    .challenge = Board { $number } of { $of }, and one try. Wreck them all, with no teleport. Fewer turns rank higher.
    .last-board = That was your last board. Standings shows how you did.
    .classic = Make the mowers crash. Red arrows work, and are fatal. So are wrecks: there is no pushing here.
    .no-push = Wrecks are fatal here, and cannot be pushed.
    .to-classic = Ready for Classic? There, fatal arrows are red and they work, and a wreck is fatal too.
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

# In place of those tips, in the Text theme
by-ear =
    .opening = Each mower steps straight at Tuft. Make them crash, and keep to the safe steps.
    .first = Make the mowers crash, and keep to the safe steps. New here? Lessons teaches it in a few minutes.
    .lessons-2 = Mowers drive straight at you, rock or no rock. Stay behind it: press wait.
    .lessons-3 = A step on which you would be mown is switched off here, but not in Classic. Run round the rock, to its right.
    .classic = Make the mowers crash. A step that is called fatal works, and is. So are wrecks: there is no pushing here.
    .to-classic = Ready for Classic? There, fatal steps are not switched off, and a wreck is fatal too.
    .hint = Take the coach's step: that wins in { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }.
    .slip = One step keeps the win
    .rules = **You are Tuft**, the last grass standing. Each turn, every mower drives straight at you. Those that hit each other, a wreck or a rock are scrap. **Wreck them all**, and keep to the safe steps.
    .buttons = **Wait** passes a turn. **Play on** makes the moves that need no thought.
    .fatal-on = A step that is called **fatal** can be taken, and loses the game.
    .mowers = Each mower chases the nearer tuft, but mows either. A crash scores for the tuft that was being chased.

## The gardens

garden =
    .lessons = Lessons
    .lawn = Front Lawn
    .bog = Bog
    .meadow = Mole Meadow
    .corner = Gnome Corner
map =
    .flowers = { $flowers } of { $most } flowers
    .locked = Win { $wins } in { $garden } to open it.
    .scoring = 🌼 any win · 🌼🌼 within { $near } turns of par · 🌼🌼🌼 on par, the fewest turns that can win
    .done = Every flower is yours. The mowers have been sent back to the shop.
level =
    .lessons-1 = Two Into One
    .lessons-2 = Sit Tight
    .lessons-3 = Mind Your Step
    .lessons-4 = Scrap Value
    .lessons-5 = A Good Shove
    .lawn-1 = Flying Start
    .lawn-2 = Elbow Room
    .lawn-3 = Tight Corner
    .lawn-4 = The Wheelbarrow
    .lawn-5 = Rockery
    .lawn-6 = Keep Off the Grass
    .lawn-7 = Heavy Lifting
    .lawn-8 = Three-Point Turn
    .lawn-9 = Bank Holiday
    .lawn-10 = Best Kept Village
    .bog-1 = Wet Feet
    .bog-2 = Soft Going
    .bog-3 = Wellies
    .bog-4 = Wheelspin
    .bog-5 = After the Rain
    .bog-6 = Puddle Duck
    .bog-7 = Slow Lane
    .bog-8 = Squelch
    .bog-9 = Poor Drainage
    .bog-10 = Mud in Your Eye
    .meadow-1 = Ground Floor
    .meadow-2 = Now You See It
    .meadow-3 = Back Door
    .meadow-4 = Trapdoor
    .meadow-5 = Peekaboo
    .meadow-6 = Return Ticket
    .meadow-7 = The Underground
    .meadow-8 = Pop-Up
    .meadow-9 = Tunnel Vision
    .meadow-10 = Mountain of a Molehill
    .corner-1 = Take One for the Lawn
    .corner-2 = Decoy
    .corner-3 = Gone Fishing
    .corner-4 = Pointy Hat
    .corner-5 = Plaster Cast
    .corner-6 = Stand-In
    .corner-7 = Gnome Guard
    .corner-8 = Collateral
    .corner-9 = Garden Party
    .corner-10 = No Place Like Gnome

## Alt text, and the board in letters

alt =
    .board = { $width }×{ $height }. Tuft: { $tuft }.
    .mowers = Mowers: { $squares }.
    .wrecks = Wrecks: { $squares }.
    .rocks = Rocks: { $squares }.
    .strimmers = Strimmers: { $squares }.
    .mud = Mud: { $squares }.
    .molehills = Molehills: { $squares }.
    .gnomes = Gnomes: { $squares }.
    .stuck = Stuck for a step: { $squares }.
    .mistake = The wrong move ended on { $square }.
    .deadly = Deadly: { $squares }.
    .none = none
    .more = { $squares } and { $count } more
    .came = It came from { $square }.
    .teleported = It teleported from { $square }.
    .advice = The coach points to { $square }.
    .strip = { $counter }: { $message }.
    .rival = Sedge: { $squares }.
    .rivals-mowers = Chasing Sedge: { $squares }.
letters =
    .key = `@` Tuft, `m` mower, `f` strimmer, `x` wreck, `r` rock.
    .gardens = `u` mud, `o` molehill, `g` gnome.
    .stuck = `M` is stuck for a step.
    .advice = `*` ({ $square }) keeps the win.
    .mistake = `!` ({ $square }) threw it away.
    .refused = Discord is refusing my pictures here, so this is the board in letters.
    .forbidden = For pictures, an admin must give me the **Attach Files** permission here.
    .duel = `&` Sedge, `w` a mower that is after Sedge.
    .advice-here = Waiting keeps the win.
    .mistake-here = Waiting threw it away.

## The Text theme, which a screen reader reads out. A threat reads "mower two left, one up".

spoken =
    .safe = Safe steps: { $list }.
    .threats = Threats: { $list }.
    .rival = The other tuft: { $list }.
    .rivals = Chasing the other tuft: { $list }.
    .side = **For { $who }.** Rounds: you { $rounds }, they { $theirRounds }. Crashes: you { $crashes }, they { $theirCrashes }.
    .ground = On the lawn: { $list }.
    .room = Room to the hedge: { $list }.
    .advice = The coach's step: { $list }.
    .mistake = The wrong step: { $list }.
    .fatal = { $way }, fatal
spoken-thing =
    .mower = mower { $place }
    .strimmer = strimmer { $place }
    .stuck = stuck { $threat }
    .wreck = wreck { $place }
    .rock = rock { $place }
    .mud = mud { $place }
    .molehill = molehill { $place }
    .gnome = gnome { $place }
spoken-way =
    .left = { $count } left
    .right = { $count } right
    .up = { $count } up
    .down = { $count } down
    .here = on this square
# Figures alone will do, where words would need a gender or a case
spoken-number = { $count ->
    [0] none
    [1] one
    [2] two
    [3] three
    [4] four
    [5] five
    [6] six
    [7] seven
    [8] eight
    [9] nine
    [10] ten
    [11] eleven
    [12] twelve
   *[other] { $count }
}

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
share =
    .heading = **Last Tuft daily** · { $date } · Par { $par }
    .won = { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }
    .lost = not solved
    .joined = Your result joins the others in this channel's message of shares. If that has been deleted, press Share again.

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

## Challenges

challenge =
    .name = Challenge
    .heading = Challenge · { $boards ->
        [one] { $boards } board
       *[other] { $boards } boards
    }
    .rules = The same hidden lawns for all, one try each. It ends { $time }.
    .empty = Nobody has finished a board yet.
    .unplayed = Nobody finished a board.
    .players = Players in all: { $players }
    .refresh = Press Standings to bring this up to date.
    .over = The challenge is over
    .lines = The best line of each board. Its button shows it played.
    .board = Board { $number }
    .offer = Challenge this channel? Everyone gets the same { $boards } hidden lawns, and { $minutes } minutes. `/tuft challenge` lets you choose.
    .running = This channel has a challenge running already. Join that one.

## Duels

duel =
    .name = Duel
    .easy = Bot (easy)
    .medium = Bot (medium)
    .hard = Bot (hard)
    .forgotten = Someone
    .invites = **{ $host }** invites { $guest } to a duel.
    .invites-anyone = **{ $host }** will duel whoever accepts.
    .pitch = Two tufts, one lawn, secret steps. First to { $rounds } rounds, with { $minutes } minutes for each step.
    .rated = Rated
    .unrated = Unrated
    .unpaid = Unrated: these two have had their { $times } rated duels this week
    .expires = expires { $time }
    .forfeit = forfeit { $time }
    .round = Round { $round }, first to { $rounds }
    .round-to = Round { $round } to { $who }
    .round-drawn = Round { $round } is drawn
    .between = press Next round, or it ends { $time }
    .chosen = chosen
    .choosing = choosing…
    .resign = Resign this duel?
    .over = The duel is over.
    .rounds = { $rounds ->
        [one] { $rounds } round won
       *[other] { $rounds } rounds won
    }
    .called-off = called off { $time } if a step is missing
    .resign-free = Not both of you have moved yet, so it is called off, unrated.
# The first five are both written and drawn, so they take no Markdown
duel-ending =
    .played = { $winner } wins the duel!
    .resigned = { $loser } resigned. { $winner } wins!
    .forfeited = { $loser } ran out of time. { $winner } wins!
    .drawn = The duel is a draw.
    .abandoned = The duel was called off.
    .declined = { $host }'s invitation to a duel was declined.
    .withdrawn = { $host } has withdrawn an invitation to a duel.
    .expired = { $host }'s invitation to a duel has expired.
# Drawn
duel-strip =
    .crashes = Crashes { $score }
    .opening = Outlast the other tuft. Each mower chases the nearer one. Choose a step: it stays secret.
    .waiting = Waiting for { $who }.
    .blocked = Both wanted the same square, so neither moved.
    .mown = { $who } is mown.
    .taken = { $who } takes the round.
    .outscored = { $who } has more crashes, and takes the round.
    .drawn = Crashes are level, so the round is drawn.
    .total = Rounds are level. Crashes in all: { $score }.
    .begin = Round { $round }. { $tuft } is Tuft, { $sedge } is Sedge. Outlast the other. Your step stays secret.
# For the player alone, when a step was not taken. One of the first two is followed by one of the last two.
duel-refusal =
    .impossible = You cannot step there: that arrow is lit for your opponent.
    .fatal = You would be mown there, so that step was not taken.
    .choose = You have not chosen yet, so choose another step.
    .stands = Your choice stands ({ $way }), and the duel is waiting for your opponent.
duel-help =
    .you = You are { $who }. Outlast the other tuft.
    .steps = You both **choose a step in secret** on the same pad, and may change it until both are in. Choose the same square, and neither moves.
    .mowers = Each mower chases the nearer tuft, and **wears its badge**, but mows either. A crash scores for the tuft that was being chased.
    .rounds = A round goes to **the survivor**, or else to more crashes, after { $turns } turns at most. The first to { $toWin } rounds wins. After { $most } rounds, more rounds won decide, and crashes only break a tie.
    .clock = Keep a member waiting for { $minutes } minutes, and you forfeit. Only { $times } duels a week with one opponent are rated.
no-duel =
    .onlooker = That duel is between others. Start your own with `/tuft duel`.
    .not-invited = That is not yours to answer. Start your own duel with `/tuft duel`.
    .own-invitation = Your invitation is posted. Now someone else must accept it.
    .oneself = You cannot duel yourself. Name someone else, or choose a `bot`.
    .engaged = They are in a duel already. Ask again when it is over.
    .unfinished = You are in a duel already. Finish it, or resign, first.
    .other-bot = Other bots will not come out to play. Name a member, or choose a `bot` strength to play me.
    .both = A duel has one opponent, so `member` does not go with `bot`. Leave one of them out.
    .elsewhere = Your duel is in { $channel }, where your opponent can see it. Go on there.
    .barred = They may not compete in this server. Name someone else.

## Help and themes

help =
    .rules = **You are Tuft**, the last grass standing. Each turn, every mower drives straight at you. Those that hit each other, a wreck or a rock are scrap. **Wreck them all**, and keep off the striped squares.
    .buttons = ⏳ **waits** a turn. **Play on** makes the moves that need no thought.
    .teleport = **Teleport** lands anywhere, even under a mower: its button shows the risk.
    .par = Puzzles have no teleport, and a **par**: the fewest turns that can win.
    .tools = Step into a wreck to **push** it. **Strimmers** step twice. The **Sprinkler** destroys the mowers beside you, once a level. **Take root** waits to the end, mown or not, for double points and a **Safe** teleport for every { $kills } mowers.
    .points = A mower is worth { $mower }, a strimmer { $strimmer }, and a level { $level } times its number.
    .more = Type `/tuft` for the daily, duels, challenges and the rest. `theme` has one for screen readers. I keep your id, name, games and results until you use `forget-me`.
    .fatal-on = A **red arrow** can be pressed, and loses the game.
    .fatal-off = A fatal step is switched off in this mode, though not in Classic.
    .wrecks = **Wrecks are fatal** to Tuft too. Only the gardens and the campaign let you push them.
    .privacy = Privacy policy
    .support = Report a problem
theme-chosen =
    .illustrated = Your theme is **Illustrated**: the garden in full bloom.
    .pegs = Your theme is **Pegs**: plain green, black, red and yellow.
    .contrast = Your theme is **Contrast**: readable with any colour blindness, and in greyscale.
    .when = All your boards change at their next press.
    .text = Your theme is **Text**: no pictures, and everything is told from where Tuft stands.

language =
    .own = Your boards and private messages are in the language chosen here.
    .shared = Leaderboards, duels, challenges and posts here are in the language chosen here. A member's own boards follow the member.
    .own-default = Same as my Discord
    .shared-default = Same as the server
    .menu = Language
    .credit = The translations were written by a model, and no native speaker has reviewed them.

## Leaderboards and stats

leaderboard =
    .empty = Nobody is on it yet. Press Play, and first place is yours.
    .absent = { $who }, you are not on it yet.
    .own = Your rank, { $who }: **#{ $rank }** · { $standing }
    .page = Page { $page } of { $pages }
    .streak = Server streak: { $days ->
        [one] { $days } day
       *[other] { $days } days
    }
    .no-period = { $mode } has no leaderboard for that period. Choose one of: { $periods }.
    .servers-only = Leaderboards belong to servers that have added me, so ask in one. Here, `/tuft stats` shows your own record.
    .was-empty = Nobody was on it.
    .rating = A rating grows with your share of wins, and with the games that prove it.
    .unrated = In order of wins, while ratings are being worked out.
    .runs = Only your first { $runs } runs of a week count.
    .no-season = There is no such season here with a { $mode } table. An admin starts one with `/tuft-admin season`.
    .too-old = A week's table is kept for { $days } days. Use `/tuft leaderboard` for a later one.
    .barred = { $who }, an admin has barred you from this leaderboard.
    .more = …and { $count } more
    .season-clash = `season` names a season, so it does not go with that `period`. Leave one of them out.
    .which-season = Several seasons have that name. For `season`, give one of these instead: { $keys }.
# A line on a leaderboard or in the settings
season-news =
    .planned = **{ $name }** begins on { $date }.
    .running = **{ $name }** is on until { $date }.
    .won = **{ $name }** is over. First place: { $winners }
    .unwon = **{ $name }** is over, and had no winner.
menu =
    .contest = Mode
    .period = Period
# What the figures of a row are, in their order
legend =
    .rating = Rating · wins/games
    .wins = Wins/games · best streak
    .score = Points · level
    .puzzles = Solved · tries · over par
    .flowers = Flowers · levels
    .solution = Tries · turns
    .duel = Rating · won–lost–drawn
    .challenge = Boards won/played · turns
standing =
    .wins = **{ $wins ->
        [one] { $wins } win
       *[other] { $wins } wins
    }** in { $games ->
        [one] { $games } game
       *[other] { $games } games
    } · best streak { $bestStreak } · rating { $rating }
    .score = **{ $score } points** · level { $level }
    .puzzles = **{ $solved } solved** · { $overPar ->
        [0] on par
       *[other] { $overPar } over par
    } · { $tries ->
        [one] { $tries } try
       *[other] { $tries } tries
    }
    .flowers = **{ $flowers ->
        [one] { $flowers } flower
       *[other] { $flowers } flowers
    }** · { $levels ->
        [one] { $levels } level
       *[other] { $levels } levels
    }
    .solution = **{ $tries ->
        [one] { $tries } try
       *[other] { $tries } tries
    }** · { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }
    .duel = **Rating { $rating }** · won { $wins }, lost { $losses }, drew { $draws }
    .challenge = **{ $won } of { $played } won** · { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }
stats =
    .server = { $who } in this server
    .dm = { $who } in DMs and elsewhere
    .unplayed = not played yet
    .unsolved = none solved yet
    .everywhere = All servers and DMs together
    .rank = { $period ->
        [week] #{ $to } here this week
       *[all] #{ $to } here all time
    }
    .streak = Streak { $wins }
    .runs = { $runs ->
        [one] { $runs } run
       *[other] { $runs } runs
    }
    .days = Streak { $days ->
        [one] { $days } day
       *[other] { $days } days
    } (best { $best })
    .only-yours = Here I show only your own record. Ask in a server that has added me.

## Ways of saying no. Each says what to do instead.

refusal =
    .gone = That game is no longer here: it was erased, or composted after { $days } days without a press. Start another with `/tuft play`.
    .not-yours = This is { $owner }'s game. There is a lawn for you too.
    .not-yours-shared = Anyone may steer, but only { $owner } can take a hint or give up. There is a lawn for you too.
    .confined = In this server Last Tuft is played in { $channels }. There, `/tuft resume` brings back a game of yours.
    .busy = { $holder } has this channel's lawn. It is free when they finish, or rest for { $minutes } minutes.
    .busy-shared = A game for everyone needs a channel: ask again then, or in another one.
    .too-old = Dailies go back only { $days } days. Choose a later one.
    .already-shared = That result is already shared in this channel.
    .parked = This game is parked until then, and nothing is lost.
    .unfinished = You have an unfinished { $mode } game, at turn { $turn }.
    .one-unranked = You can have one unranked game at a time.
    .voided = Its table was cleared, so giving it up costs nothing.
    .keeps-score = Giving up keeps its score so far.
    .is-a-loss = Giving it up counts as a loss.
    .nothing-to-resume = You have no unfinished game here. Sow one with `/tuft play`.
    .out-of-tries = You have used today's { $tries } tries. The next daily comes { $time }.
    .spoiler = That would give the board away. Ask again when the game is over, and its daily or challenge too.
    .no-coach = Garden levels and boards from a code get no hint or review, since that could win a ranking. Use `/tuft play` without `board`.
    .throttled = That is over { $limit } new games, hints, reviews and replays in a minute. Try again in { $seconds ->
        [one] { $seconds } second
       *[other] { $seconds } seconds
    }. Moves are never limited.
    .queue-full = There is a queue at the shed for hints, reviews and replays. Try again in a few seconds.
    .outdated = I do not know that button or command. Type `/tuft` to see what there is, or `/tuft resume` to get your game back.
    .admins-only = That is for members with the **Manage Server** permission, in their server. Ask one of them.
    .no-company = That needs a channel in which others can see my messages. Here only you can: ask in a server or a group that allows apps.
    .embargoed = That board plays like today's daily, a running challenge or a ranked game of yours, so no rehearsals. Play it when that is over.
    .join = { $holder } has a game for everyone going in this channel. Press an arrow on its board to join in.
    .barred = An admin has barred you from this server's competitions. You can still play on your own, unranked.
option =
    .integer = `{ $name }` must be a whole number from { $min } to { $max }. Change it and try again.
    .choice = `{ $name }` must be one of { $choices }. Change it and try again.
    .text = `{ $name }` must be at most { $max } characters. Shorten it and try again.
    .member = `{ $name }` must be a member. Pick one from the list.
    .channel = `{ $name }` must be a channel. Pick one from the list.
    .not-with-mode = { $mode } has its own levels, so it does not go with { $options }. Leave that out, or choose classic or quarry.
    .not-with-board = A `board` code is a whole board, under the rules of classic or gardens, so it does not go with { $options }. Leave one of them out.
    .flag = `{ $name }` must be True or False. Pick one from the list.
    .not-private = Nobody else can reach a private board, so `private` does not go with `players`. Leave one of them out.
    .role = `{ $name }` must be a role. Pick one from the list.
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
notice =
    .busy = The garden is very crowded, so I did nothing with that. Press again in a moment.
    .placeholder = It is coming up…
    .cancelled = Cancelled. Not a blade was touched.
    .failed = Something went wrong in my shed, and that may not have been saved. Your game is safe: try again in a moment.
    .unshown = That is done and saved, but I could not show it here. `/tuft resume` posts a game of yours again.
    .unreadable = Some saved data that this needs cannot be read, so I have left it as it is. Please tell whoever hosts this bot: its log names the record.
    .also-resume = You can also resume:
    .moved = This has moved to a newer message.

## Scheduled posts, and a server's settings

post =
    .daily = A fresh lawn is ready. You have { $tries } tries.
    .yesterday = { $solvers ->
        [one] { $solvers } member solved yesterday's:
       *[other] { $solvers } members solved yesterday's:
    }
    .week = The week of { $date }
    .season = { $name } is over
    .play-in = Play it with `/tuft daily` in { $channels }.
settings =
    .channels = Channels for games
    .no-channels = All. Fence them in with `/tuft-admin channels`.
    .language = Language of shared messages
    .no-language = The server's. Change it with `/tuft-admin language`.
    .season = Season
    .no-season = None. Start one with `/tuft-admin season`.
    .posts = Posts
    .no-posts = Off. Pick a channel with `/tuft-admin posts`.
    .everything = The daily and the podiums, in { $channel }
    .announcements = The daily, in { $channel }
    .podiums = The podiums, in { $channel }
    .posts-gone = Stopped: that channel is gone. Pick another with `/tuft-admin posts`.
    .posts-forbidden = Stopped: I may not post there. Give me **View Channel** and **Send Messages**, then use `/tuft-admin posts` again.
    .champion = Champion's role
    .no-champion = Off. Pick a role with `/tuft-admin champion`.
    .of-week = { $role }, for the winner of each mode, every week
    .of-season = { $role }, for the winner of each mode, every season
    .role-gone = Stopped: that role is gone. Pick another with `/tuft-admin champion`.
    .role-forbidden = Stopped: I may not give it. I need **Manage Roles** and a role above it, and my owner needs 2FA if the server asks for that. Then use `/tuft-admin champion` again.
    .holders = Held by { $members }
    .away = Not in the server, so given the role on coming back: { $members }
    .barred = Barred from competing
setup =
    .cannot-post = I cannot post in { $channel }. Give me **View Channel** and **Send Messages** there, and ask again.
    .manage-roles = To have me give a role, you need **Manage Roles** yourself. Ask someone who has it.
    .not-plain = { $role } cannot be a prize: it has moderators' powers, or is not one that can be given. Make a plain role, and pick that.
    .cannot-grant = I cannot give { $role }. In the server's Roles, give mine **Manage Roles** and drag it above that one. Then ask again.
    .cannot-take = I may not take { $role } from anyone, so do that yourself if someone still has it.
    .above-you = { $role } is not below your own highest role, so you cannot have me give it. Pick a lower one.
    .closed-thread = { $channel } is a private or locked thread, so not everyone could see or use a post there. Pick a channel or an open thread.
    .no-bot = Only my commands were added to this server, and not I myself, so I can neither post nor give a role. Add me with [this link]({ $link }), and ask again.
    .no-roles = Discord would not tell me about this server's roles just now, so I changed nothing. Try again in a moment.
season-fault =
    .name = A season needs a `name` that can be seen. Type one, and try again.
    .date = That is no date that I know. Write it as year-month-day, such as `{ $today }`.
    .modes = `modes` is a list from: { $modes }. Change it and try again.
    .one-at-a-time = There is a season running or planned already. End it first, in `/tuft-admin settings`.
    .in-the-past = A season cannot start in the past. Today is `{ $today }`.
    .backwards = That season ends before it starts. Change `end`, and try again.
    .too-long = A season must end within { $days } days of today. Change its dates, and try again.
    .taken = An earlier season has that `name`. Choose another, such as one with the year in it.
# `/tuft-admin check`. A line is one of the first six, followed by how it went.
check =
    .reply = A reply with a picture
    .update = An update with a picture
    .edit = A deferred edit with a picture
    .follow-up = A private follow-up with a picture
    .posts = Permissions for posts
    .role = Permissions for the champion's role
    .pass = pass
    .unset = not set up, so nothing to check
    .no-files = Discord refused the picture ({ $code }). Give me **Attach Files** in this channel.
    .refused = Discord refused it ({ $code }). Check again, and if it stays so, send this to whoever hosts the bot.
    .heading = Checking Last Tuft on Discord
    .go-on = Press Go on for the next step.
    .done = That is all. This holds no secret, and can go in a bug report.
    .picture = If you can see this, pictures work.
export =
    .done = **{ $mode }** · members: { $rows }
    .empty = Nobody is on that leaderboard, so there is nothing to export. Try another `mode` or `period`.
    .refused = I cannot attach the file here. Give me **Attach Files**, or ask in another channel.

## Erasing and moderation

forget =
    .question = Erase your games, results, streaks, name and choices, in every server and in DMs? This cannot be undone.
    .done = You are forgotten. Only what keeps play fair stays: counts of your tries, runs and duels, for eight days at most, and any bar by a server's admins.
admin =
    .anywhere = Games can be played in every channel. To fence them in, use `/tuft-admin channels add`.
    .confined = Games can be played only in { $channels }, and in threads there.
    .full = The list is full: remove one before you add another.
    .no-game-here = No game holds this channel. To end a parked or private one, name its `member`.
    .no-game-of = { $who } has no unfinished game here.
    .end-question = End { $who }'s game? It counts as given up.
    .ended = The game is ended.
    .was-over = That game was over already.
    .remove-question = Remove all of { $who }'s results in this server? This cannot be undone.
    .no-results = { $who } has no results here, so nothing was removed.
    .removed = { $who }'s results are removed.
    .reset-question = Reset this server's { $mode } leaderboard, for every period? This cannot be undone.
    .reset = The { $mode } leaderboard is reset.
    .flowers-return = Flowers belong to a member, though, and return when they next visit the gardens here.
    .voided = Games of it that were under way go on unranked.
    .erase-question = Erase all of this server's games, results and settings? This cannot be undone.
    .erased = This server's games, results and settings are erased. Nobody can see them now, and the last stored traces go in the next few minutes.
    .seasons-stay = Seasons keep their tables.
    .challenge-question = End this channel's challenge now, with its standings as they are?
    .season-question = End the season now? Its standings become final, or if it has not begun, it is called off. This cannot be undone.
    .challenge-ended = The challenge is over.
    .saved = ✅ Saved. This is how the server is set up now.
    .stop-posts = Stop the posts? What would have been posted meanwhile is not made up later.
    .stop-champion = Take the role from those who hold it, and stop passing it on?
    .bar-question = Bar { $who } from this server's leaderboards, challenges and duels? Their results are hidden until you use `/tuft-admin unbar`, and ranked games under way go on unranked.
    .barred = { $who } is barred.
    .bars-full = A server can bar { $most } members at most. Lift a bar with `/tuft-admin unbar` first.
    .unbarred = { $who } may compete again, and their earlier results are back.
    .not-barred = { $who } is not barred, so nothing has changed.
    .season-cancelled = The season is called off.
