/// The bindings that are alive, so that an edit can find every list that shows its models.
@MainActor enum Registry {
  private struct Member {
    weak var binding: AnyObject?
  }

  private static var members: [Member] = []

  static func add(_ binding: AnyObject) {
    members.removeAll { $0.binding == nil }
    members.append(Member(binding: binding))
  }

  static func bindings<Element>() -> [ListBinding<Element>] {
    members.compactMap { $0.binding as? ListBinding<Element> }.filter { $0.list != nil }
  }

  static func bindings<Element>(of models: Set<ListModel<Element>.Identity>) -> [ListBinding<Element>] {
    bindings().filter { models.contains($0.model.identity) }
  }
}
