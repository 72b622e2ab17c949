## Commands. Discord allows a description 100 characters.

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
tuft-admin-reset-leaderboard = Empty one mode's leaderboard, for every period
    .mode = Which leaderboard
tuft-admin-erase-server = Erase all that Last Tuft keeps about this server

## Buttons. Three must fit side by side on a phone.

button =
    .anywhere = Allow every channel
    .remove = Remove them
    .reset = Reset it
    .bar = Bar them

## Erasing and moderation

admin =
    .anywhere = Games can be played in every channel. To fence them in, use `/tuft-admin channels add`.
    .confined = Games can be played only in { $channels }, and in threads there.
    .full = The list is full: remove one before you add another.
    .no-game-here = No game holds this channel. To end a parked or private one, name its `member`.
    .no-game-of = { $who } has no unfinished game here.
    .remove-question = Remove all of { $who }'s results in this server? This cannot be undone.
    .no-results = { $who } has no results here, so nothing was removed.
    .removed = { $who }'s results are removed.
    .reset-question = Reset this server's { $mode } leaderboard, for every period? This cannot be undone.
    .reset = The { $mode } leaderboard is reset.
    .erase-question = Erase all of this server's games, results and settings? This cannot be undone.
    .erased = This server's games, results and settings are erased. Nobody can see them now, and the last stored traces go in the next few minutes.
    .seasons-stay = Seasons keep their tables.
    .bar-question = Bar { $who } from this server's leaderboards, challenges and duels? Their results are hidden until you use `/tuft-admin unbar`, and ranked games under way go on unranked.
    .barred = { $who } is barred.
    .bars-full = A server can bar { $most } members at most. Lift a bar with `/tuft-admin unbar` first.
    .unbarred = { $who } may compete again, and their earlier results are back.
    .not-barred = { $who } is not barred, so nothing has changed.
