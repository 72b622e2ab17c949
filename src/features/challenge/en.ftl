## Commands. Discord allows a description 100 characters.

tuft-challenge = Challenge this channel: the same hidden lawns for everyone, one try each
    .boards = How many, from 1 to 5 (3 unless you say)
    .minutes = How long it runs (10 unless you say)
    .name = What it is called
    .start = When it opens, such as 20:00, 8pm or "in 30m" (now, unless you say)

choice =
    .challenge = challenge

## Names

mode =
    .challenge = Challenges

## Buttons. Three must fit side by side on a phone.

button =
    .post-challenge = Post the challenge
    .standings = Standings
    .next-board = Next board
    .end-challenge = End the challenge

## The text above a board. Each message should fit one line of a phone: about 40 characters.

title =
    .board = Board { $number } of { $of }
cost =
    .board = It loses this board.
footer =
    .challenge = One try · ends { $time }

## Below that, two lines of about 50 characters each

tip =
    .challenge = Board { $number } of { $of }, and one try. Wreck them all, with no teleport. Fewer turns rank higher.
    .last-board = That was your last board. Standings shows how you did.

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
    .opens = It opens { $time }.
    .ties = Ranked by boards won, then fewer turns. Time taken breaks a tie.
    .unwon = Nobody won a board.
    .booked = This channel has a challenge booked, and holds one at a time. Start yours in another channel or a thread.

## Leaderboards and stats

# What the figures of a row are, in their order
legend =
    .challenge = Boards won/played · turns · time
standing =
    .challenge = **{ $won } of { $played } won** · { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }

## Erasing and moderation

admin =
    .challenge-question = End this channel's challenge now, with its standings as they are?
    .challenge-ended = The challenge is over.
refusal =
    .not-open = This challenge opens { $time }. Press Play again then.
