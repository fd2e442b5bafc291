// The benchmark's tree cases on QTreeView. Usage: qt_tree LEAVES
#include <numeric>

#include "qt_frames.h"

// A leaf's index carries its folder's number plus one, so the model keeps nothing for each leaf.
struct Folders : QAbstractItemModel {
  std::vector<int> order;
  int leaves;

  explicit Folders(int count) : order(TREE_FOLDERS), leaves(count / TREE_FOLDERS) {
    std::iota(order.begin(), order.end(), 0);
  }

  int columnCount(const QModelIndex &) const override { return 1; }
  int rowCount(const QModelIndex &at) const override { return !at.isValid() ? TREE_FOLDERS : at.internalId() ? 0 : leaves; }

  QModelIndex index(int row, int column, const QModelIndex &at = {}) const override {
    return createIndex(row, column, at.isValid() ? order[at.row()] + 1 : 0);
  }

  QModelIndex parent(const QModelIndex &at) const override {
    if (!at.internalId()) return {};
    return index(std::find(order.begin(), order.end(), int(at.internalId()) - 1) - order.begin(), 0);
  }

  QVariant data(const QModelIndex &at, int role) const override {
    if (role == Qt::SizeHintRole) return QSize(100, TREE_ROW_HEIGHT);
    return role == Qt::DisplayRole ? QStringLiteral("Row %1").arg(at.internalId() ? at.row() : order[at.row()]) : QVariant();
  }

  void moveFolder(int source, int before) {
    beginMoveRows({}, source, source, {}, before);
    std::swap(order[0], order[1]);
    endMoveRows();
  }
};

int main(int argc, char **argv) {
  if (argc != 2) return 2;
  QApplication application(argc, argv);
  Folders folders(atoi(argv[1]));
  Painted<QTreeView> tree;
  tree.setUniformRowHeights(true);
  tree.setHeaderHidden(true);
  tree.setModel(&folders);
  tree.resize(WINDOW_WIDTH, WINDOW_HEIGHT);
  tree.show();
  tree.awaitPaint();
  auto change = [&](const char *name, auto work) {
    awaitNextFrame();
    double start = cpu_time();
    work();
    tree.awaitPaint();
    if (name) report(name, cpu_time() - start);
  };
  for (int sample = 0; sample < TREE_SAMPLES; sample++) {
    change("tree-open", [&] { tree.expand(folders.index(0, 0)); });
    change("tree-move-branch", [&] { folders.moveFolder(0, 2); });
    change(nullptr, [&] { folders.moveFolder(1, 0); });
    change(nullptr, [&] { tree.collapse(folders.index(0, 0)); });
  }
}
