import HoistXcode

extension Loader {
  func initialValues(of element: InterfaceElement) -> [Any] {
    switch element.kind {
    case .tableView: [element.choice("style") ?? UITableView.Style.plain]
    case .tableViewCell:
      [
        UITableViewCell.CellStyle(
          caseName: element["style"]?.replacing("IBUITableViewCellStyle", with: "").lowercased() ?? "") ?? .default
      ]
    default: []
    }
  }

  func applyScrollAttributes(of element: InterfaceElement, to scroll: UIScrollView) {
    if let value = element.flag("scrollEnabled") { scroll.isScrollEnabled = value }
    scroll.showsVerticalScrollIndicator = element.flag("showsVerticalScrollIndicator") ?? true
    scroll.showsHorizontalScrollIndicator = element.flag("showsHorizontalScrollIndicator") ?? true
    if let value = element.insets("contentInset") { scroll.contentInset = value }
    guard let list = scroll as? ListView else { return }
    list.allowsSelection = element.flag("allowsSelection") ?? true
    list.allowsMultipleSelection = element.flag("allowsMultipleSelection") ?? false
    list.allowsSelectionDuringEditing = element.flag("allowsSelectionDuringEditing") ?? false
    list.allowsMultipleSelectionDuringEditing = element.flag("allowsMultipleSelectionDuringEditing") ?? false
    if let value = element.flag("dragInteractionEnabled") { list.dragInteractionEnabled = value }
    for cell in element.list("prototypes") + element.list("cells") { registerPrototype(cell, ofKind: nil, in: list) }
    for (key, kind) in [
      ("sectionHeaderView", UICollectionView.elementKindSectionHeader),
      ("sectionFooterView", UICollectionView.elementKindSectionFooter),
    ] {
      if let view = element.child(forKey: key) { registerPrototype(view, ofKind: kind, in: list) }
    }
    if let collection = list as? UICollectionView,
      let layout = element.child(forKey: "collectionViewLayout").flatMap(makeLayout)
    {
      collection.collectionViewLayout = layout
    }
    if let table = list as? UITableView { fill(table, from: element) }
  }

  /// Xcode spells a content view as a plain view, or as an element of its own.
  func fillCell(_ cell: _ReusableView, from element: InterfaceElement) {
    if let row = cell as? UITableViewCell {
      row.accessoryType = element.choice("accessoryType") ?? .none
      row.editingAccessoryType = element.choice("editingAccessoryType") ?? .none
      row.selectionStyle = element.choice("selectionStyle") ?? .default
      row.indentationLevel = element.integer("indentationLevel") ?? 0
      if let value = element.insets("separatorInset") { row.separatorInset = value }
      let parts: [(key: String, view: () -> UIView?)] = [
        ("textLabel", { row.textLabel }), ("detailTextLabel", { row.detailTextLabel }),
        ("imageView", { row.imageView }),
      ]
      for (key, make) in parts {
        guard let part = archive[element[key]], let view = make() else { continue }
        register(view, for: part)
        applyContentAttributes(of: part, to: view)
        view.tag = part.integer("tag") ?? 0
      }
    }
    if let content = element.child(forKey: "contentView") { adopt(cell.parts.contentView, as: content) }
  }

  private func fill(_ table: UITableView, from element: InterfaceElement) {
    if let value = element.length("rowHeight") { table.rowHeight = value }
    if let value = element.length("estimatedRowHeight"), value > 0 { table.estimatedRowHeight = value }
    table.separatorStyle = element["separatorStyle"] == "none" ? .none : .singleLine
    if let value = archive.color("separatorColor", of: element) { table.separatorColor = value }
    if let value = element.insets("separatorInset") { table.separatorInset = value }
    // 28 and 18 are what Xcode writes for a plain and a grouped table when nobody has chosen.
    if let value = element.length("sectionHeaderHeight"), ![28, 18].contains(value) {
      table.sectionHeaderHeight = value
    }
    if let value = element.length("sectionFooterHeight"), ![28, 18].contains(value) {
      table.sectionFooterHeight = value
    }
    table.tableHeaderView = element.child(forKey: "tableHeaderView").map(makeView)
    table.tableFooterView = element.child(forKey: "tableFooterView").map(makeView)
    guard element["dataMode"] == "static" else { return }
    (scene?.controller as? UITableViewController)?.staticSections = element.list("sections").map { section in
      StaticSection(
        header: section.string("headerTitle"), footer: section.string("footerTitle"),
        rows: section.list("cells").compactMap { row in
          (makeView(row) as? UITableViewCell).map { ($0, row.length("rowHeight")) }
        })
    }
  }

  private func registerPrototype(_ element: InterfaceElement, ofKind kind: String?, in list: ListView) {
    guard let identifier = element["reuseIdentifier"], element.kind != nil else { return }
    list.engine.pool.register(ReusePool.Key(kind: kind, identifier: identifier)) { [self, unowned list] in
      let loader = Loader(archive, inside: self)
      let view: _ReusableView = loader.round { loader.makeView(element) } as? _ReusableView ?? UICollectionViewCell()
      // On iOS a row is opaque, whatever the colour of its table.
      if (list as? UITableView)?.style == .plain, view.backgroundColor == nil {
        view.backgroundColor = .systemBackground
      }
      view.companions = loader.retained
      return view
    }
  }

  private func makeLayout(_ element: InterfaceElement) -> UICollectionViewLayout? {
    let base: UICollectionViewLayout.Type =
      element.kind == .collectionViewFlowLayout || element.customClass == nil
      ? UICollectionViewFlowLayout.self : UICollectionViewLayout.self
    return decode(element, base: base) {
      $0.init(coder: $1)
    } fill: { layout in
      guard let flow = layout as? UICollectionViewFlowLayout, element.kind == .collectionViewFlowLayout else { return }
      flow.scrollDirection = element.choice("scrollDirection") ?? .vertical
      flow.minimumLineSpacing = element.length("minimumLineSpacing") ?? 0
      flow.minimumInteritemSpacing = element.length("minimumInteritemSpacing") ?? 0
      flow.itemSize = element.size("itemSize") ?? flow.itemSize
      flow.estimatedItemSize =
        element.flag("automaticEstimatedItemSize") == true
        ? UICollectionViewFlowLayout.automaticSize : element.size("estimatedItemSize") ?? .zero
      flow.headerReferenceSize = element.size("headerReferenceSize") ?? .zero
      flow.footerReferenceSize = element.size("footerReferenceSize") ?? .zero
      flow.sectionInset = element.insets("sectionInset") ?? .zero
    }
  }
}
