import Hoist

/// Elements on the clipboard, as they are, for pasting within the app.
@MainActor private final class Clipping {
  private struct Reference {
    weak var clipping: Clipping?
  }

  private static let typeIdentifier: String = "org.hoist.reorder.clipping"
  private static var living: [Data: Reference] = [:]

  let elements: Any

  init(_ elements: Any) { self.elements = elements }

  static func attached(to provider: NSItemProvider?) -> Clipping? {
    provider?.teamData.flatMap { living[$0]?.clipping }
  }

  /// The provider names the clipping in its team data, which can be read at once, and keeps it alive.
  func attach(to provider: NSItemProvider) {
    let token = Data(UUID().uuidString.utf8)
    Self.living = Self.living.filter { $0.value.clipping != nil }
    Self.living[token] = Reference(clipping: self)
    provider.teamData = token
    provider.registerDataRepresentation(forTypeIdentifier: Self.typeIdentifier, visibility: .ownProcess) { completion in
      withExtendedLifetime(self) { completion(token, nil) }
      return nil
    }
  }
}

extension ListBinding {
  /// Whether the clipboard holds anything that the list could take.
  public var canPaste: Bool {
    let providers: [NSItemProvider] = UIPasteboard.general.itemProviders
    return Clipping.attached(to: providers.first)?.elements is [Element]
      || providers.contains { importer(for: $0) != nil }
  }

  /// Cut, Copy, Paste and Delete for the selection, each enabled if it applies, as a section for a context menu. In the
  /// menu of an entry outside the selection, they act on that entry.
  public var editMenu: UIMenu {
    func action(_ title: String, if isEnabled: Bool, _ run: @escaping (ListBinding) -> Void) -> UIAction {
      UIAction(title: title, attributes: isEnabled ? [] : .disabled) { [weak self] _ in self.map(run) }
    }
    let pointed: [Entry<Element>]? = (list as? ListView)?.pointedIndexPath.map { entries(at: [$0]) }
    let canRemove: Bool = !removable(among: pointed).isEmpty
    return UIMenu(
      options: .displayInline,
      children: [
        action("Cut", if: canRemove) { $0.cutSelection(pointed) },
        action("Copy", if: !subjects(pointed).isEmpty) { $0.copySelection(pointed) },
        action("Paste", if: canPaste) { $0.paste(after: pointed) },
        action("Delete", if: canRemove) { $0.deleteSelection(pointed) },
      ])
  }

  func copySelection(_ pointed: [Entry<Element>]? = nil) { _ = place(subjects(pointed).map(\.element)) }

  func cutSelection(_ pointed: [Entry<Element>]? = nil) {
    let entries: [Entry<Element>] = removable(among: pointed)
    if place(entries.map(\.element), isCut: true) { commit(Edit(removals: entries), as: .cut) }
  }

  func deleteSelection(_ pointed: [Entry<Element>]? = nil) {
    commit(Edit(removals: removable(among: pointed)), as: .delete)
  }

  /// Inserts after the last selected entry, or else at the end.
  func paste(after pointed: [Entry<Element>]? = nil) {
    let providers: [NSItemProvider] = UIPasteboard.general.itemProviders
    let anchor: Entry<Element>? =
      pointed?.last ?? list?.selectedPaths.last.flatMap { projection.entry(at: Position($0)) }
    func insert(_ elements: [Element]) {
      let previous: Entry<Element>? = anchor.flatMap { model.locate([$0])[0] }
      guard !elements.isEmpty, !model.isNested(in: elements),
        let start = previous?.position.advanced(by: 1) ?? model.end, !model.wouldNest(elements, at: start),
        accepts(elements, at: start)
      else { return }
      let edit: Edit<Element> = .insert(elements, at: start, in: model)
      commit(edit, as: .paste)
      reveal(edit.insertions, scrolling: true)
    }
    guard let clipping = Clipping.attached(to: providers.first), let elements = clipping.elements as? [Element] else {
      return load(providers) { insert($0) }
    }
    insert(elements.map(options.duplicate))
  }

  /// The entries that a menu was opened on, where they are now, or else the selection.
  private func subjects(_ pointed: [Entry<Element>]?) -> [Entry<Element>] {
    pointed.map { model.locate($0).compactMap { $0 } } ?? entries(at: list?.selectedPaths ?? [])
  }

  private func removable(among pointed: [Entry<Element>]?) -> [Entry<Element>] {
    subjects(pointed).filter { options.isMovable($0.element) }
  }

  /// Says whether the elements are now on the clipboard.
  private func place(_ elements: [Element], isCut: Bool = false) -> Bool {
    guard !elements.isEmpty else { return false }
    var providers: [NSItemProvider] = options.export.map(elements.map) ?? [NSItemProvider()]
    // The app's own provider is left as it was.
    providers[0] = providers[0].copy() as? NSItemProvider ?? providers[0]
    Clipping(elements).attach(to: providers[0])
    let count: Int = UIPasteboard.general.changeCount
    if isCut {
      UIPasteboard.general.setCutItemProviders(providers)
    } else {
      UIPasteboard.general.itemProviders = providers
    }
    return UIPasteboard.general.changeCount != count
  }
}
