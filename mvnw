#!/bin/sh
# Runs the installed Maven when it is 3.8.7 or later, and otherwise a pinned one that it downloads.
set -e
if mvn -B --version 2>/dev/null | grep -Eq 'Apache Maven (3\.8\.[7-9]|3\.9\.|3\.[1-9][0-9]|[4-9]\.)'; then
  exec mvn "$@"
fi
home=$("${JAVA_HOME:+$JAVA_HOME/bin/}java" "$(dirname "$0")/.mvn/FetchMaven.java")
exec "$home/bin/mvn" "$@"
