# The colours balance, yet there is no tour. Take out the four middle squares and the rest falls
# into six parts, which four squares cannot string together.
name: 4x4
kind: tour
board: 4x4
expect: {status: impossible, count: 0} # OEIS A079137
