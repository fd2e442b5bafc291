extension UIBarButtonItem: UISpringLoadedInteractionSupporting {
  /// Whether a drag that rests on it clicks it. The back button always does that.
  public var isSpringLoaded: Bool {
    get { button.isSpringLoaded }
    set { button.isSpringLoaded = newValue }
  }
}
