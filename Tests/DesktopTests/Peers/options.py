"""What the peer programs share: their arguments, and the lines by which they report to a test."""

import argparse
import tempfile
import time
from pathlib import Path

parser = argparse.ArgumentParser(description="A window that gives and takes drags without Hoist.")
parser.add_argument("--text", help="drag this text, in the toolkit's own way")
parser.add_argument("--file", action="append", default=[], help="drag this file, in the toolkit's own way")
parser.add_argument("--data", nargs=2, action="append", default=[], metavar=("TYPE", "PATH"), help="drag these bytes")
parser.add_argument("--save-as", metavar="NAME", help="name the drag's bytes as Chromium does on X11")
parser.add_argument("--accept", metavar="TYPE", help="take drops of this type instead of text")
parser.add_argument("--prefer-move", action="store_true", help="propose a move, and allow a copy")
parser.add_argument("--only-move", action="store_true", help="offer nothing but a move")
parser.add_argument("--extract", action="store_true", help="write the files after the drop, as an archive manager does")
parser.add_argument("--renege", action="store_true", help="accept a drag, and then take nothing of its drop")
parser.add_argument("--stall", action="store_true", help="hang when asked for data, or when dropped on")
parser.add_argument("--copy", action="store_true", help="put what it would drag on the clipboard, at a click")
parser.add_argument("--once", action="store_true", help="give up the clipboard at its first read, as PCManFM does")
parser.add_argument("--paste", action="store_true", help="take what it accepts from the clipboard, at a click")
options = parser.parse_args()

SIZE = 200
uris = [Path(path).as_uri() for path in options.file]
offers = {name: Path(path).read_bytes() for name, path in options.data}


def say(*words):
    print(*words, flush=True)


def stall_if_asked():
    if options.stall:
        say("stalling")
        time.sleep(3600)


def keep(data):
    with tempfile.NamedTemporaryFile(delete=False) as file:
        file.write(data)
    say("received", file.name)
