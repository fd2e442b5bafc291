// The benchmark's cases on QListView. Usage: qt_list ROWS [batched]
#include <QtWidgets>
#include <numeric>

#include "qt_frames.h"

struct Rows : QAbstractListModel {
  std::vector<int> ids;

  explicit Rows(int count) : ids(count) { std::iota(ids.begin(), ids.end(), 0); }

  int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : ids.size(); }
  Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }

  QVariant data(const QModelIndex &index, int role) const override {
    return role == Qt::DisplayRole ? QStringLiteral("Row %1").arg(ids[index.row()]) : QVariant();
  }

  Qt::ItemFlags flags(const QModelIndex &index) const override {
    return QAbstractListModel::flags(index) | (index.isValid() ? Qt::ItemIsDragEnabled : Qt::ItemIsDropEnabled);
  }

  void moveDown(int source, int destination) {
    beginMoveRows({}, source, source, {}, destination + 1);
    std::rotate(ids.begin() + source, ids.begin() + source + 1, ids.begin() + destination + 1);
    endMoveRows();
  }

  // One change of layout, which costs Qt less than a thousand moves.
  void reorder(std::vector<int> &order) {
    emit layoutAboutToBeChanged();
    ids.swap(order);
    emit layoutChanged();
  }
};

// Qt asks for the size of every row, so this answers without a QVariant or any measuring of text.
struct Heights : QStyledItemDelegate {
  const Rows &rows;

  explicit Heights(const Rows &rows) : rows(rows) {}

  QSize sizeHint(const QStyleOptionViewItem &, const QModelIndex &index) const override {
    return {100, row_height(rows.ids[index.row()])};
  }
};

struct List : Painted<QListView> {
  void showMiddle() {
    scrollTo(model()->index(model()->rowCount() / 2, 0), PositionAtTop);
    viewport()->update();
    awaitPaint();
  }
};

static void measureDrag(List &list, Rows &rows) {
  std::unique_ptr<QMimeData> data(rows.mimeData({rows.index(rows.rowCount() / 2 + MOVE_SOURCE)}));
  QDragEnterEvent enter({WINDOW_WIDTH / 2, 100}, Qt::MoveAction, data.get(), Qt::LeftButton, Qt::NoModifier);
  QCoreApplication::sendEvent(list.viewport(), &enter);
  auto movePointer = [&](int y) {
    QDragMoveEvent event({WINDOW_WIDTH / 2, y}, Qt::MoveAction, data.get(), Qt::LeftButton, Qt::NoModifier);
    QCoreApplication::sendEvent(list.viewport(), &event);
    if (!event.isAccepted()) qFatal("The list refused the drag.");
  };
  for (auto [name, stride] : {std::pair("drag-step", STEP_STRIDE), std::pair("drag-leap", LEAP_STRIDE)}) {
    for (int sample = 0; sample < STEP_SAMPLES; sample++) {
      double start = cpu_time();
      for (int move = 1; move <= STEPS_PER_SAMPLE; move++) movePointer(pointer_y(move, stride));
      report(name, (cpu_time() - start) / STEPS_PER_SAMPLE);
      list.awaitPaint();
    }
  }
  for (int move = 1; move <= FRAME_SAMPLES; move++) {
    awaitNextFrame();
    double start = cpu_time();
    movePointer(pointer_y(move, FRAME_STRIDE));
    list.awaitPaint();
    report("drag-frame", cpu_time() - start);
  }
  for (int sample = 0; sample < SECOND_SAMPLES; sample++) {
    double start = cpu_time();
    for (int frame = 0; frame < FRAMES_A_SECOND; frame++) {
      awaitNextFrame();
      for (int move = reports_before(frame); move < reports_before(frame + 1); move++) movePointer(pointer_y(move, 1));
      list.awaitPaint();
    }
    report("drag-second", cpu_time() - start);
  }
  QDragLeaveEvent leave;
  QCoreApplication::sendEvent(list.viewport(), &leave);
}

static void measureMoves(List &list, Rows &rows) {
  int count = rows.rowCount();
  for (int sample = 0; sample < MOVE_ONE_SAMPLES; sample++) {
    awaitNextFrame();
    double start = cpu_time();
    rows.moveDown(count / 2 + MOVE_SOURCE, count / 2 + MOVE_DESTINATION);
    list.awaitPaint();
    report("move-one", cpu_time() - start);
  }
  std::vector<int> gathered(count);
  for (int sample = 0; sample < MOVE_MANY_SAMPLES; sample++) {
    list.showMiddle();
    gather(rows.ids.data(), gathered.data(), count);
    double start = cpu_time();
    rows.reorder(gathered);
    list.awaitPaint();
    report("move-1000", cpu_time() - start);
  }
}

int main(int argc, char **argv) {
  if (argc < 2) return 2;
  bool isBatched = argc > 2;
  QApplication application(argc, argv);
  Rows rows(atoi(argv[1]));

  double start = cpu_time();
  Heights heights(rows);
  List list;
  list.setLayoutMode(isBatched ? QListView::Batched : QListView::SinglePass);
  list.setItemDelegate(&heights);
  list.setDragDropMode(QAbstractItemView::DragDrop);
  list.setModel(&rows);
  list.resize(WINDOW_WIDTH, WINDOW_HEIGHT);
  list.show();
  list.awaitPaint();
  report("first-paint", cpu_time() - start);
  // Batches only put the layout off. The other cases need the middle of the list, and so all the rows above it.
  if (isBatched) return 0;

  list.showMiddle();
  measureDrag(list, rows);
  measureMoves(list, rows);
}
