tuft-guestbook = Sign the guestbook
    .like = A name that has signed
tuft-sign = Sign at once
tuft-admin-guests = Find a guest
    .name = Their name
