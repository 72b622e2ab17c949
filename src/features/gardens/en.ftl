## Commands. Discord allows a description 100 characters.

tuft-gardens = Five short lessons and forty set puzzles, played in private

## Buttons. Three must fit side by side on a phone.

button =
    .undo = Undo
    .restart = Restart
    .map = Map
    .play-level = Play: { $level }
    .garden-before = ‹ { $garden }
    .garden-after = { $garden } ›
    .play-classic = Play Classic

## The text above a board. Each message should fit one line of a phone: about 40 characters.

news =
    .opened = { $garden } is open!
footer =
    .level = Undo and Restart are free

## Below that, two lines of about 50 characters each

# A lesson's idea, once the first step is made. It must stay true wherever Tuft stands.
idea =
    .lessons-1 = Each mower steps straight at you. Stand where both will want the same square, and they crash.
    .lessons-2 = Mowers drive straight at you, rock or no rock. Keep the rock between you and the mower.
    .lessons-3 = Put the rock in the mower's way. A fatal step is switched off here, but in Classic it is not.
    .lessons-4 = Wrecks stop mowers too. Keep a wreck between you and a mower.
    .lessons-5 = Keep the wreck between you and a mower. Only the gardens and the campaign let you push one.
tip =
    .astray = There is no win from here. Undo is free.
    .undo = Every step from here is mown. Undo is free.
    .flowers = { $flowers ->
        [3] Three flowers: that is par.
        [2] Two flowers. Win in { $par } for all three.
       *[1] One flower. Win in { $par } for all three.
    }
    .lessons-1 = You are the grass. When you step, the mowers step at you. Go down: make both want one square.
    .lessons-2 = Mowers drive straight at you, rock or no rock. Stay behind it: press the hourglass to wait.
    .lessons-3 = Stripes mean mown. Their arrows are off here, but not in Classic. Run round the rock, to its right.
    .lessons-4 = A crash leaves a wreck, and wrecks stop mowers too. Make one, then hide behind it.
    .lessons-5 = Push the wreck onto the mower behind it, then hide. In Classic a wreck will not move, and is fatal.
    .to-classic = Ready for Classic? There, fatal arrows are red and they work, and a wreck is fatal too.

## The gardens

garden =
    .lessons = Lessons
    .lawn = Front Lawn
    .bog = Bog
    .meadow = Mole Meadow
    .corner = Gnome Corner
map =
    .flowers = { $flowers } of { $most } flowers
    .locked = Win { $wins } in { $garden } to open it.
    .scoring = 🌼 any win · 🌼🌼 within { $near } turns of par · 🌼🌼🌼 on par, the fewest turns that can win
    .done = Every flower is yours. The mowers have been sent back to the shop.
level =
    .lessons-1 = Two Into One
    .lessons-2 = Sit Tight
    .lessons-3 = Mind Your Step
    .lessons-4 = Scrap Value
    .lessons-5 = A Good Shove
    .lawn-1 = Flying Start
    .lawn-2 = Elbow Room
    .lawn-3 = Tight Corner
    .lawn-4 = The Wheelbarrow
    .lawn-5 = Rockery
    .lawn-6 = Keep Off the Grass
    .lawn-7 = Heavy Lifting
    .lawn-8 = Three-Point Turn
    .lawn-9 = Bank Holiday
    .lawn-10 = Best Kept Village
    .bog-1 = Wet Feet
    .bog-2 = Soft Going
    .bog-3 = Wellies
    .bog-4 = Wheelspin
    .bog-5 = After the Rain
    .bog-6 = Puddle Duck
    .bog-7 = Slow Lane
    .bog-8 = Squelch
    .bog-9 = Poor Drainage
    .bog-10 = Mud in Your Eye
    .meadow-1 = Ground Floor
    .meadow-2 = Now You See It
    .meadow-3 = Back Door
    .meadow-4 = Trapdoor
    .meadow-5 = Peekaboo
    .meadow-6 = Return Ticket
    .meadow-7 = The Underground
    .meadow-8 = Pop-Up
    .meadow-9 = Tunnel Vision
    .meadow-10 = Mountain of a Molehill
    .corner-1 = Take One for the Lawn
    .corner-2 = Decoy
    .corner-3 = Gone Fishing
    .corner-4 = Pointy Hat
    .corner-5 = Plaster Cast
    .corner-6 = Stand-In
    .corner-7 = Gnome Guard
    .corner-8 = Collateral
    .corner-9 = Garden Party
    .corner-10 = No Place Like Gnome

## Leaderboards and stats

# What the figures of a row are, in their order
legend =
    .flowers = Flowers · levels
standing =
    .flowers = **{ $flowers ->
        [one] { $flowers } flower
       *[other] { $flowers } flowers
    }** · { $levels ->
        [one] { $levels } level
       *[other] { $levels } levels
    }
offer =
    .lesson = **Your next lesson** takes a minute: { $level }.
    .level = **Your next garden level:** { $level }.
