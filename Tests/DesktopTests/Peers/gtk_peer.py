"""A peer on GTK 3, which shares no drag code with GTK 4."""

import shutil
import subprocess
from pathlib import Path

import gi
from options import SIZE, keep, offers, options, say, stall_if_asked, uris

gi.require_version("Gtk", "3.0")
gi.require_version("Gdk", "3.0")
from gi.repository import Gdk, GdkX11, Gio, GLib, Gtk


def say_once_heard(word):
    """Reports after the display server has had everything that GTK sends about the current event."""

    def report():
        Gdk.Display.get_default().sync()
        say(word)

    GLib.idle_add(report)


def begin(_area, context):
    if options.save_as:
        source = str(GdkX11.X11Window.get_xid(context.get_source_window()))
        name = "XdndDirectSave0"
        subprocess.run(["xprop", "-id", source, "-f", name, "8s", "-set", name, options.save_as], check=True)
    say_once_heard("dragging")


def give(_area, context, selection, _info, _time):
    stall_if_asked()
    name = selection.get_target().name()
    if options.extract:
        source = str(GdkX11.X11Window.get_xid(context.get_source_window()))
        address = subprocess.check_output(["xprop", "-id", source, "-f", name, "8s", name], text=True).split('"')[1]
        folder = Path(Gio.File.new_for_uri(address).get_path()).parent
        area.connect("drag-end", lambda *_: [shutil.copy(path, folder) for path in options.file])
        selection.set(selection.get_target(), 8, b"S")
    elif name in offers:
        selection.set(selection.get_target(), 8, offers[name])
    elif name == "text/uri-list":
        selection.set_uris(uris)
    else:
        selection.set_text(options.text, -1)


def take(_area, _context, _x, _y, selection, _info, _time):
    stall_if_asked()
    keep(selection.get_data() if options.accept else selection.get_text().encode())


def hover(_area, context, _x, _y, _time):
    say_once_heard("hovering" if area.drag_dest_find_target(context, None) is not None else "refusing")


def click(_area, event):
    selection = Gdk.SELECTION_CLIPBOARD
    if options.copy:
        for name in [*offers, *(["text/uri-list"] if uris else []), *(["UTF8_STRING"] if options.text else [])]:
            Gtk.selection_add_target(window, selection, Gdk.Atom.intern(name, False), 0)
        Gtk.selection_owner_set(window, selection, event.time)
        say_once_heard("copied")
    elif options.paste and options.accept:
        keep(Gtk.Clipboard.get(selection).wait_for_contents(Gdk.Atom.intern(options.accept, False)).get_data())
    elif options.paste:
        keep(Gtk.Clipboard.get(selection).wait_for_text().encode())


def serve(_window, selection, _info, time):
    give(None, None, selection, 0, 0)
    say("served")
    if options.once:
        GLib.idle_add(
            lambda: Gtk.selection_owner_set(None, Gdk.SELECTION_CLIPBOARD, time) and say_once_heard("cleared")
        )


def targets(names):
    return [Gtk.TargetEntry.new(name, 0, 0) for name in names]


area = Gtk.EventBox(child=Gtk.Label(label="GTK 3"))
actions = Gdk.DragAction.COPY | Gdk.DragAction.MOVE if options.prefer_move else Gdk.DragAction.COPY
if options.only_move:
    actions = Gdk.DragAction.MOVE
area.drag_source_set(Gdk.ModifierType.BUTTON1_MASK, targets(offers), actions)
if options.text:
    area.drag_source_add_text_targets()
if uris and not options.extract:
    area.drag_source_add_uri_targets()
defaults = Gtk.DestDefaults.MOTION if options.renege else Gtk.DestDefaults.ALL
area.drag_dest_set(defaults, targets([options.accept] if options.accept else []), Gdk.DragAction.COPY)
area.drag_dest_set_track_motion(True)
if not options.accept:
    area.drag_dest_add_text_targets()
area.connect("drag-begin", begin)
area.connect("drag-data-get", give)
area.connect("drag-data-delete", lambda *_: say("deleting"))
area.connect("drag-end", lambda *_: say("ended"))
area.connect("drag-motion", hover)
area.connect("drag-data-received", take)

window = Gtk.Window(title="Peer", child=area, decorated=False, default_width=SIZE, default_height=SIZE)
area.connect("button-release-event", click)
window.connect("selection-get", serve)
window.connect("map-event", lambda *_: say_once_heard("ready"))
window.show_all()
Gtk.main()
