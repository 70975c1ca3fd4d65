"""Workers that the operating system keeps from everything but their libraries and one folder.

In the judge: `pool`, `reach` (what may be read), `probe` and `macos`.
In a Linux worker: `linux`, which applies `landlock` (files) and `seccomp` (all the rest).
On Gradescope, where answers run as another user: `offline`.
"""
