# Far too large to search, so `divide` builds it from blocks. Every step is still checked.
# `--format csv -o tour.csv` writes them all.
name: Half a million squares
kind: tour
board: 501x1000
closed: true
expect: {status: solved} # Schwenk's theorem
