"""Stands in for a desktop's clipboard manager: when a program asks it to, it reads the clipboard's text."""

import gi
from options import keep, say

gi.require_version("Gtk", "3.0")
gi.require_version("Gdk", "3.0")
from gi.repository import Gdk, Gtk


def save(_widget, event):
    if event.target.name() == "SAVE_TARGETS":
        keep(Gtk.Clipboard.get(Gdk.SELECTION_CLIPBOARD).wait_for_text().encode())
    return False


owner = Gtk.Invisible()
owner.realize()
manager = Gdk.Atom.intern("CLIPBOARD_MANAGER", False)
Gtk.selection_add_target(owner, manager, Gdk.Atom.intern("SAVE_TARGETS", False), 0)
owner.connect("selection-request-event", save)
Gtk.selection_owner_set(owner, manager, Gdk.CURRENT_TIME)
Gdk.Display.get_default().sync()
say("ready")
Gtk.main()
