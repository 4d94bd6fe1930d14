"""`python -m rummy`."""

import sys

from rummy.cli import main

if __name__ == "__main__":
    sys.exit(main())
