import Hoist

extension ListBinding {
  struct Options {
    var isMovable: (Element) -> Bool = { _ in true }
    var accepts: (ProposedDrop<Element>) -> Bool = { _ in true }
    var outgoingOperation: UIDropOperation = .move
    var duplicate: (Element) -> Element = { $0 }
    var export: ((Element) -> NSItemProvider)?
    var importers: [Importer<Element>] = []
    /// The model that an element holds, into which another list's elements can be dropped.
    var contents: ((Element) -> any DropContainer)?
    /// What a drop into such a model would do. Nil if the items are not elements of its type.
    var contentsOperation: ([UIDragItem]) -> UIDropOperation? = { _ in nil }
    var previewParameters: ((UIView) -> UIDragPreviewParameters?)?
    var didChange: ((ListChange<Element>) -> Void)?
    var didFail: ((any Error) -> Void)?
  }

  /// Lets only the elements that pass be dragged, cut or deleted.
  @discardableResult public func movable(where rule: @escaping (Element) -> Bool) -> Self {
    configured { $0.isMovable = rule }
  }

  /// Takes only the drops and pastes that pass. It is asked as the pointer moves, so it should be quick.
  @discardableResult public func accepting(where rule: @escaping (ProposedDrop<Element>) -> Bool) -> Self {
    configured { $0.accepts = rule }
  }

  /// Says what dropping its elements on another list does: `.move`, the default, which Ctrl turns into a copy; `.copy`;
  /// or `.forbidden`.
  @discardableResult public func sharing(by operation: UIDropOperation) -> Self {
    configured { $0.outgoingOperation = operation }
  }

  /// Makes each copy that arrives here with `duplicate`, which can give it an identity of its own.
  @discardableResult public func duplicating(with duplicate: @escaping (Element) -> Element) -> Self {
    configured { $0.duplicate = duplicate }
  }

  /// Offers dragged and copied elements to other programs. Without this they stay in the app.
  @discardableResult public func exporting(_ export: @escaping (Element) -> NSItemProvider) -> Self {
    configured { $0.export = export }
  }

  /// Takes dropped and pasted items that load as `type`. A placeholder stands for each until `convert` has answered.
  ///
  /// Call it once for each type, best first.
  @discardableResult public func importing<Object: NSItemProviderReading & Sendable>(
    _ type: Object.Type, _ convert: @escaping @MainActor (Object) async throws -> [Element]
  ) -> Self {
    configured { $0.importers.append(Importer(type, convert)) }
  }

  /// Makes each entry a folder: elements of another bound list that are dropped on it join the end of its model.
  @discardableResult public func holding<Content>(_ contents: @escaping (Element) -> ListModel<Content>) -> Self {
    configured { options in
      options.contents = contents
      options.contentsOperation = { LocalObject<Content>.all(in: $0).map(LocalObject.operation) }
    }
  }

  /// Shapes the picture of a dragged cell.
  @discardableResult public func previewing(_ parameters: @escaping (_ cell: UIView) -> UIDragPreviewParameters?)
    -> Self
  {
    configured { $0.previewParameters = parameters }
  }

  /// Calls `handler` after each change that a binding makes to this list's model or through this list, undo included.
  @discardableResult public func onChange(_ handler: @escaping (ListChange<Element>) -> Void) -> Self {
    configured { $0.didChange = handler }
  }

  /// Calls `handler` for each item that could not be imported. Its placeholder is gone by then.
  @discardableResult public func onError(_ handler: @escaping (any Error) -> Void) -> Self {
    configured { $0.didFail = handler }
  }

  private func configured(_ change: (inout Options) -> Void) -> Self {
    change(&options)
    return self
  }
}
