"""Puzzles, as `python -m tools.puzzles` wrote them. docs/puzzles.md gives the format."""

BANK = """\
puzzles 1
conquian-2 | discard 6S | discard 7D | 14.9 | 96 | rummy 1; game conquian; players 2; option scoring cards; option hand_size 10; option forcing yes; seed p2; take 4C 5C 6C; discard KS; pass; pass; take 2H 3H 4H / 4C 5C 6C; discard QD; pass; pass; pass; pass; pass; take 3S 3D 3C; discard QH; pass; pass; pass; take AS AH AD / 3S 3D 3C; discard 2C; pass; pass; pass; force on 1; discard JS; pass; pass; pass; pass; pass; take AS AH AD / 3S 3D 3C / 7S 7H 7C; discard JC; pass; take 2H 3H 4H 5H 6H / 4C 5C 6C
conquian-11 | take 3H 4H 5H 6H 7H / 2C 3C 4C 5C | pass | 14.6 | 96 | rummy 1; game conquian; players 2; option scoring cards; option hand_size 10; option forcing yes; seed p11; pass; pass; pass; pass; take JC QC KC; discard 2S; pass; pass; pass; pass; pass; pass; pass; pass; pass; take 3H 4H 5H; discard 4S; pass; pass; pass; take 3H 4H 5H 6H; discard QH; take JH QH KH / JC QC KC; discard QS; pass; take 3H 4H 5H 6H / 2C 3C 4C; discard 2D; take JH QH KH / AD 2D 3D / JC QC KC; discard 6D; pass; pass; pass; pass; pass; pass; pass; force on 4; force 4D on 3; discard 5D; pass
conquian-17 | pass | take 4S 4H 4C / AS AD AC / 2D 3D 4D | 4.9 | 96 | rummy 1; game conquian; players 2; option scoring cards; option hand_size 10; option forcing yes; seed p17; pass; take 4S 4H 4D 4C; discard QD; pass; pass; take 4S 4H 4C / AD 2D 3D 4D; discard 2H; pass; pass
"""
