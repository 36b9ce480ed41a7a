"""The manual keeps up with --help, which is printed from the tables that the parser reads."""

import re

from support import ROOT, Case


class Manual(Case):
    def test_it_has_every_command_and_option(self):
        manual = (ROOT / "docs/commands.md").read_text(encoding="utf-8")
        helped = self.puzzlekit("--help").out
        commands = re.findall(r"^  (\w+) (?:FILE|PART)", helped, re.M)
        options = re.findall(r"^ +(?:-\w, )?(--[\w-]+)", helped, re.M)
        self.assertIn("solve", commands)
        self.assertIn("--engine", options)
        for word in commands + options:
            self.assertRegex(manual, rf"\| `{word}[ `]")
