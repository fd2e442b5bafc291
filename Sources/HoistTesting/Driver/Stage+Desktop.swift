import Hoist

extension Stage {
  /// Whether the desktop asks for reduced animation, under which everything arrives in the next frame.
  public var reducesMotion: Bool {
    get { scene.environment.reducesMotion }
    set { run { scene.environment.reducesMotion = newValue } }
  }

  /// Whether the desktop's language is written from right to left.
  public var isRightToLeft: Bool {
    get { scene.environment.isRightToLeft }
    set { run { scene.environment.isRightToLeft = newValue } }
  }

  /// The stage's own clipboard, which is `UIPasteboard.general` while the stage is calling the app.
  public var pasteboard: UIPasteboard { scene.pasteboard }

  /// What another application would get by pasting.
  public var clipboardForOthers: [NSItemProvider] { clipboard.offered }

  /// Whether the desktop turns down what the app tries to put on the clipboard.
  public var refusesClipboard: Bool {
    get { clipboard.refuses }
    set { clipboard.refuses = newValue }
  }

  /// Has another application copy these items. Only their bytes cross.
  public func copyElsewhere(_ providers: [NSItemProvider]) {
    clipboard.offered = providers.map { $0.crossingProcessBoundary() }
    pasteboard.contentsDidChange(to: clipboard.offered)
  }
}
