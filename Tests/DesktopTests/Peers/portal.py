"""Stands in for the desktop's portals: `portal.py KEY PATH` has one file behind one key, and prefers dark windows."""

import os
import sys

from gi.repository import Gio, GLib

INTERFACES = Gio.DBusNodeInfo.new_for_xml("""
<node>
  <interface name="org.freedesktop.portal.FileTransfer">
    <method name="RetrieveFiles"><arg type="s"/><arg type="a{sv}"/><arg type="as" direction="out"/></method>
    <method name="StartTransfer"><arg type="a{sv}"/><arg type="s" direction="out"/></method>
    <method name="AddFiles"><arg type="s"/><arg type="ah"/><arg type="a{sv}"/></method>
    <property name="version" type="u" access="read"/>
  </interface>
  <interface name="org.freedesktop.portal.Settings">
    <method name="Read"><arg type="s"/><arg type="s"/><arg type="v" direction="out"/></method>
  </interface>
</node>""").interfaces
files = {sys.argv[1]: sys.argv[2:]}


def answer(_bus, _sender, _path, _interface, method, arguments, call):
    if method == "Read":
        call.return_value(GLib.Variant("(v)", [GLib.Variant("v", GLib.Variant("u", 1))]))
    elif method == "StartTransfer":
        call.return_value(GLib.Variant("(s)", ["new-key"]))
    elif method == "AddFiles":
        for index in arguments[1]:
            descriptor = call.get_message().get_unix_fd_list().get(index)
            print("added", arguments[0], os.readlink(f"/proc/self/fd/{descriptor}"), flush=True)
        call.return_value(None)
    elif arguments[0] in files:
        call.return_value(GLib.Variant("(as)", [files.pop(arguments[0])]))
    else:
        call.return_dbus_error("org.freedesktop.DBus.Error.AccessDenied", "Invalid transfer")


bus = Gio.bus_get_sync(Gio.BusType.SESSION)
for name, interface in zip(["Documents", "Desktop"], INTERFACES):
    bus.register_object(f"/org/freedesktop/portal/{name.lower()}", interface, answer, lambda *_: GLib.Variant("u", 1))
    request = GLib.Variant("(su)", [f"org.freedesktop.portal.{name}", 0])
    bus.call_sync("org.freedesktop.DBus", "/", "org.freedesktop.DBus", "RequestName", request, None, 0, -1)
print("ready", flush=True)
GLib.MainLoop().run()
