## Commands. Discord allows a description 100 characters.

tuft-workshop = Make a level of your own, and publish it to this server
tuft-levels = Browse and play the levels that members have made
    .name = Part of a level's name
tuft-admin-workshop = Review, export or import members' levels, or say who may publish them
    .mode = Whether levels are listed at once, after your approval, or not made at all
    .bar = A member who may no longer publish
    .unbar = A member who may again
    .import = A file of levels that was exported from a server
choice =
    .open = open
    .approval = approval first
    .off = off

## Buttons. Three must fit side by side on a phone.

button =
    .size = Size
    .clear = Clear
    .type = Type it
    .test = Test
    .publish = Publish
    .editor = Editor
    .level = About
    .levels = Levels
    .make-level = Make one
    .like = Like
    .unlike = Unlike
    .post-level = Post it
    .report = Report
    .approve = Approve
    .remove-level = Remove
    .export = Export
    .yes = Yes

## The editor. `grid`, `grid-key` and `level-name` may have 45 characters. `difficulty` and `pieces` are drawn.

workshop =
    .name = Workshop
    .test = Your test
    .column = Column { $column }
    .row = Pick a square to put it there
    .pieces = Pieces: { $count }
    .difficulty = difficulty { $difficulty }
    .grid = Type a grid, or paste a board code
    .grid-key = @ Tuft, m mower, r rock, . lawn
    .level-name = Your level's name
    .remixed = This board is your draft now. Undo brings back the one before.
    .cropped = A level is { $side }×{ $side } at most, so this is the part around Tuft. Undo brings back your draft.
    .published = Published. Your workshop has a fresh lawn.
# What is put on a square, or is there
brush =
    .mower = Mower
    .rock = Rock
    .tuft = Tuft
    .wreck = Wreck
    .strimmer = Strimmer
    .mud = Mud
    .molehill = Molehill
    .gnome = Gnome
    .lawn = Eraser
    .empty = empty
# Drawn, on two lines of about 50 characters. `test` and `publish` follow `win` or `undecided`.
verdict =
    .first = Pick a piece, a column, and then a square. Start with a mower.
    .no-mower = It needs a mower.
    .molehills = A molehill needs a second one.
    .none = It cannot be won. Move or add something.
    .undecided = The solver could not decide.
    .win = It can be won: par { $par }
    .test = Win it once to publish it.
    .publish = You have won it, so you can publish it.
    .live = No verdict: it plays like a board that is being played for a result.
    .busy = The solver is busy. Pick a column to ask again.
tip =
    .test = Win your level once, and you can publish it.
    .tested = It works. Now you can publish it.
    .too-long = A level must be won within { $turns } turns. Try a shorter way.
grid-fault =
    .character = Row { $row } has { $character }, which stands for nothing.
    .zero = Row { $row } has a number that starts with 0. For a molehill, write `o`.
    .width = Row { $row } is { $width } wide, and a level needs { $min } to { $max }.
    .uneven = Row { $row } is { $width } wide, and should be { $expected } like the others.
    .height = The grid is { $height } high, and a level needs { $min } to { $max }.
    .second-tuft = Row { $row } has a second Tuft. Keep one `@`.
    .molehills = Row { $row } has a molehill with no partner. A level has two, or none.
    .no-tuft = The grid has no Tuft. Put an `@` in it.
    .no-mower = The grid has no mower. Put an `m` in it.
    .kept = Your text is kept for another try.

## The catalogue

level-list =
    .new = New
    .liked = Liked
    .hard = Hard
    .unbeaten = Unbeaten
    .mine = Mine
    .pending = To approve
    .reported = Reported
shared-level =
    .by = By { $who }
    .imported = Imported
    .counts = played { $plays } · won { $wins } · liked { $likes }
    .first = First on par: { $who }
    .beaten-by = Latest to beat it: { $list }
    .author = Its author is { $who }. `/tuft-admin workshop` can bar them.
    .pending = It is listed once an admin has approved it.
    .reports = Reports: { $reports }. Approve clears them.
    .none = No level is here yet.
    .pick = Pick a level
    .challenge = Pick up to { $most } levels. The channel then has { $minutes } minutes for them, with one try each.
    .ask-report = Report **{ $name }** to this server's admins? They are not told who did.
    .reported = Thank you. The admins will find it among the reported levels.
    .ask-remove = Remove **{ $name }** for everyone? This cannot be undone.
    .removed = This level has been removed.
offer =
    .workshop = **The workshop:** make a level of your own.
    .levels = **Levels** that members have made: { $count }.
no-level =
    .off = The admins have closed the workshop in this server. `/tuft puzzle` is always open.
    .servers-only = Levels are published to a server, and found there. Use this in a server that has the bot.
    .gone = That level is no longer listed. Find another with `/tuft levels`.
    .unwon = Win your level once with **Test**, as it now stands, and then publish it.
    .name = A level needs a name that can be seen, of { $nameLength } characters at most. Press Publish again.
    .barred = An admin has barred you from publishing here. You can still make and play levels.
    .too-many = You have { $aMember } levels here, which is the most. Remove one first, under Mine in `/tuft levels`.
    .full = This server has { $aServer } levels, which is the most. Ask an admin to remove some.
    .twin = This server has that very board already. Change something, and test it again.
    .live = That level is being played for a result just now. Try again when that is over.
    .overflow = That would make over { $aServer } levels, so nothing was imported. Take some lines out of the file.

## For admins

workshop-admin =
    .counts = levels: { $levels } · to approve: { $pending } · reported: { $reported }
    .barred = May not publish: { $list }
    .imported = Levels imported: { $added }. Here already: { $known }.
    .exported = Levels: { $levels }. The file names no member. Import it with `/tuft-admin workshop`.
file-fault =
    .size = That file is over { $megabytes } MB. Attach one that was exported here, or split it.
    .columns = Line { $line } must name the columns `name`, `board` and `win`.
    .csv = Line { $line } is not CSV like the rest. Check its quotes and commas.
    .name = Line { $line } needs a `name` of 1 to { $nameLength } characters.
    .encoding = Line { $line } has letters that I cannot read. Save the file as CSV in UTF-8.
    .board = Line { $line } has a `board` that is no board code of up to { $side }×{ $side }.
    .win = Line { $line } has a `win` that does not win its board within { $turns } turns.
    .difficulty = Line { $line } has a `difficulty` that is no whole number under 1000.
    .nothing = Nothing was imported.
