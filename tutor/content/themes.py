"""The themes that link lessons, puzzles and the coach's motifs. Their names are stored, so they never change."""

from typing import NamedTuple

from tutor.i18n import _


class Theme(NamedTuple):
    title: str
    idea: str


THEMES = {
    "two-for-one": Theme(_("Two-for-one"), _("Give up one piece to take two.")),
    "three-for-one": Theme(_("Three-for-one"), _("Give up one piece to take three.")),
    "three-for-two": Theme(_("Three-for-two"), _("Give up two pieces to take three.")),
    "shot": Theme(_("Shots"), _("Force a string of jumps that leaves you ahead.")),
    "fork": Theme(_("Fork"), _("Threaten two pieces at once, so that one must fall.")),
    "breeches": Theme(_("Breeches"), _("Step a king between two pieces.")),
    "in-and-out": Theme(_("In-and-out"), _("Make a man jump into your back row, and then out again.")),
    "rebound": Theme(_("Rebound"), _("Jump so that the other side must jump, then jump again for more.")),
    "slip": Theme(_("Slip"), _("Move a backing piece away, to force a jump onto its square.")),
    "squeeze": Theme(_("Squeeze"), _("Threaten a piece so that it has to run.")),
    "pinch": Theme(_("Pinch"), _("Threaten a piece that has nowhere to run.")),
    "block": Theme(_("Block"), _("Leave the other side with pieces but no move.")),
    "back-row": Theme(_("Back row"), _("Guard your own back row, and break through the other.")),
    "opposition": Theme(_("The opposition"), _("Face a piece so that it is the one that has to give way.")),
    "trading": Theme(_("Trading"), _("When you are ahead, swap pieces.")),
    "defence": Theme(_("Defence"), _("Find the one move that keeps you out of trouble.")),
    "endgame": Theme(_("Endgame"), _("With few pieces left, every move counts.")),
}
