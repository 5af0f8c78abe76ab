"""`python -m fliperama`, the same as `fliperama`."""

import sys

from fliperama.cli import main

sys.exit(main())
