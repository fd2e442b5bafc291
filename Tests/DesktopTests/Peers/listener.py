"""Prints what a screen reader would hear over AT-SPI: moves of the focus, and announcements.

On SIGUSR1, it performs the first action of what has the focus.
"""

import signal

import gi

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, GLib

focused = None


def hear(event):
    global focused
    source = event.source
    if event.type.startswith("object:state-changed:focused"):
        if event.detail1:
            focused = source
            print(f"focus {source.get_role_name()}: {source.get_name()} ({source.get_description()})", flush=True)
    # Before GTK 4.14 an announcement is a new description, which is spoken only for what has the focus.
    elif event.type.startswith("object:announcement") or focused and source.path == focused.path:
        print("said", event.any_data.strip(), flush=True)


def act():
    print("did", Atspi.Action.get_action_name(focused, 0), flush=True)
    Atspi.Action.do_action(focused, 0)


Atspi.init()
GLib.unix_signal_add(GLib.PRIORITY_DEFAULT, signal.SIGUSR1, act)
listener = Atspi.EventListener.new(hear)
for name in ["state-changed:focused", "property-change:accessible-description", "announcement"]:
    listener.register("object:" + name)
print("ready", flush=True)
Atspi.event_main()
