## Commands. Discord allows a description 100 characters.

tuft-theme = Choose how your lawn looks, or have it told for a screen reader
tuft-language = Choose the language of your boards and private messages
tuft-forget-me = Erase all that Last Tuft keeps about you, in every server
tuft-admin-language = Choose the language of the messages that everyone here shares

## Names

theme =
    .illustrated = Illustrated
    .pegs = Pegs
    .contrast = Contrast
    .text = Text (screen reader)

## Help and themes

theme-chosen =
    .illustrated = Your theme is **Illustrated**: the garden in full bloom.
    .pegs = Your theme is **Pegs**: plain green, black, red and yellow.
    .contrast = Your theme is **Contrast**: readable with any colour blindness, and in greyscale.
    .when = All your boards change at their next press.
    .text = Your theme is **Text**: no pictures, and everything is told from where Tuft stands.
language =
    .own = Your boards and private messages are in the language chosen here.
    .shared = Leaderboards, duels, challenges and posts here are in the language chosen here. A member's own boards follow the member.
    .own-default = Same as my Discord
    .shared-default = Same as the server
    .menu = Language
    .credit = The translations were written by a model, and no native speaker has reviewed them.

## Erasing and moderation

forget =
    .question = Erase your games, results, streaks, name and choices, in every server and in DMs? This cannot be undone.
    .done = You are forgotten. Only what keeps play fair stays: counts of your tries, runs and duels, for eight days at most, and any bar by a server's admins.
