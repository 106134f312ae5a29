"""`python -m oldmaid_qt`."""

import sys

from oldmaid_qt.app.cli import main

if __name__ == "__main__":
    sys.exit(main())
