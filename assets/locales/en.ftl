### The texts that features share. Each has its own in src/features/<name>/en.ftl.
### The voice is a garden comedy: dry, warm and short. Tuft is "it". docs/languages.md says how to translate.

## Commands. Discord allows a description 100 characters.

tuft = Lure the robot mowers into each other
tuft-admin = Tend Last Tuft in this server
choice =
    .classic = classic
    .quarry = quarry
    .daily = daily
    .campaign = campaign
    .gardens = gardens
    .today = today
    .week = week
    .all = all
    .yesterday = yesterday
    .last-week = last week
    .season = season

## Names

# This language's name for itself
language-name = English
mode =
    .classic = Classic
    .quarry = Quarry
    .daily = Daily
    .campaign = Campaign
    .gardens = Gardens
hero = Tuft
# The second tuft of a duel, named after a marsh grass
rival = Sedge
date = { DATETIME($day, weekday: "short", day: "numeric", month: "short") }

## Buttons. Three must fit side by side on a phone.

button =
    .play = Play
    .help = Help
    .leaderboard = Leaderboard
    .cancel = Cancel
    .erase = Erase everything
    .challenge = Challenge
    .home = Home

## The text above a board. Each message should fit one line of a phone: about 40 characters.

title =
    .par = Par { $par }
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
    .trapped = No step is safe.
cost =
    .loss = It counts as a loss.

## The strip along the bottom of a picture. It is drawn, so it takes no Markdown or emoji.

strip =
    .turn = Turn { $turn }
    .example = Example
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
    .campaign = Level { $level } · Turn { $turn } · { $score } pts

## Below that, two lines of about 50 characters each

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
tip =
    .opening = Each mower steps straight at Tuft. Make them crash, and keep off the striped squares.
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
    .arrival = { $square } in { $steps }
    .from-hedge = Entering from the hedge: { $squares }.
    .from-tuft = Sent by Tuft: { $squares }.
    .from-rival = Sent by Sedge: { $squares }.
    .chart = { $title }. The text above has the same facts.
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
    .arrivals = A figure is the steps until a mower enters there.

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
    .arrivals = About to enter: { $list }.
spoken-thing =
    .mower = mower { $place }
    .strimmer = strimmer { $place }
    .stuck = stuck { $threat }
    .wreck = wreck { $place }
    .rock = rock { $place }
    .mud = mud { $place }
    .molehill = molehill { $place }
    .gnome = gnome { $place }
# A mower that will enter a duel's lawn in one or two steps
spoken-arrival =
    .hedge = in { $steps }, from the hedge, { $place }
    .yours = in { $steps }, sent by you, { $place }
    .theirs = in { $steps }, sent at you, { $place }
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

## Leaderboards and stats

leaderboard =
    .own = Your rank, { $who }: **#{ $rank }** · { $standing }

## Ways of saying no. Each says what to do instead.

refusal =
    .gone = That game is no longer here: it was erased, or composted after { $days } days without a press. Start another with `/tuft play`.
    .confined = In this server Last Tuft is played in { $channels }. There, `/tuft resume` brings back a game of yours.
    .throttled = That is over { $limit } new games, hints, reviews and replays in a minute. Try again in { $seconds ->
        [one] { $seconds } second
       *[other] { $seconds } seconds
    }. Moves are never limited.
    .queue-full = There is a queue at the shed for hints, reviews and replays. Try again in a few seconds.
    .outdated = I do not know that button or command. Type `/tuft` to see what there is, or `/tuft resume` to get your game back.
    .admins-only = That is for members with the **Manage Server** permission, in their server. Ask one of them.
    .no-company = That needs a channel in which others can see my messages. Here only you can: ask in a server or a group that allows apps.
    .barred = An admin has barred you from this server's competitions. You can still play on your own, unranked.
option =
    .integer = `{ $name }` must be a whole number from { $min } to { $max }. Change it and try again.
    .choice = `{ $name }` must be one of { $choices }. Change it and try again.
    .text = `{ $name }` must be at most { $max } characters. Shorten it and try again.
    .member = `{ $name }` must be a member. Pick one from the list.
    .channel = `{ $name }` must be a channel. Pick one from the list.
    .flag = `{ $name }` must be True or False. Pick one from the list.
    .role = `{ $name }` must be a role. Pick one from the list.
    .file = `{ $name }` must be a file. Attach one, and try again.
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

export =
    .refused = I cannot attach the file here. Give me **Attach Files**, or ask in another channel.

## Erasing and moderation

admin =
    .flowers-return = Flowers belong to a member, though, and return when they next visit the gardens here.
