## Commands. Discord allows a description 100 characters.

tuft-resume = Bring your unfinished game back, here
