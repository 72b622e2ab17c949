#!/bin/sh
# Docker restarts a failing container at least once a minute, and 1,000 logins in a day make Discord reset the
# token. So a start that follows another within two minutes waits.
if [ $# -eq 0 ]; then
  stamp="${TMPDIR:-/tmp}/last-tuft-started"
  if [ -n "$(find "$stamp" -mmin -2 2>/dev/null)" ]; then
    echo 'The last start was under two minutes ago. Waiting two minutes, to protect the token.' >&2
    sleep 120
  fi
  touch "$stamp"
fi
exec last-tuft "$@"
