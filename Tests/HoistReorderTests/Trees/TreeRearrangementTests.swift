import Foundation
import HoistReorder
import Testing

@Suite struct TreeRearrangementTests {
  private struct Twig: Equatable {
    var name: Int
    var children: [Twig] = []
  }

  /// Every ordered forest of `count` nodes, numbered in order from `first`.
  private func forests(_ count: Int, from first: Int = 0) -> [[Twig]] {
    count == 0
      ? [[]]
      : (0..<count).flatMap { held in
        forests(held, from: first + 1).flatMap { children in
          forests(count - held - 1, from: first + held + 1).map { [Twig(name: first, children: children)] + $0 }
        }
      }
  }

  private func nodes(_ forest: [Twig], under path: IndexPath = []) -> [(path: IndexPath, twig: Twig)] {
    forest.enumerated().flatMap { [(path.appending($0), $1)] + nodes($1.children, under: path.appending($0)) }
  }

  /// The move done the slow way: by writing the tree out again.
  private func rewrite(
    _ forest: [Twig], under path: IndexPath = [], without gone: Set<IndexPath>, with block: [Twig], at place: IndexPath
  ) -> [Twig] {
    (0...forest.count).flatMap { index in
      let here = path.appending(index)
      guard index < forest.count, !gone.contains(here) else { return here == place ? block : [] }
      let children = rewrite(forest[index].children, under: here, without: gone, with: block, at: place)
      return (here == place ? block : []) + [Twig(name: forest[index].name, children: children)]
    }
  }

  @Test(arguments: 1...6) func everyMoveInEveryTree(count: Int) {
    let forests = forests(count)
    #expect(forests.count == [1, 2, 5, 14, 42, 132][count - 1])
    var wrong: [String] = []
    for forest in forests {
      let all = nodes(forest)
      let places: [IndexPath] = all.flatMap { [$0.path, $0.path.appending($0.twig.children.count)] } + [[forest.count]]
      for choice in 1..<1 << count {
        let chosen = all.filter { choice >> $0.twig.name & 1 == 1 }
        let outer = chosen.filter { node in !chosen.contains { $0.path != node.path && node.path.starts(with: $0.path) }
        }
        for place in places {
          let isInside = outer.contains { place.dropLast().starts(with: $0.path) }
          let expected =
            isInside ? nil : rewrite(forest, without: Set(outer.map(\.path)), with: outer.map(\.twig), at: place)
          let move = TreeRearrangement(moving: chosen.map(\.path).reversed(), to: place)
          var result = forest
          let didApply = move?.apply(to: &result, children: \.children) ?? false
          let landed = move?.moves.map { move in
            move.destination.reduce(Twig(name: -1, children: result)) { $0.children[$1] }
          }
          if (didApply ? result : nil) != expected
            || !isInside && (landed != outer.map(\.twig) || move?.isIdentity != (result == forest))
          {
            wrong.append("\(chosen.map(\.path)) to \(place) in \(all.map(\.path))")
          }
        }
      }
    }
    #expect(wrong.prefix(3) == [])
  }

  @Test func aTreeThatLacksAPlaceIsLeftAlone() {
    var roots = Node.parse("F(x), a")
    for (source, place) in [([0, 1], [0]), ([1], [0, 2]), ([0], [1, 0]), ([-1], [0])] as [(IndexPath, IndexPath)] {
      #expect(TreeRearrangement(moving: [source], to: place)?.apply(to: &roots, children: \.children) == false)
    }
    #expect(roots.spelled == "F(x), a" && TreeRearrangement(moving: [[]], to: [0]) == nil)
  }
}
