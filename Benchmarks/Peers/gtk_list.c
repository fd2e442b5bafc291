// The benchmark's cases on GtkListView, over a model that makes its items on demand. Usage: gtk_list ROWS [label]
#include "../Workload/frames.h"
#include "../Workload/workload.h"

G_DECLARE_FINAL_TYPE(Rows, rows, BENCH, ROWS, GObject)

// The ids have a hole in them, so that the model is right at each signal without shifting a million ids for each.
struct _Rows {
  GObject parent;
  int *ids, count, hole, hole_size;
};

static GType rows_item_type(GListModel *model) { return GTK_TYPE_STRING_OBJECT; }
static guint rows_count(GListModel *model) { return BENCH_ROWS(model)->count - BENCH_ROWS(model)->hole_size; }

static gpointer rows_item(GListModel *model, guint position) {
  if (position >= rows_count(model)) return NULL;
  Rows *rows = BENCH_ROWS(model);
  char text[24];
  snprintf(text, sizeof text, "Row %d", rows->ids[(int)position < rows->hole ? position : position + rows->hole_size]);
  return gtk_string_object_new(text);
}

static void rows_implement(GListModelInterface *model) {
  model->get_item_type = rows_item_type;
  model->get_n_items = rows_count;
  model->get_item = rows_item;
}

G_DEFINE_TYPE_WITH_CODE(Rows, rows, G_TYPE_OBJECT, G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, rows_implement))
static void rows_class_init(RowsClass *class) {}
static void rows_init(Rows *rows) {}

static void rows_move_hole(Rows *rows, int position) {
  int *ids = rows->ids, hole = rows->hole, size = rows->hole_size;
  if (size > 0 && position < hole) memmove(ids + position + size, ids + position, (hole - position) * sizeof *ids);
  if (size > 0 && position > hole) memmove(ids + hole, ids + hole + size, (position - hole) * sizeof *ids);
  rows->hole = position;
}

static int rows_remove(Rows *rows, int position) {
  rows_move_hole(rows, position);
  int id = rows->ids[position + rows->hole_size++];
  g_list_model_items_changed(G_LIST_MODEL(rows), position, 1, 0);
  return id;
}

static void rows_insert(Rows *rows, int position, int id) {
  rows_move_hole(rows, position);
  rows->ids[rows->hole++] = id;
  rows->hole_size--;
  g_list_model_items_changed(G_LIST_MODEL(rows), position, 0, 1);
}

static void set_up_row(GtkListItemFactory *factory, GtkListItem *item) {
  GtkWidget *text = gtk_inscription_new(NULL);
  gtk_widget_set_margin_start(text, 16);
  gtk_list_item_set_child(item, text);
}

static void bind_row(GtkListItemFactory *factory, GtkListItem *item) {
  const char *text = gtk_string_object_get_string(gtk_list_item_get_item(item));
  gtk_inscription_set_text(GTK_INSCRIPTION(gtk_list_item_get_child(item)), text);
  gtk_widget_set_size_request(gtk_list_item_get_child(item), -1, row_height(atoi(text + strlen("Row "))));
}

static GtkWidget *show_list(Rows *rows) {
  GtkCssProvider *style = gtk_css_provider_new();
  gtk_css_provider_load_from_data(style, "row { padding: 0; } row.target { box-shadow: inset 0 2px #3584e4; }", -1);
  gtk_style_context_add_provider_for_display(
    gdk_display_get_default(), GTK_STYLE_PROVIDER(style), GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
  g_signal_connect(factory, "setup", G_CALLBACK(set_up_row), NULL);
  g_signal_connect(factory, "bind", G_CALLBACK(bind_row), NULL);
  GtkWidget *list = gtk_list_view_new(GTK_SELECTION_MODEL(gtk_no_selection_new(G_LIST_MODEL(rows))), factory);
  GtkWidget *scroller = gtk_scrolled_window_new();
  gtk_scrolled_window_set_child(GTK_SCROLLED_WINDOW(scroller), list);
  show_window(scroller, WINDOW_WIDTH, WINDOW_HEIGHT);
  return list;
}

// GTK scrolls as little as it can, so the middle row gets to the top only from below.
static void show_middle(GtkWidget *list, int count) {
  gtk_widget_activate_action(list, "list.scroll-to-item", "u", count - 1);
  run_main_loop(50);
  gtk_widget_activate_action(list, "list.scroll-to-item", "u", count / 2);
  run_main_loop(50);
}

// GTK has no row dragging. An app marks the row under the pointer itself, and has a frame only when that changes.
static void measure_drag_frames(GtkWidget *list) {
  GtkWidget *marked = NULL;
  for (int move = 0, frames = 0; frames < FRAME_SAMPLES; move++) {
    double start = cpu_time();
    GtkWidget *row = gtk_widget_pick(list, WINDOW_WIDTH / 2, pointer_y(move, FRAME_STRIDE), GTK_PICK_DEFAULT);
    while (row && gtk_widget_get_parent(row) != list) row = gtk_widget_get_parent(row);
    if (!row || row == marked) continue;
    if (marked) gtk_widget_remove_css_class(marked, "target");
    gtk_widget_add_css_class(marked = row, "target");
    await_paint();
    report("drag-frame", cpu_time() - start);
    frames++;
  }
  gtk_widget_remove_css_class(marked, "target");
}

static void measure_moves(GtkWidget *list, Rows *rows) {
  int count = rows->count, spacing = scatter_spacing(count);
  show_middle(list, count);
  for (int sample = 0; sample < MOVE_ONE_SAMPLES; sample++) {
    double start = cpu_time();
    rows_insert(rows, count / 2 + MOVE_DESTINATION, rows_remove(rows, count / 2 + MOVE_SOURCE));
    await_paint();
    report("move-one", cpu_time() - start);
  }
  for (int sample = 0; sample < MOVE_MANY_SAMPLES; sample++) {
    show_middle(list, count);
    int *gathered = g_new(int, count);
    gather(rows->ids, gathered, count);
    double start = cpu_time();
    for (int row = (count - 1) / spacing * spacing; row >= 0; row -= spacing) rows_remove(rows, row);
    int moved = rows->hole_size, *old = rows->ids;
    rows->ids = gathered;
    rows->hole_size = 0;
    g_list_model_items_changed(G_LIST_MODEL(rows), gather_position(count), 0, moved);
    await_paint();
    report("move-1000", cpu_time() - start);
    g_free(old);
  }
}

int main(int argc, char **argv) {
  if (argc < 2) return 2;
  gtk_init();
  Rows *rows = g_object_new(rows_get_type(), NULL);
  rows->count = atoi(argv[1]);
  rows->ids = g_new(int, rows->count);
  for (int row = 0; row < rows->count; row++) rows->ids[row] = row;

  double start = cpu_time();
  if (argc > 2) {
    // What any GTK program pays for its first frame.
    show_window(gtk_label_new("Row 0"), WINDOW_WIDTH, WINDOW_HEIGHT);
    await_paint();
    report("first-paint-floor", cpu_time() - start);
    return 0;
  }
  GtkWidget *list = show_list(rows);
  await_paint();
  report("first-paint", cpu_time() - start);

  show_middle(list, rows->count);
  measure_drag_frames(list);
  measure_moves(list, rows);
}
