"""Whether a folder is on another computer."""

import os
from pathlib import Path

from PySide6.QtCore import QStorageInfo

_NETWORK_SYSTEMS = ("nfs", "cifs", "smb", "afp", "afs", "webdav", "davfs", "9p", "ceph", "lustre", "vboxsf", "fuse.")


def is_on_network(path: Path) -> bool:
    # On Windows this also turns a mapped drive into its \\server\share.
    real = Path(os.path.realpath(path))
    if any(each.drive.startswith("\\\\") for each in (path.absolute(), real)):
        return True
    nearest = next(filter(os.path.exists, real.parents), real)
    return bytes(QStorageInfo(str(nearest)).fileSystemType().data()).decode().lower().startswith(_NETWORK_SYSTEMS)
