## Commands. Discord allows a description 100 characters.

tuft-admin-time-zone = Pick the time zone in which typed start times are read
    .zone = A city, such as Berlin or America/New_York

## Typed times. What is in backticks is typed, and stays English.

time-zone =
    .name = Time zone for typed times
    .saved = ✅ Typed times are now read in { $zone }. The daily and the weeks begin when they did.
    .unknown = I do not know that time zone. Type a large city near you, such as `Berlin`, and pick from the list.
    .echo = It starts { $time }. Typed times are read in { $zone }; an admin changes that with `/tuft-admin time-zone`.
start-fault =
    .unknown = That is no time that I know. Write `start` as `20:00`, `8pm`, `in 30m` or `{ $example }`.
    .am-or-pm = That could be morning or evening. Write it as `8pm`, `20:00` or `08:00`.
    .year-first = That date could be day first or month first. Put the year first, as in `{ $example }`.
    .no-time = That day needs a time too, as in `{ $example }`.
    .clocks-change = The clocks change then in { $zone }, so that time comes twice or not at all. Choose another.
    .past = That was { $time }, since typed times are read in { $zone }. For a later day, write `tomorrow 20:00`.
    .too-far = That is over { $days } days off. Choose an earlier `start`.
