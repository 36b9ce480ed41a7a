name: Magic squares
kind: model
let:
  n: 4
  N: 1..n
  total: n * (n*n + 1) / 2
vars:
  x[N, N]: 1..n*n
rules:
  - distinct(x)
  - for i in N: sum(x[i, N]) == total and sum(x[N, i]) == total
  - sum(x[i, i] for i in N) == total
  - sum(x[i, n+1-i] for i in N) == total
expect: {count: 7040}  # Frénicle's 880, each turned and reflected
