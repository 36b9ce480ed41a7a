# A board can be drawn: `.` is a square and `#` is a hole. Keep the `|`, or YAML will take the
# holes for comments.
name: The diamond
kind: tour
closed: true
board: |
  ##..##
  #....#
  ......
  ......
  #....#
  ##..##
expect: {status: solved, count: 5416} # by a separate exhaustive search
