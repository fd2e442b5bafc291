"""Prints the name of the cursor that the X server is showing."""

import ctypes


class CursorImage(ctypes.Structure):
    _fields_ = (
        ("geometry", ctypes.c_short * 6),
        ("serial", ctypes.c_ulong),
        ("pixels", ctypes.c_void_p),
        ("atom", ctypes.c_ulong),
        ("name", ctypes.c_char_p),
    )


xlib, fixes = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXfixes.so.3")
xlib.XOpenDisplay.restype = ctypes.c_void_p
fixes.XFixesGetCursorImage.restype = ctypes.POINTER(CursorImage)
print(fixes.XFixesGetCursorImage(ctypes.c_void_p(xlib.XOpenDisplay(None))).contents.name.decode())
