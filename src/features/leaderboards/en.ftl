## Commands. Discord allows a description 100 characters.

tuft-leaderboard = This server's finest grass
    .mode = Classic, unless you say
    .period = This week unless you say; for the daily, today
    .by = For classic and quarry: by rating, unless you say
tuft-stats = A record in each mode, with streaks and ranks
    .member = Yours, unless you name someone
tuft-admin-export = Download a leaderboard for a spreadsheet
    .mode = Classic, unless you say
    .period = This week unless you say; for the daily, today
    .season = The name of an earlier season
choice =
    .rating = rating
    .wins = wins

## Names

period =
    .today = Today
    .week = This week
    .all = All time
    .yesterday = Yesterday
    .last-week = Last week

## Buttons. Three must fit side by side on a phone.

button =
    .previous = Previous
    .next = Next
    .by-wins = By wins
    .by-rating = By rating
    .find-opponent = Find an opponent

## Leaderboards and stats

leaderboard =
    .empty = Nobody is on it yet. Press Play, and first place is yours.
    .absent = { $who }, you are not on it yet.
    .page = Page { $page } of { $pages }
    .no-period = { $mode } has no leaderboard for that period. Choose one of: { $periods }.
    .servers-only = Leaderboards belong to servers that have added me, so ask in one. Here, `/tuft stats` shows your own record.
    .was-empty = Nobody was on it.
    .rating = A rating grows with your share of wins, and with the games that prove it.
    .unrated = In order of wins, while ratings are being worked out.
    .no-season = There is no such season here with a { $mode } table. An admin starts one with `/tuft-admin season`.
    .too-old = A week's table is kept for { $days } days. Use `/tuft leaderboard` for a later one.
    .barred = { $who }, an admin has barred you from this leaderboard.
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
    .only-yours = Here I show only your own record. Ask in a server that has added me.

## Scheduled posts, and a server's settings

post =
    .week = The week of { $date }
export =
    .done = **{ $mode }** · members: { $rows }
    .empty = Nobody is on that leaderboard, so there is nothing to export. Try another `mode` or `period`.
legend =
    .honours = Points · gold–silver–bronze · played
standing =
    .honours = **Points: { $points }** · 🥇 { $golds } 🥈 { $silvers } 🥉 { $bronzes } · played: { $events }
