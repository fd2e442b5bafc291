"""A peer on Qt 6."""

from options import SIZE, keep, offers, options, say, stall_if_asked, uris
from PyQt6.QtCore import QMimeData, Qt, QTimer, QUrl
from PyQt6.QtGui import QDrag
from PyQt6.QtWidgets import QApplication, QLabel


class Offer(QMimeData):
    def retrieveData(self, name, kind):
        if options.stall and name in offers:
            stall_if_asked()
        return super().retrieveData(name, kind)


def make_offer():
    offer = Offer() if options.stall else QMimeData()
    for name, data in offers.items():
        offer.setData(name, data)
    if options.text:
        offer.setText(options.text)
    if uris:
        offer.setUrls([QUrl(uri) for uri in uris])
    return offer


def take(offer):
    keep(bytes(offer.data(options.accept)) if options.accept else offer.text().encode())


class Peer(QLabel):
    def mouseReleaseEvent(self, event):
        if options.copy:
            application.clipboard().setMimeData(make_offer())
            QTimer.singleShot(0, lambda: say("copied"))
        elif options.paste:
            take(application.clipboard().mimeData())

    def mouseMoveEvent(self, event):
        offer = make_offer()
        drag = QDrag(self)
        drag.setMimeData(offer)
        QTimer.singleShot(0, lambda: say("dragging"))
        copy, move = Qt.DropAction.CopyAction, Qt.DropAction.MoveAction
        if (drag.exec(copy | move, move) if options.prefer_move else drag.exec(copy)) == move:
            say("deleting")
        say("ended")

    def dragEnterEvent(self, event):
        event.acceptProposedAction()

    def dragMoveEvent(self, event):
        is_wanted = event.mimeData().hasFormat(options.accept or "text/plain")
        event.setAccepted(is_wanted)
        QTimer.singleShot(0, lambda: say("hovering" if is_wanted else "refusing"))

    def dropEvent(self, event):
        stall_if_asked()
        take(event.mimeData())
        event.acceptProposedAction()


application = QApplication(["peer"])
window = Peer("Qt 6", windowTitle="Peer", acceptDrops=True, alignment=Qt.AlignmentFlag.AlignCenter)
window.resize(SIZE, SIZE)
window.show()
say("ready")
application.exec()
