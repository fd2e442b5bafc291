import Hoist
import HoistCore

/// A whole outline as a drag over it ends, and what the user was shown that the drop would do to it.
///
/// Rows come and go as folders open and close, so the nodes are followed by identity, hidden ones included.
@MainActor package struct PromisedNesting {
  /// A section, or a node that holds others.
  private enum Holder: Hashable {
    case section(Int)
    case node(AnyHashable)
  }

  private struct Tree {
    var parents: [AnyHashable: Holder] = [:]
    var children: [Holder: [AnyHashable]] = [:]
    var shown: [[AnyHashable]] = []
    var doubled: [AnyHashable] = []

    @MainActor init(_ source: any OutlineSource, sections: Int) {
      for section in 0..<sections {
        let rows: [OutlineRow] = source.allRows(inSection: section)
        var lineage: [Holder] = [.section(section)]
        for row in rows {
          lineage.removeLast(lineage.count - row.level - 1)
          if parents.updateValue(lineage[row.level], forKey: row.identity) != nil { doubled.append(row.identity) }
          children[lineage[row.level], default: []].append(row.identity)
          lineage.append(.node(row.identity))
        }
        shown.append(rows.filter(\.isShown).map(\.identity))
      }
    }
  }

  private let list: ListView
  private let source: any OutlineSource
  private let before: Tree
  private var rows: [AnyHashable: String] = [:]
  private var moved: [AnyHashable] = []
  /// Nil unless the list's own nodes are being moved within it. `order` has those and the siblings that showed.
  private var landing: (holder: Holder, order: [AnyHashable])?

  /// Nil for a flat list.
  package init?(in list: ListView, operation: UIDropOperation) {
    guard let source = list.outlineSource else { return nil }
    (self.list, self.source, before) = (list, source, Tree(source, sections: list.presentation.counts.count))
    guard before.shown.map(\.count) == list.presentation.counts else { return nil }
    for path in list.presentation.entries { rows[identity(at: path)] = list.text(of: .entry(path)) }
    // After a reload, the list no longer knows which rows are in the drag.
    guard operation == .move, !list.draggedEntries.contains(nil), let place = list.aimedPlace else { return }
    moved = Set(list.draggedEntries.compactMap { $0 }).sorted().map(identity)
    let holder: Holder = place.parent.map { .node(identity(at: $0)) } ?? .section(place.boundary.section)
    let siblings: [AnyHashable] = before.children[holder, default: []].filter { rows[$0] != nil }
    let index: Int = place.isInto ? siblings.count : place.index
    let (head, tail): ([AnyHashable], [AnyHashable]) = (Array(siblings.prefix(index)), Array(siblings.dropFirst(index)))
    if !moved.isEmpty { landing = (holder, head.filter(stays) + moved + tail.filter(stays)) }
  }

  /// How the outline now lacks a node, or has one twice.
  package var imbalance: String? {
    let after: Tree = now
    let lost: [AnyHashable] = before.parents.keys.filter { after.parents[$0] == nil }
    if !lost.isEmpty { return "Lost \(names(lost)) from the outline." }
    return after.doubled.count > before.doubled.count ? "Doubled \(names(after.doubled)) in the outline." : nil
  }

  /// How a node is now in another folder than was promised, or than it was in if it was not dragged.
  package var misfiling: String? {
    guard let landing else { return nil }
    let after: Tree = now
    for node in moved + before.parents.keys.filter(stays) {
      let due: Holder? = stays(node) ? before.parents[node] : landing.holder
      guard let due, let holder = after.parents[node], holder != due else { continue }
      return "\(names([node])) should be \(words(for: due)), but it is \(words(for: holder))."
    }
    return nil
  }

  /// How the nodes are now in another order in their folder than was promised.
  var disorder: String? {
    guard let landing else { return nil }
    let order: [AnyHashable] = now.children[landing.holder, default: []].filter(Set(landing.order).contains)
    guard order != landing.order else { return nil }
    return "The drop promised \(landing.order.map(name).joined(separator: ", ")) \(words(for: landing.holder)), "
      + "but there they are \(order.map(name).joined(separator: ", "))."
  }

  private var now: Tree { Tree(source, sections: list.presentation.counts.count) }
  private func identity(at path: EntryPath) -> AnyHashable { before.shown[path.section][path.index] }
  private func stays(_ node: AnyHashable) -> Bool { !moved.contains(node) }
  private func name(_ node: AnyHashable) -> String { rows[node] ?? "\(node.base)" }
  private func names(_ nodes: [AnyHashable]) -> String { nodes.map(name).sorted().joined(separator: ", ") }

  private func words(for holder: Holder) -> String {
    switch holder {
    case .section(let section): before.shown.count > 1 ? "at the top of section \(section)" : "at the top level"
    case .node(let node): "in \(name(node))"
    }
  }
}
