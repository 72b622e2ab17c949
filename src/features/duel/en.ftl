## Commands. Discord allows a description 100 characters.

tuft-duel = Duel on one lawn: against a member, whoever accepts, or the bot
    .member = Whom to invite (anyone, unless you say)
    .bot = Play the bot instead, at this strength (unrated)
    .clock = The time for each step (2 minutes, unless you say)
choice =
    .duel = duel
    .easy = easy
    .medium = medium
    .hard = hard
    .expert = expert
    .fast = 30 seconds
    .slow = 2 minutes

## Names

mode =
    .duel = Duels

## Buttons. Three must fit side by side on a phone.

button =
    .accept = Accept
    .decline = Decline
    .withdraw = Withdraw
    .next-round = Next round
    .resign = Resign
    .resign-sure = Yes, resign
    .rematch = Rematch
    .bring = Show my duel
    .duel-bot = Duel the bot
    .event = Tournament

## Below that, two lines of about 50 characters each

# In place of those tips, in the Text theme
by-ear =
    .mowers = Each mower chases the nearer tuft, but mows either. A crash scores for the tuft that was being chased.
    .marks = A new mower is announced { $warning } steps before it enters, and mows whoever stands there.

## Duels

duel =
    .name = Duel
    .easy = Bot (easy)
    .medium = Bot (medium)
    .hard = Bot (hard)
    .forgotten = Someone
    .invites = **{ $host }** invites { $guest } to a duel.
    .invites-anyone = **{ $host }** will duel whoever accepts.
    .pitch = Two tufts, one lawn, secret steps. First to { $rounds } rounds, with { $clock } for each step.
    .rated = Rated
    .unrated = Unrated
    .unpaid = Unrated: these two have had their { $times } rated duels this week
    .expires = expires { $time }
    .round = Round { $round }, first to { $rounds }
    .round-to = Round { $round } to { $who }
    .round-drawn = Round { $round } is drawn
    .chosen = chosen
    .choosing = choosing…
    .resign = Resign this duel?
    .over = The duel is over.
    .rounds = { $rounds ->
        [one] { $rounds } round won
       *[other] { $rounds } rounds won
    }
    .resign-free = Not both of you have moved yet, so it is not rated.
    .expert = Bot (expert)
    .clock = Time is up { $time }
    .next-round = The next round begins { $time }
    .against = Against: { $list }
# Those without a host are both written and drawn, so they take no Markdown
duel-ending =
    .played = { $winner } wins the duel!
    .resigned = { $loser } resigned. { $winner } wins!
    .forfeited = { $loser } ran out of time. { $winner } wins!
    .drawn = The duel is a draw.
    .abandoned = The duel was called off: it could not go on.
    .declined = { $host }'s invitation to a duel was declined.
    .withdrawn = { $host } has withdrawn an invitation to a duel.
    .expired = { $host }'s invitation to a duel has expired.
    .idle = Neither chose a step in time, so the duel is called off.
    .interrupted = I was away too long, so the duel is called off.
    .unseen = The board was deleted, so the duel is called off.
    .stopped = An admin has called the duel off.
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
    .both-mown = Both are mown.
    .both-lasted = Both have lasted.
    .quicker = Rounds and crashes are level, so less time used decides.
    .wrecked = { $who } wrecked { $wrecked }.
    .sent = { $who } wrecked { $wrecked } and sent { $sent }.
    .hedge = The hedge opens!
    .next = On to round { $round }.
# For the player alone, when a step was not taken. One of the first two is followed by one of the last two.
duel-refusal =
    .impossible = You cannot step there: that arrow is lit for your opponent.
    .fatal = You would be mown there, so that step was not taken.
    .choose = You have not chosen yet, so choose another step.
    .stands = Your choice stands ({ $way }), and the duel is waiting for your opponent.
# Under the first lawn of a newcomer. Each must fit one line of a phone: 44 characters.
duel-first =
    .mowers = Lure mowers into each other, and survive.
    .hedge = Every second crash sends one at your rival.
# The first three after the heading are both written and drawn. $played and $better are such as "up-left" and "wait".
duel-review =
    .heading = Where each round was lost
    .round = Round { $round }
    .slip = { $who } lost it at step { $step }, choosing { $played }. The way out: { $better }.
    .no-way = { $who } had no way out in the last { $steps } steps.
    .hindsight = With hindsight: if the other tuft and the hedge had done just as they did.
duel-help =
    .you = You are { $who }. Outlast the other tuft.
    .steps = You both **choose a step in secret** on the same pad, and may change it until both are in. Choose the same square, and neither moves.
    .mowers = Each mower chases the nearer tuft, and **wears its badge**, but mows either. A crash scores for the tuft that was being chased.
    .rounds = A round goes to **the survivor**, or else to more crashes, after { $turns } steps at most. The first to { $toWin } rounds wins. After { $most } rounds, more rounds decide, then crashes, then less time used.
    .clock = Keep a member waiting until the time is up, and you forfeit. Only { $times } duels a week with one opponent are rated.
    .hedge = Wreck { $crashesToSend } mowers, and you **send one** through the hedge at your opponent. From step { $opensAt } the hedge lets in more by itself, faster and faster.
    .marks = A **number** marks where a mower will enter, { $warning } steps ahead. It has the colour of whoever sent it, or the hedge's yellow.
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
    .bot-clock = The bot has all day, so `clock` does not go with it. Leave `clock` out.

## Leaderboards and stats

# What the figures of a row are, in their order
legend =
    .duel = Rating · won–lost–drawn
standing =
    .duel = **Rating { $rating }** · won { $wins }, lost { $losses }, drew { $draws }
offer =
    .own-duel = **Your duel** is waiting for you.
    .open-duel = **{ $host }** is looking for a duel in { $channel }.
    .duel = **A duel:** outlast another tuft.
