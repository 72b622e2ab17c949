tuft-help = How to stay unmown, and what to play now

help =
    .rules = **You are Tuft**, the last grass standing. Each turn, every mower drives straight at you. Those that hit each other, a wreck or a rock are scrap. **Wreck them all**, and keep off the striped squares.
    .buttons = ⏳ **waits** a turn. **Play on** makes the moves that need no thought.
    .teleport = **Teleport** lands anywhere, even under a mower: its button shows the risk.
    .par = Puzzles have no teleport, and a **par**: the fewest turns that can win.
    .tools = Step into a wreck to **push** it. **Strimmers** step twice. The **Sprinkler** destroys the mowers beside you, once a level. **Take root** waits to the end, mown or not, for double points and a **Safe** teleport for every { $kills } mowers.
    .points = A mower is worth { $mower }, a strimmer { $strimmer }, and a level { $level } times its number.
    .more = Type `/tuft` for the daily, duels, challenges and the rest. `theme` has one for screen readers. I keep your id, name, games and results until you use `forget-me`.
    .fatal-on = A **red arrow** can be pressed, and loses the game.
    .fatal-off = A fatal step is switched off in this mode, though not in Classic.
    .wrecks = **Wrecks are fatal** to Tuft too. Some modes, such as the gardens and the campaign, let you push them.
    .privacy = Privacy policy
    .support = Report a problem
button =
    .rules = Rules
