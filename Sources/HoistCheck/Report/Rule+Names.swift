extension Rule {
  /// The rules that findings cite. A test holds their bases to the manual's.
  enum Name: String, CaseIterable, Codable, Sendable {
    case b3, b4, b5, c1, c2, c3, c4, c6, c9, c11, d6, d9, d14, f1, f2, f5, h5, h9, i2, l3, l5, m1, m3
    case o4, o5, o7, o8, p6, p9, t1, t3, t7, x1, x3, x5, x7, x8, x9, x11, x12, y3, z2
  }

  init(_ name: Name) {
    let (basis, summary): (Basis, String) =
      switch name {
      case .b3: (.observed, "The new counts must follow from the old ones and the operations.")
      case .b4: (.observed, "An update may not name a position that does not exist.")
      case .b5: (.ours, "Misuse that Hoist reports stops the app.")
      case .c1: (.documented, "An item that is not movable is reordered in performDropWith.")
      case .c2: (.observed, "A diffable source commits the reorder of one item by itself.")
      case .c3: (.observed, "An item put back where it was ends in performDropWith.")
      case .c4: (.ours, "A data source with moveItemAt gets a dragged reorder in place of performDropWith.")
      case .c11: (.ours, "A collection with no drop delegate accepts the reorder of one movable item.")
      case .c6: (.observed, "A collection's target method decides where the gap goes.")
      case .c9: (.documented, "Interactive movement ends in moveItemAt.")
      case .d6: (.documented, "A list under a drag is asked whether it can handle it, and for a proposal.")
      case .d9: (.observed, "A session ends even if nothing accepts the drop.")
      case .d14: (.documented, "With no dropSessionDidUpdate, performDropWith is still called.")
      case .f1: (.documented, "An identifier may be in a snapshot only once.")
      case .f2: (.observed, "With a diffable source, the list's own insert, delete and move methods are errors.")
      case .f5: (.ours, "What a reordering handler applies waits until the commit is over.")
      case .h5: (.documented, "commitInsertion gives the position at which to add one element.")
      case .h9: (.documented, "A placeholder stays until it is committed or deleted.")
      case .i2: (.documented, "A view that proposes a copy or a move gets performDrop.")
      case .l3: (.ours, "Loads may begin until the session has ended and every other load is done.")
      case .l5: (.ours, "loadObjects leaves out items that fail or do not qualify.")
      case .m1: (.documented, "Lifting a selected entry lifts the whole selection.")
      case .m3: (.documented, "A tap during a drag may add an entry to it.")
      case .o4: (.documented, "A move removes nothing by itself.")
      case .o5: (.documented, "The intent to insert opens a gap at the destination.")
      case .o7: (.ours, "The end of a section is a destination whatever the intent.")
      case .o8: (.ours, "Several entries of the same list open one gap.")
      case .p6: (.documented, "Each load completes later, on its own.")
      case .p9: (.documented, "A load may fail, as when the user cancels it.")
      case .t1: (.documented, "The reorder of one movable row ends in moveRowAt.")
      case .t3: (.observed, "Movable rows reorder without a drop delegate.")
      case .t7: (.ours, "A row put back where it was calls moveRowAt with the same path twice.")
      case .x1: (.observed, "A reorder's destination is where the entry ends up.")
      case .x3: (.observed, "The gap stays put while the drag is over no cell.")
      case .x5: (.ours, "Other drops count the dragged entries as still in place.")
      case .x7: (.ours, "The room after a section's last entry is its end.")
      case .x8: (.documented, "A drop on blank space has a nil destination.")
      case .x9: (.ours, "A reorder released on blank space goes to its gap.")
      case .x11: (.documented, "Only a list's own items have a sourceIndexPath.")
      case .x12: (.ours, "A coordinator's items are in the order in which they joined the drag.")
      case .y3: (.ours, "In an outline, the depth that the gap shows decides the parent.")
      case .z2: (.documented, "Any drop on a table but the reorder of one movable row ends in performDropWith.")
      }
    self.init(id: name.rawValue.uppercased(), basis: basis, summary: summary)
  }

  /// In a fixed order.
  static func all(_ names: Set<Name>) -> [Rule] { Name.allCases.filter(names.contains).map(Rule.init) }
}
