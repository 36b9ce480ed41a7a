name: Three colours for the Petersen graph
kind: model
let: {colours: 3}
vars:
  outer[0..4]: 1..colours
  inner[0..4]: 1..colours
rules:
  - for i in 0..4:
      - outer[i] != outer[(i + 1) % 5]
      - inner[i] != inner[(i + 2) % 5]
      - outer[i] != inner[i]
expect: {count: 120}  # its chromatic polynomial at 3
