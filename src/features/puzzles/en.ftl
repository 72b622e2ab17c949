## Commands. Discord allows a description 100 characters.

tuft-puzzle = A rated puzzle at your own strength, in private. There is always another
    .theme = The idea that it turns on (each in turn, unless you say)
    .streak = Start easy, and go on until your first miss
choice =
    .puzzles = puzzles
    .streak = puzzle streak
    .plain = plain
    .pushing = pushing
    .mud = mud
    .molehills = molehills
    .gnomes = gnomes
    .strimmers = strimmers

## Names

mode =
    .puzzles = Puzzles
    .streak = Puzzle streak

## Buttons. Three must fit side by side on a phone.

button =
    .next-puzzle = Next puzzle
    .new-streak = New streak
    .post-puzzle = Post it

## Puzzles. Those down to `no-weakest` are drawn too, so they are short and take no Markdown.

puzzle =
    .within = Win by turn { $turns }.
    .left = Turns left: { $turns }.
    .on-par = Solved on par!
    .near-par = Solved. Par earns more.
    .kept = The step that kept the win: { $way }.
    .rating = Rating { $from } » { $to }.
    .streak-on = Streak: { $solved }.
    .streak-over = The streak ends at { $solved }.
    .cost-rated = It counts as a miss.
    .cost-streak = It ends your streak.
    .curve = Puzzle rating
    .weakest = Weakest theme: { $theme }
    .no-weakest = Too early to tell a weakest theme
    .in-streak = Streak, puzzle { $number }
    .rated = Rated · win by turn { $turns }
    .streak = One miss ends it · win by turn { $turns }
    .practice = Unrated: only a first try counts
    .finish-first = This one was still open, so it comes first. Then ask for your theme again.
    .posted = { $who } thinks that you should try this one. It is unrated, and private.
    .course = Latest tries ({ $count }): from { $from } to { $to }, at best { $best }
    .expired = Your last puzzle lay unfinished until it was composted, so it counts as a miss.
    .help = Any win within { $near } of par solves this one. A step that leaves no such win is a **miss**, and so is a hint. Only a first try moves your rating, and a streak ends at its first miss.
    .too-late = That step left no win by turn { $turns }.
offer =
    .puzzle = **A puzzle** at your rating, { $rating }.

## Leaderboards and stats

# What the figures of a row are, in their order
legend =
    .puzzle-rating = Rating · solved/tried
    .puzzle-streak = Most puzzles in a row
standing =
    .puzzle-rating = **Rating { $rating }** · solved { $solved } of { $tried }
    .puzzle-streak = **Best streak: { $best }**
