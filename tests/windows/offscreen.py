"""Reads what a program under Wine draws with OpenGL into a child window.

Wine has it draw into a hidden X window, which it then copies to the screen. A patch in Debian 12's Wine breaks the
copy for every program, so the studio's view is black there, and is looked at in the hidden window instead.
"""

import ctypes
import re
import subprocess
from ctypes import c_int, c_uint, c_ulong, c_void_p

X11 = ctypes.CDLL("libX11.so.6")
COMPOSITE = ctypes.CDLL("libXcomposite.so.1")
X11.XOpenDisplay.restype = X11.XGetImage.restype = c_void_p
X11.XGetImage.argtypes = [c_void_p, c_ulong, c_int, c_int, c_uint, c_uint, c_ulong, c_int]
X11.XGetPixel.argtypes = [c_void_p, c_int, c_int]
X11.XCloseDisplay.argtypes = [c_void_p]
COMPOSITE.XCompositeNameWindowPixmap.argtypes = [c_void_p, c_ulong]
COMPOSITE.XCompositeNameWindowPixmap.restype = c_ulong
WHOLE_PIXELS = 2


def hidden_view():
    """The width, height and RGB bytes of the one that was made last."""
    tree = subprocess.check_output(["xwininfo", "-root", "-tree"], text=True)
    found = re.findall(r"(0x\w+) \(has no name\): \(\)  (\d{3,})x(\d{3,})\+0\+0  \+-1\+-1", tree)
    window, width, height = max(tuple(int(number, 0) for number in each) for each in found)
    display = X11.XOpenDisplay(None)
    pixmap = COMPOSITE.XCompositeNameWindowPixmap(display, window)
    image = X11.XGetImage(display, pixmap, 0, 0, width, height, 0xFFFFFF, WHOLE_PIXELS)
    pixels = b"".join(X11.XGetPixel(image, x, y).to_bytes(3, "big") for y in range(height) for x in range(width))
    X11.XCloseDisplay(display)
    return width, height, pixels
