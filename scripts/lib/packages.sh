# shellcheck shell=bash
# Finds out which system packages are missing, and installs them.

missing=()

# want PACKAGE COMMAND...: the Debian package is needed unless the command succeeds.
want() {
  local package=$1
  shift
  "$@" >/dev/null 2>&1 || missing+=("$package")
}

has_font_for() { [[ -n $(fc-list ":charset=$1" family) ]]; }
has_plugin() { compgen -G "/usr/lib*/$1" || compgen -G "/usr/lib/*/$1"; }

want_gtk() {
  want pkg-config command -v pkg-config
  want libgtk-4-dev pkg-config --atleast-version=4.8 gtk4
  want adwaita-icon-theme test -d /usr/share/icons/Adwaita
  # GTK 4.20 and later read SVG icons themselves.
  pkg-config --atleast-version=4.20 gtk4 2>/dev/null ||
    want librsvg2-common has_plugin 'gdk-pixbuf-2.0/*/loaders/libpixbufloader?svg.so'
}

# A screen, a pointer and fonts, for a machine that has none.
want_virtual_desktop() {
  want xvfb command -v Xvfb
  want openbox command -v openbox
  want xdotool command -v xdotool
  want imagemagick command -v import
  want python3 test -x /usr/bin/python3
  want fonts-dejavu-core has_font_for 41
  want fonts-wqy-microhei has_font_for 6771
  want fonts-noto-color-emoji has_font_for 1f680
}

# The other programs that the desktop tests work with.
want_peers() {
  want wmctrl command -v wmctrl
  want x11-utils command -v xprop
  want sway command -v sway
  want thunar command -v thunar
  want dbus-daemon command -v dbus-daemon
  want dbus-session-bus-common test -f /usr/share/dbus-1/session.conf
  want python3-gi /usr/bin/python3 -c 'import gi'
  want gir1.2-gtk-3.0 /usr/bin/python3 -c 'import gi; gi.require_version("Gtk", "3.0")'
  want at-spi2-core test -f /usr/share/dbus-1/services/org.a11y.Bus.service
  want gir1.2-atspi-2.0 /usr/bin/python3 -c 'import gi; gi.require_version("Atspi", "2.0")'
  want python3-pyqt6 /usr/bin/python3 -c 'import PyQt6.QtWidgets'
  want qt6-qpa-plugins has_plugin qt6/plugins/platforms/libqxcb.so
  want qt6-wayland has_plugin 'qt6/plugins/platforms/libqwayland*.so'
}

# The programs that the benchmark measures Hoist against, and the one that drops data on it.
want_benchmark_peers() {
  want g++ command -v g++
  want qt6-base-dev pkg-config --exists Qt6Widgets
  want qt6-qpa-plugins has_plugin qt6/plugins/platforms/libqxcb.so
  want python3-gi /usr/bin/python3 -c 'import gi'
  want gir1.2-gtk-3.0 /usr/bin/python3 -c 'import gi; gi.require_version("Gtk", "3.0")'
}

install_missing() {
  if ! command -v swift >/dev/null; then
    echo "Swift 6.3 is not on the PATH. Install it from https://www.swift.org/install/" >&2
    exit 1
  fi
  ((${#missing[@]})) || return 0
  if ! command -v apt-get >/dev/null; then
    echo "Install your distribution's equivalents of these Debian packages, then try again: ${missing[*]}" >&2
    exit 1
  fi
  local as_root=()
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "Run this as root, then try again: apt-get install ${missing[*]}" >&2
      exit 1
    fi
    as_root=(sudo)
  fi
  echo "Installing ${missing[*]}"
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq --yes --no-install-recommends "${missing[@]}" >/dev/null
  missing=()
}
