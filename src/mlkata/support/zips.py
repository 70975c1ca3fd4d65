"""Writing a zip."""

import io
import time
import zipfile
from collections.abc import Mapping
from pathlib import Path

from mlkata.support.files import write_atomically

_UNIX = 3


def write_zip(path: Path, files: Mapping[str, bytes]) -> None:
    """Writes a zip of these files. One that starts with `#!` is executable, even from Windows."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in sorted(files.items()):
            member = zipfile.ZipInfo(name, time.localtime()[:6])
            member.create_system = _UNIX
            mode = 0o100755 if content.startswith(b"#!") else 0o100644
            member.external_attr = mode << 16
            archive.writestr(member, content, zipfile.ZIP_DEFLATED)
    write_atomically(path, packed.getvalue())
