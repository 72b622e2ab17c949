## Commands. Discord allows a description 100 characters.

tuft-daily = Today's puzzle: one lawn for everyone, three tries, in private

## Buttons. Three must fit side by side on a phone.

button =
    .play-daily = Play the daily
    .todays-daily = Today's daily
    .try-again = Try again
    .practice = Practise
    .earlier = Earlier
    .later = Later
    .solution = Show the best line
    .review-mine = Review my try
    .share = Share

## The text above a board. Each message should fit one line of a phone: about 40 characters.

title =
    .try = Try { $attempt } of { $tries }
cost =
    .try = It uses up this try.
footer =
    .next-daily = Next daily { $time }
    .new-daily = A new daily is waiting.
    .spent = No tries are left.

## Below that, two lines of about 50 characters each

tip =
    .daily = Try { $attempt } of { $tries }. Wreck them all, with no teleport. Par is the shortest win there is.
    .past = It can be won in { $par } turns. A past daily is not ranked.
    .tries-left = { $left ->
        [one] One try is left today.
       *[other] { $left } tries are left today.
    }
    .tomorrow = The next daily comes tomorrow.

## Looking back

share =
    .heading = **Last Tuft daily** · { $date } · Par { $par }
    .won = { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }
    .lost = not solved
    .joined = Your result joins the others in this channel's message of shares. If that has been deleted, press Share again.

## Leaderboards and stats

leaderboard =
    .streak = Server streak: { $days ->
        [one] { $days } day
       *[other] { $days } days
    }
# What the figures of a row are, in their order
legend =
    .puzzles = Solved · tries · over par
    .solution = Tries · turns
standing =
    .puzzles = **{ $solved } solved** · { $overPar ->
        [0] on par
       *[other] { $overPar } over par
    } · { $tries ->
        [one] { $tries } try
       *[other] { $tries } tries
    }
    .solution = **{ $tries ->
        [one] { $tries } try
       *[other] { $tries } tries
    }** · { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }
stats =
    .days = Streak { $days ->
        [one] { $days } day
       *[other] { $days } days
    } (best { $best })

## Ways of saying no. Each says what to do instead.

refusal =
    .too-old = Dailies go back only { $days } days. Choose a later one.
    .already-shared = That result is already shared in this channel.
    .out-of-tries = You have used today's { $tries } tries. The next daily comes { $time }.
offer =
    .daily = **Today's daily** is waiting. Tries left: { $left }.
