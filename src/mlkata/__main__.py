"""`python -m mlkata`, the same as `kata`."""

import os
import sys

# `-m` puts the current folder first on the path, where a learner's numpy.py would be imported.
if not sys.flags.safe_path and sys.path[0] == os.getcwd():
    del sys.path[0]

if __name__ == "__main__":
    from mlkata.cli import main

    sys.exit(main())
