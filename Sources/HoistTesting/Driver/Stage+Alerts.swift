import Hoist

extension Stage {
  /// The alert or action sheet that is waiting for an answer, in any window of the stage.
  public var alert: UIAlertController? {
    scene.windows.lazy.compactMap { $0.rootViewController?.topmostPresented as? UIAlertController }.first
  }

  /// Types `texts` over what the alert's fields hold, in order, and taps the button called `title`.
  ///
  /// Throws if there is no alert, or it lacks that button or enough fields, or the button is disabled.
  public func answer(_ title: String, typing texts: String...) throws { try answer(title, typingAll: texts) }

  package func answer(_ title: String, typingAll texts: [String]) throws {
    guard let alert else { throw StageError("There is no alert to answer with \"\(title)\".") }
    guard let action = alert.actions.first(where: { $0.title == title }) else {
      throw StageError("The alert has no button \"\(title)\". It has \(alert.actions.compactMap(\.title)).")
    }
    let fields: [UITextField] = alert.textFields ?? []
    guard texts.count <= fields.count else {
      throw StageError("The alert has \(fields.count) text fields, too few for \(texts).")
    }
    for (field, text) in zip(fields, texts) {
      run {
        guard field.becomeFirstResponder() else { return }
        field.selectAll(nil)
        field.deleteBackward()
        field.editor?.type(text)
      }
    }
    guard action.isEnabled else { throw StageError("The alert's button \"\(title)\" is disabled.") }
    try tap(action.button)
  }
}
