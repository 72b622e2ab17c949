## Commands. Discord allows a description 100 characters.

tuft-admin-check = Test that my messages, pictures, posts and role work here

## Buttons. Three must fit side by side on a phone.

button =
    .go-on = Go on

## The report

# `/tuft-admin check`. A line is one of the first six, followed by how it went.
check =
    .reply = A reply with a picture
    .update = An update with a picture
    .edit = A deferred edit with a picture
    .follow-up = A private follow-up with a picture
    .posts = Permissions for posts
    .role = Permissions for the champion's role
    .pass = pass
    .unset = not set up, so nothing to check
    .no-files = Discord refused the picture ({ $code }). Give me **Attach Files** in this channel.
    .refused = Discord refused it ({ $code }). Check again, and if it stays so, send this to whoever hosts the bot.
    .heading = Checking Last Tuft on Discord
    .go-on = Press Go on for the next step.
    .done = That is all. This holds no secret, and can go in a bug report.
    .picture = If you can see this, pictures work.
