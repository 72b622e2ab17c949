## Commands. Discord allows a description 100 characters.

tuft-tournament = See where you stand in this server's tournament, and open your match
tuft-admin-tournament = Hold a tournament of duels in this channel. It runs itself
    .name = What it is called
    .format = A knockout, unless you say
    .start = Such as 20:00, 8pm or "in 45m" (in 30 minutes, unless you say)
    .clock = The time for each step (30 seconds, or in a league 2 minutes, unless you say)
    .weekly = Hold it again every week
choice =
    .tournament = tournament
    .knockout = knockout
    .swiss = swiss
    .league = league

## Names

mode =
    .tournament = Tournaments
# As Discord's own settings name them
permission =
    .ViewChannel = View Channel
    .SendMessages = Send Messages
    .AttachFiles = Attach Files
    .CreatePublicThreads = Create Public Threads
    .SendMessagesInThreads = Send Messages in Threads
    .ReadMessageHistory = Read Message History

## Buttons. Three must fit side by side on a phone.

button =
    .join = Join
    .check-in = Check in
    .leave = Leave
    .ready = Ready
    .my-match = My match
    .manage = Manage
    .csv = CSV
    .sure = Yes, do it
tournament-order =
    .start = Start now
    .pause = Pause
    .resume = Resume
    .cancel = Call it off
    .remove = Remove player
    .award = Overturn a result

## Tournaments. A round here is a round of matches. Those down to `tiebreak` are drawn too, so they are short and take no Markdown.

tournament =
    .knockout = Knockout
    .swiss = Swiss
    .league = League
    .round = Round { $round } of { $rounds }
    .third = For third
    .points = Points
    .tiebreak = Tie-break
    .semi-final = Semi-final
    .final = Final
    .table = Table { $table }
    .clock = { $clock } a step
    .weekly = every week
    .about-knockout = Duels, until one tuft is left standing.
    .about-swiss = Duels against those on your score. Nobody goes home early.
    .about-league = A duel against everyone, each round within its days, whenever you both like.
    .check-in-opens = Check-in opens { $minutes } minutes before.
    .consent = If you join, I ping you for your check-in and your matches, and nothing else.
    .entrants = **Players, { $count } of { $max }:** { $list }
    .players = Players in all: { $players }
    .legend-swiss = Points · opponents' points, which break a tie
    .legend-league = Points · beaten opponents' points, which break a tie
    .out = out
    .watch = open
    .unwon = Nobody won it.
    .paused = Paused. No new match is called, and nobody can be late, until an admin resumes it.
    .muted = I may not post here, so I cannot call matches. Look for yours with `/tuft tournament`.
    .lacks = It will run, but better with { $permissions } here. [This link]({ $link }) grants them, unless the channel overrides that. Without threads, matches are played in the channel.
    .cannot-hold = To hold a tournament here I need { $permissions }. [This link]({ $link }) grants them, unless the channel overrides that. Then ask again.
    .manage = It runs itself. To remove a player, or to overturn a result in their favour, pick them.
    .pick = Pick a player
    .not-entered = { $who } is not in this tournament. Pick someone who is.
    .awardable = **{ $who }** can be given one of these matches instead.
    .none-awardable = **{ $who }** has lost no match that can still be overturned.
tournament-stage =
    .sign-up = It starts { $time }.
    .check-in = **Check in now**, or it starts without you { $time }.
    .cancelled = It has been called off.
    .too-few = It has been called off: it needed { $min } players.
# For one member, under the picture
tournament-you =
    .outside = You are not in this tournament.
    .joined = ✅ You are in. I will ping you when you are needed.
    .check-in = **You have not checked in yet.**
    .checked-in = ✅ You are checked in. I will ping you for your match.
    .called = **Your match is called.** It begins when you have both pressed Ready.
    .playing = **Your match is on.**
    .waiting = Matches won: { $wins }. If you have another, I will ping you.
    .knocked-out = You are knocked out. Matches won: { $wins }.
    .out = You are out: you left, were removed, or missed two matches.
    .finished = It is over. Matches won: { $wins }.
match-call =
    .night = Both press **Ready** to begin. Whoever has not gives a walkover { $time }.
    .league = Press **Ready** when you can play: it begins once you both are. The round ends { $time }, and if only one has ever been ready, they win.
    .ready = ready
    .lapses = has come; Ready lapses { $time }
    .void = This call no longer stands.
# After the names of a match
match-result =
    .resigned = resigned
    .forfeited = out of time
    .walkover = walkover
    .bye = bye
    .absent = neither came
    .unplayed = not played
    .awarded = an admin's decision
tournament-ask =
    .withdraw = Leave this tournament? You can join again until it starts.
    .leave = Leave this tournament? You resign any match that is on, and lose those to come.
    .start = Start now, with everyone who has joined, checked in or not?
    .pause = Pause it? Matches that are on are played out, and no new one is called.
    .cancel = Call it off, with no podium and no points? A weekly one stops. This cannot be undone.
    .remove = Remove { $who }? A match of theirs that is on is called off, and their opponents get walkovers.
    .award = Give this match to { $who }? What follows from it is paired again. Duel ratings stay as they were played.
tournament-done =
    .start = It has started.
    .pause = It is paused.
    .resume = It goes on, and open matches are called again.
    .cancel = It is called off.
    .remove = They are removed.
    .award = The result is overturned.
no-tournament =
    .none = There is no tournament here yet. In a server, an admin holds one with `/tuft-admin tournament`.
    .gone = That tournament is no longer here: it was erased, or composted after { $days } days. See what is on with `/tuft tournament`.
    .closed = You can no longer join this one. See what else is on with `/tuft tournament`.
    .full = This tournament is full, with { $max } players. Try again if someone leaves.
    .not-yours = That match is not yours. Find your own with `/tuft tournament`.
    .elsewhere = Your match is played in { $channel }. Use `/tuft tournament` there.
    .finished = That tournament is over already.
    .depends = That result can no longer be overturned: a match that depends on it has begun.
    .too-few = It needs { $min } players to start. Wait for more to join.
    .too-many = A server can have { $atOnce } tournaments planned or running. Call one off first, under Manage.
    .name = A tournament needs a `name` that can be seen. Type one, and try again.
    .too-soon = Members need a moment to join. Give a later `start`, such as `in 5m`; Manage can start it early.
    .weekly-league = A league takes weeks, so `weekly` does not go with it. Leave `weekly` out.
offer =
    .tournament-soon = **{ $name }** starts { $time }.
    .tournament-on = **{ $name }** is on.
