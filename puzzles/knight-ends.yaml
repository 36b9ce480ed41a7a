# Both ends are fixed. Sizes give rows first, and a1 is at the bottom left.
name: Corner to corner
kind: tour
board: 5x6
start: a1
end: f5
expect: {status: solved, count: 1064} # by a separate exhaustive search
