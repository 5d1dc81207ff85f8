"""What a test may need that Windows, or Wine in its place, does not have."""

import ctypes
import shutil
import sys

import pytest

ON_WINDOWS = sys.platform == "win32"
UNDER_WINE = ON_WINDOWS and hasattr(ctypes.cdll.ntdll, "wine_get_version")

needs_links = pytest.mark.skipif(
    UNDER_WINE or (ON_WINDOWS and not ctypes.windll.shell32.IsUserAnAdmin()),
    reason="Wine 8's CreateSymbolicLink makes no link, and Windows asks for a privilege",
)
needs_junctions = pytest.mark.skipif(UNDER_WINE, reason="Wine 8 cannot make a junction")
needs_a_console = pytest.mark.skipif(UNDER_WINE, reason="Wine 8 has no console to send Ctrl-Break")
needs_git = pytest.mark.skipif(not shutil.which("git"), reason="Wine comes with no git.exe")


def windows_lacks(what):
    return pytest.mark.skipif(ON_WINDOWS, reason=f"Windows itself has no {what}")


def link_folder(link, target):
    """On Windows it is a junction, which any user may make."""
    if ON_WINDOWS:
        from _winapi import CreateJunction

        CreateJunction(str(target), str(link))
    else:
        link.symlink_to(target)
