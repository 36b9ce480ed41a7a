# `labels` names the squares. Slide a finger over every digit once, from 1 to 0.
name: The keypad
kind: tour
moves: king
board: |
  ...
  ...
  ...
  #.#
labels: |
  1 2 3
  4 5 6
  7 8 9
  # 0 #
start: "1"
end: "0"
expect: {status: solved, count: 68} # by a separate exhaustive search
