#!/usr/bin/env bash
# Gradescope runs this once, as root, when it builds the image.
set -euo pipefail
root=${AUTOGRADER_ROOT:-/autograder}
public=${AUTOGRADER_PUBLIC:-/opt/mlkata}

# Answers run as a user who can read Python and the grader, in $public, and nothing in $root.
chmod 700 "$root"
umask 022
mkdir -p "$public"
cp -R "$root/source/public/." "$public"

install_package() {
    apt-get update -qq
    apt-get install -y -qq "$1"
}

if grep -q '^lightgbm' "$public/.grader/requirements.txt"; then
    dpkg -s libgomp1 >/dev/null 2>&1 || install_package libgomp1
fi

# Ubuntu 22.04 has Python 3.10, which Gradescope itself needs. uv fetches a newer one beside it.
if ! command -v uv; then
    python3 -m pip --version || install_package python3-pip
    python3 -m pip install --quiet --target "$public/uv" 'uv==0.14.0'
    PATH="$public/uv/bin:$PATH"
fi
UV_PYTHON_INSTALL_DIR="$public/python" UV_LINK_MODE=copy python3 "$public/kata.py" setup
chmod -R u=rwX,go=rX "$public"
