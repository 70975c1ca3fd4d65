"""Writing a zip."""

import io
import time
import zipfile
from collections.abc import Mapping
from pathlib import Path

from mlkata.files import write_atomically

_UNIX = 3


def write_zip(path: Path, files: Mapping[str, bytes]) -> None:
    """A script stays executable, even from Windows."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in sorted(files.items()):
            member = zipfile.ZipInfo(name, time.localtime()[:6])
            member.create_system = _UNIX
            member.external_attr = (0o100755 if content.startswith(b"#!") else 0o100644) << 16
            archive.writestr(member, content, zipfile.ZIP_DEFLATED)
    write_atomically(path, packed.getvalue())
