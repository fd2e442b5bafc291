/// What a peer shows inside its bounds.
package enum ViewContent: Equatable {
  case none
  /// Centred vertically.
  case text(StyledText)
  /// Scaled into `rect`, and drawn in `tint` alone if there is one.
  case image(UIImage, rect: CGRect, tint: RGBA?)
  /// Filled, or stroked with round ends if it has a line width.
  case shape([PathElement], color: RGBA, lineWidth: CGFloat?)
  /// Centred.
  case spinner(RGBA, diameter: CGFloat)
  /// A button's empty face. Hoist tracks the pointer; the peer reports other ways of pressing it as `.activated`.
  case button(isFlat: Bool, isPressed: Bool, isEnabled: Bool)
  /// A switch. Hoist tracks the pointer; the peer reports other ways of flipping it as `.activated`.
  case toggle(isOn: Bool, isEnabled: Bool)
  /// A search field. The peer takes the pointer and the keys, and reports `.searchChanged`.
  case search(text: String, placeholder: String)
  /// The background of a header bar, without a title, and the window's own buttons on the sides asked for.
  case headerBar(leftControls: Bool, rightControls: Bool)
  /// The desktop's own text widget, which works with the view's `editor`.
  case editor(EditorState)
  /// The peer tracks the pointer and reports `.valueChanged`.
  case scrollBar(isVertical: Bool, offset: CGFloat, page: CGFloat, length: CGFloat)
}

/// Something that the user did to a peer's own control. Peers pass it to `UIView.peerDidReport(_:)`.
package enum PeerEvent: Equatable {
  case activated
  case searchChanged(String)
  case valueChanged(CGFloat)
  /// The peer took the keyboard focus.
  case focused
}
