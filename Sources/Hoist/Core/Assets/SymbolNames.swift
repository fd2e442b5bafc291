/// Finds the desktop's icon for an SF Symbol's name.
enum SymbolNames {
  /// A plain dot, for a name that neither the table nor the theme knows.
  private static let placeholder: String = "media-record"

  /// Names in the icon theme, best first.
  ///
  /// A symbol's name runs from the general to the particular, so its longest known beginning decides: `plus.circle.fill`
  /// is drawn as `plus`. The name itself comes next, which lets an app ask for any icon of the theme.
  static func icons(for symbol: String) -> [String] {
    let words: [Substring] = symbol.split(separator: ".")
    let known: String? = words.indices.reversed().lazy.compactMap { table[words[...$0].joined(separator: ".")] }.first
    return [known.map { "\($0)-symbolic" }, "\(symbol)-symbolic", symbol, "\(placeholder)-symbolic"].compactMap { $0 }
  }

  private static let table: [String: String] = [
    "plus": "list-add", "minus": "list-remove", "xmark": "window-close", "multiply": "window-close",
    "checkmark": "object-select", "checkmark.circle": "emblem-default", "checkmark.seal": "emblem-default",
    "checkmark.square": "checkbox-checked", "circle": "radio", "circle.fill": "media-record", "record": "media-record",
    "largecircle": "radio-checked", "circle.inset": "radio-checked", "square": "checkbox", "app": "checkbox",
    "rectangle": "checkbox", "square.fill": "media-playback-stop", "stop": "media-playback-stop", "trash": "user-trash",
    "delete": "edit-clear", "clear": "edit-clear", "pencil": "document-edit", "square.and.pencil": "document-edit",
    "highlighter": "document-edit", "magnifyingglass": "system-search", "plus.magnifyingglass": "zoom-in",
    "minus.magnifyingglass": "zoom-out", "ellipsis": "view-more-horizontal", "line.3.horizontal": "open-menu",
    "line.horizontal.3": "open-menu", "gear": "emblem-system", "gearshape": "emblem-system",
    "slider": "preferences-system", "switch": "preferences-system", "wrench": "preferences-system",
    "hammer": "preferences-system", "square.and.arrow.up": "send-to", "square.and.arrow.down": "document-save",
    "tray.and.arrow.down": "document-save", "arrow.down.doc": "document-save", "doc.on.doc": "edit-copy",
    "square.on.square": "edit-copy", "plus.square.on.square": "edit-copy", "doc.on.clipboard": "edit-paste",
    "clipboard": "edit-paste", "list.clipboard": "edit-paste", "scissors": "edit-cut",
    "arrow.uturn.backward": "edit-undo", "arrow.uturn.left": "edit-undo", "arrow.uturn.forward": "edit-redo",
    "arrow.uturn.right": "edit-redo", "arrow.clockwise": "view-refresh", "arrow.counterclockwise": "view-refresh",
    "goforward": "view-refresh", "gobackward": "view-refresh", "arrow.triangle.2.circlepath": "emblem-synchronizing",
    "arrow.2.circlepath": "emblem-synchronizing", "arrow.up": "go-up", "chevron.up": "go-up", "arrow.down": "go-down",
    "chevron.down": "go-down", "arrow.left": "go-previous", "arrow.backward": "go-previous",
    "chevron.left": "go-previous", "chevron.backward": "go-previous", "arrow.right": "go-next",
    "arrow.forward": "go-next", "chevron.right": "go-next", "chevron.forward": "go-next", "arrow.up.to": "go-top",
    "arrow.down.to": "go-bottom", "arrow.up.arrow.down": "view-sort-descending",
    "arrow.left.arrow.right": "object-flip-horizontal", "arrow.up.left.and": "view-fullscreen",
    "arrowtriangle.up": "pan-up", "arrowtriangle.down": "pan-down", "arrowtriangle.left": "pan-start",
    "arrowtriangle.right": "pan-end", "arrowshape.turn.up.left": "mail-reply-sender",
    "arrowshape.turn.up.right": "mail-forward", "rotate.left": "object-rotate-left",
    "rotate.right": "object-rotate-right", "list": "view-list", "list.bullet": "view-list-bullet",
    "list.number": "view-list-ordered", "checklist": "selection-mode", "square.grid": "view-grid",
    "rectangle.grid": "view-grid", "square.grid.3x3": "view-app-grid", "circle.grid": "view-app-grid",
    "square.stack": "view-paged", "rectangle.stack": "view-paged", "sidebar": "sidebar-show",
    "sidebar.right": "sidebar-show-right", "sidebar.trailing": "sidebar-show-right", "hand.draw": "list-drag-handle",
    "folder": "folder", "folder.badge.plus": "folder-new", "doc": "text-x-generic", "document": "text-x-generic",
    "note": "text-x-generic", "text": "text-x-generic", "doc.badge.plus": "document-new",
    "doc.richtext": "x-office-document", "newspaper": "x-office-document", "book": "accessories-dictionary",
    "books": "accessories-dictionary", "bookmark": "user-bookmarks", "tag": "user-bookmarks",
    "archivebox": "package-x-generic", "shippingbox": "package-x-generic", "cube": "package-x-generic",
    "tray": "package-x-generic", "paperclip": "mail-attachment", "link": "insert-link", "printer": "printer",
    "calendar": "x-office-calendar", "clock": "preferences-system-time", "timer": "preferences-system-time",
    "stopwatch": "preferences-system-time", "hourglass": "preferences-system-time", "alarm": "alarm",
    "bell": "preferences-system-notifications", "bell.slash": "notifications-disabled", "star": "non-starred",
    "star.fill": "starred", "star.circle": "starred", "sparkles": "starred", "star.leadinghalf": "semi-starred",
    "heart": "emblem-favorite", "suit.heart": "emblem-favorite", "flag": "emoji-flags", "pin": "view-pin",
    "mappin": "mark-location", "map": "mark-location", "location": "find-location", "scope": "find-location",
    "house": "user-home", "globe": "web-browser", "safari": "web-browser", "network": "web-browser",
    "airplane": "airplane-mode", "car": "emoji-travel", "bus": "emoji-travel", "tram": "emoji-travel",
    "bicycle": "emoji-travel", "person": "avatar-default", "person.2": "system-users", "person.3": "system-users",
    "person.badge.plus": "contact-new", "face": "face-smile", "envelope": "mail-unread", "envelope.open": "mail-read",
    "paperplane": "mail-send", "message": "user-available", "bubble": "user-available", "phone": "call-start",
    "photo": "image-x-generic", "camera": "camera-photo", "video": "camera-video", "film": "video-x-generic",
    "music": "audio-x-generic", "headphones": "audio-headphones", "mic": "audio-input-microphone",
    "speaker": "audio-volume-high", "speaker.slash": "audio-volume-muted", "play": "media-playback-start",
    "pause": "media-playback-pause", "forward": "media-seek-forward", "backward": "media-seek-backward",
    "forward.end": "media-skip-forward", "backward.end": "media-skip-backward", "shuffle": "media-playlist-shuffle",
    "repeat": "media-playlist-repeat", "eject": "media-eject", "info": "help-about", "questionmark": "dialog-question",
    "exclamationmark": "emblem-important", "exclamationmark.triangle": "dialog-warning", "nosign": "action-unavailable",
    "lock": "changes-prevent", "lock.open": "changes-allow", "key": "dialog-password", "shield": "security-high",
    "eye": "view-reveal", "eye.slash": "view-conceal", "lightbulb": "dialog-information",
    "paintbrush": "applications-graphics", "paintpalette": "applications-graphics", "eyedropper": "color-select",
    "textformat": "font-x-generic", "bold": "format-text-bold", "italic": "format-text-italic",
    "underline": "format-text-underline", "strikethrough": "format-text-strikethrough",
    "text.alignleft": "format-justify-left", "text.aligncenter": "format-justify-center",
    "text.alignright": "format-justify-right", "sun": "weather-clear", "moon": "weather-clear-night",
    "cloud": "weather-overcast", "icloud": "weather-overcast", "cloud.sun": "weather-few-clouds",
    "cloud.rain": "weather-showers", "drop": "weather-showers", "cloud.bolt": "weather-storm",
    "cloud.snow": "weather-snow", "snowflake": "weather-snow", "wind": "weather-windy", "bolt": "thunderbolt",
    "leaf": "emoji-nature", "tree": "emoji-nature", "fork": "emoji-food", "cup": "emoji-food",
    "sportscourt": "emoji-activities", "figure": "emoji-activities", "trophy": "emoji-activities",
    "gamecontroller": "input-gaming", "desktopcomputer": "computer", "laptopcomputer": "computer",
    "display": "computer", "iphone": "phone", "ipad": "tablet", "tv": "tv", "keyboard": "input-keyboard",
    "externaldrive": "drive-harddisk", "internaldrive": "drive-harddisk", "terminal": "utilities-terminal",
    "wifi": "network-wireless", "battery": "battery", "power": "system-shutdown",
  ]
}
