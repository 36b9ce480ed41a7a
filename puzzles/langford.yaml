name: Langford pairs
description: Put two of each number k in a row, with k others between them.
kind: model
let: {n: 7, K: 1..n}
vars:
  first[K]: 1..2*n  # the place of the first k
rules:
  - for k in K: first[k] + k + 1 <= 2*n
  - distinct(first, [first[k] + k + 1 for k in K])
expect: {count: 52}  # OEIS A014552, each forwards and backwards
