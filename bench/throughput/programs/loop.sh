#!/bin/bash
# The usual stress loop: loop.sh CASES GENERATOR REFERENCE PROGRAM...
for ((seed = 1; seed <= $1; ++seed)); do
  /usr/bin/python3 "$2" $seed > in
  "$3" < in > expected
  "${@:4}" < in > got
  diff -w expected got > /dev/null || exit 1
done
