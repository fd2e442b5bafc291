/// A behaviour that can be added to any view.
@preconcurrency @MainActor public protocol UIInteraction: NSObjectProtocol {
  /// The view that has it.
  var view: UIView? { get }
  /// Called before it is added to a view, or with nil before it is removed.
  func willMove(to view: UIView?)
  /// Called after it was added to a view, or with nil after it was removed.
  func didMove(to view: UIView?)
}

extension UIView {
  func replaceInteractions(with new: [any UIInteraction]) {
    for old in storedInteractions where !new.contains(where: { $0 === old }) { removeInteraction(old) }
    new.forEach(addInteraction)
    var seen: Set<ObjectIdentifier> = []
    storedInteractions = new.filter { seen.insert(ObjectIdentifier($0)).inserted }
  }

  func attach(_ interaction: any UIInteraction) {
    guard !storedInteractions.contains(where: { $0 === interaction }) else { return }
    interaction.view?.removeInteraction(interaction)
    interaction.willMove(to: self)
    storedInteractions.append(interaction)
    setNeedsDisplay()
    interaction.didMove(to: self)
  }

  func detach(_ interaction: any UIInteraction) {
    guard storedInteractions.contains(where: { $0 === interaction }) else { return }
    interaction.willMove(to: nil)
    storedInteractions.removeAll { $0 === interaction }
    setNeedsDisplay()
    interaction.didMove(to: nil)
  }
}
