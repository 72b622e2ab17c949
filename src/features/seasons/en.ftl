## Commands. Discord allows a description 100 characters.

tuft-admin-settings = See what is switched on in this server, and what has stopped working
tuft-admin-season = Start a named season, with leaderboards of its own
    .name = What it is called
    .start = Its first day, as year-month-day (today, unless you say)
    .end = Its last day, as year-month-day (after four weeks, unless you say)
    .modes = Such as "classic, daily" (all that have seasons, unless you say)
tuft-admin-posts = Pick a channel for the daily's announcement, and for weekly and season podiums
    .channel = Where I may post unasked
    .what = Everything, unless you say
tuft-admin-champion = Pick a role for the winner of each mode, every week or season
    .role = A role with no powers, below my own
    .of = Each week, unless you say
choice =
    .everything = everything
    .announcements = announcements
    .podiums = podiums

## Buttons. Three must fit side by side on a phone.

button =
    .stop-posts = Stop the posts
    .stop-champion = Take the role back
    .end-season = End the season
    .end-season-sure = Yes, end it
    .stop-posts-sure = Yes, stop them
    .stop-champion-sure = Yes, take it back
    .cancel-season = Call the season off

## Leaderboards and stats

leaderboard =
    .more = …and { $count } more

## Scheduled posts, and a server's settings

post =
    .daily = A fresh lawn is ready. You have { $tries } tries.
    .yesterday = { $solvers ->
        [one] { $solvers } member solved yesterday's:
       *[other] { $solvers } members solved yesterday's:
    }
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
    .no-roles = Discord would not tell me about this server's roles just now, so I changed nothing. Try again in a moment.
    .cannot-post = I cannot post in { $channel }. Give me **View Channel** and **Send Messages** there, and ask again.
    .manage-roles = To have me give a role, you need **Manage Roles** yourself. Ask someone who has it.
    .not-plain = { $role } cannot be a prize: it has moderators' powers, or is not one that can be given. Make a plain role, and pick that.
    .cannot-grant = I cannot give { $role }. In the server's Roles, give mine **Manage Roles** and drag it above that one. Then ask again.
    .cannot-take = I may not take { $role } from anyone, so do that yourself if someone still has it.
    .above-you = { $role } is not below your own highest role, so you cannot have me give it. Pick a lower one.
    .closed-thread = { $channel } is a private or locked thread, so not everyone could see or use a post there. Pick a channel or an open thread.
    .no-bot = Only my commands were added to this server, and not I myself, so I can neither post nor give a role. Add me with [this link]({ $link }), and ask again.
season-fault =
    .name = A season needs a `name` that can be seen. Type one, and try again.
    .date = That is no date that I know. Write it as year-month-day, such as `{ $today }`.
    .modes = `modes` is a list from: { $modes }. Change it and try again.
    .one-at-a-time = There is a season running or planned already. End it first, in `/tuft-admin settings`.
    .in-the-past = A season cannot start in the past. Today is `{ $today }`.
    .backwards = That season ends before it starts. Change `end`, and try again.
    .too-long = A season must end within { $days } days of today. Change its dates, and try again.
    .taken = An earlier season has that `name`. Choose another, such as one with the year in it.

## Erasing and moderation

admin =
    .season-question = End the season now? Its standings become final, or if it has not begun, it is called off. This cannot be undone.
    .saved = ✅ Saved. This is how the server is set up now.
    .stop-posts = Stop the posts? What would have been posted meanwhile is not made up later.
    .stop-champion = Take the role from those who hold it, and stop passing it on?
    .season-cancelled = The season is called off.
