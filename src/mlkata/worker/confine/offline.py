"""Takes the network from this Linux process and from all that it starts, for good.

Unlike a confined worker, it can still start processes and talk to them over a socket pair.
"""

import os

from mlkata.worker.confine import kernel, seccomp


def go_offline() -> None:
    kernel.gain_no_privileges()
    seccomp.enforce(seccomp.offline_program(os.uname().machine))
