/// Makes the platform objects that draw views.
@MainActor package protocol PeerFactory: AnyObject {
  /// A peer for `view`, which it must not retain. A peer may later move to another parent or window.
  func makePeer(for view: UIView, role: Semantics.Role) -> any ViewPeer
}

/// The platform object behind one view. It draws its decoration, then its content, then its children in order.
/// Each setter is called only when its value has changed from the default or from the last call.
@MainActor package protocol ViewPeer: AnyObject {
  func setPlacement(_ placement: Placement)
  func setDecoration(_ decoration: Decoration)
  func setContent(_ content: ViewContent)
  func setSemantics(_ semantics: Semantics)
  /// Replaces the children. One of them may still be the child of another peer.
  func setChildren(_ children: [any ViewPeer])
}

/// Where a view is in this frame.
package struct Placement: Equatable {
  /// Relative to the parent's visible top left corner, so scrolling is already taken off and the numbers stay small.
  package var frame: CGRect = .zero
  /// Applied about the frame's centre.
  package var transform: CGAffineTransform = .identity
  package var opacity: CGFloat = 1
  package var isHidden: Bool = false

  package init() {}
}

/// What is drawn behind and around a view's content.
package struct Decoration: Equatable {
  package struct Shadow: Equatable, Sendable {
    package var color: RGBA
    package var offset: CGSize
    package var radius: CGFloat
    /// The shape that casts it, if not the rounded bounds.
    package var path: [PathElement]?
  }

  package var fill: RGBA = .clear
  package var cornerRadius: CGFloat = 0
  package var corners: CACornerMask = .all
  package var borderWidth: CGFloat = 0
  package var borderColor: RGBA = .clear
  /// Drawn outside any clipping.
  package var shadow: Shadow?
  /// Whether content and children are cut to the rounded bounds.
  package var clipsContents: Bool = false
  /// A shape to which the fill, the content and the children are cut.
  package var mask: [PathElement]?
  /// What the app has drawn, which lies between the fill and the content.
  package var drawing: DisplayList = DisplayList()
  /// All of the view, with its shadow and border, shows only as far as this is opaque.
  package var alphaMask: DisplayList?

  package init() {}
}

/// What a view is to a screen reader.
package struct Semantics: Equatable {
  package enum Role { case group, label, image, button, list, listItem, heading, dialog }

  package var label: String?
  package var hint: String?
  package var value: String?
  /// Whether screen readers pass over it.
  package var isHidden: Bool = false
  /// The names of its view's `readerActions`.
  package var actions: [String] = []
  /// Its depth in a tree, counted from 1, and whether it is open if it can be.
  package var level: Int?
  package var isExpanded: Bool?
  package var isSelected: Bool?
  package var allowsMultipleSelection: Bool = false
  /// The entry's place in its whole list, counted from 1.
  package var position: Int?
  package var setSize: Int?
  /// The same in words, for the entry that has the focus.
  package var spokenPosition: String?
  /// Whether Tab skips it and all that is inside it.
  package var isInert: Bool = false
  /// Whether Tab stops here.
  package var isFocusable: Bool = false

  package init() {}
}
