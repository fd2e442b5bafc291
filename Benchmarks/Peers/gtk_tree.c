// The benchmark's tree cases on GtkTreeListModel. Usage: gtk_tree LEAVES
#include "../Workload/frames.h"
#include "../Workload/workload.h"

// Each folder's leaves are made before anything is measured, as the others' models are.
static GListModel *children_of(gpointer item, gpointer unused) {
  GListModel *leaves = g_object_get_data(item, "leaves");
  return leaves ? g_object_ref(leaves) : NULL;
}

static void set_up_row(GtkListItemFactory *factory, GtkListItem *item) {
  GtkWidget *expander = gtk_tree_expander_new();
  gtk_tree_expander_set_child(GTK_TREE_EXPANDER(expander), gtk_inscription_new(NULL));
  gtk_widget_set_hexpand(gtk_tree_expander_get_child(GTK_TREE_EXPANDER(expander)), TRUE);
  gtk_widget_set_size_request(expander, -1, TREE_ROW_HEIGHT);
  gtk_list_item_set_child(item, expander);
}

static void bind_row(GtkListItemFactory *factory, GtkListItem *item) {
  GtkTreeExpander *expander = GTK_TREE_EXPANDER(gtk_list_item_get_child(item));
  gtk_tree_expander_set_list_row(expander, gtk_list_item_get_item(item));
  g_autoptr(GtkStringObject) name = gtk_tree_expander_get_item(expander);
  gtk_inscription_set_text(GTK_INSCRIPTION(gtk_tree_expander_get_child(expander)), gtk_string_object_get_string(name));
}

static GListStore *make_folders(int leaves) {
  GListStore *folders = g_list_store_new(GTK_TYPE_STRING_OBJECT);
  for (int folder = 0; folder < TREE_FOLDERS; folder++) {
    GtkStringList *names = gtk_string_list_new(NULL);
    for (int leaf = 0; leaf < leaves; leaf++) gtk_string_list_take(names, g_strdup_printf("Row %d", leaf));
    GtkStringObject *item = gtk_string_object_new("Folder");
    g_object_set_data(G_OBJECT(item), "leaves", names);
    g_list_store_append(folders, item);
  }
  return folders;
}

static void set_open(GtkTreeListModel *tree, int folder, gboolean is_open) {
  g_autoptr(GtkTreeListRow) row = gtk_tree_list_model_get_child_row(tree, folder);
  gtk_tree_list_row_set_expanded(row, is_open);
}

// GTK has no move, and a folder that is put back is closed.
static void move_open_folder(GtkTreeListModel *tree, GListStore *folders, int source, int destination) {
  g_autoptr(GObject) item = g_list_model_get_item(G_LIST_MODEL(folders), source);
  g_list_store_remove(folders, source);
  g_list_store_insert(folders, destination, item);
  set_open(tree, destination, TRUE);
}

int main(int argc, char **argv) {
  if (argc != 2) return 2;
  gtk_init();
  GListStore *folders = make_folders(atoi(argv[1]) / TREE_FOLDERS);
  GtkTreeListModel *tree = gtk_tree_list_model_new(G_LIST_MODEL(folders), FALSE, FALSE, children_of, NULL, NULL);
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
  g_signal_connect(factory, "setup", G_CALLBACK(set_up_row), NULL);
  g_signal_connect(factory, "bind", G_CALLBACK(bind_row), NULL);
  GtkWidget *scroller = gtk_scrolled_window_new();
  gtk_scrolled_window_set_child(
    GTK_SCROLLED_WINDOW(scroller),
    gtk_list_view_new(GTK_SELECTION_MODEL(gtk_no_selection_new(G_LIST_MODEL(tree))), factory));
  show_window(scroller, WINDOW_WIDTH, WINDOW_HEIGHT);
  await_paint();
  for (int sample = 0; sample < TREE_SAMPLES; sample++) {
    double start = cpu_time();
    set_open(tree, 0, TRUE);
    await_paint();
    report("tree-open", cpu_time() - start);
    run_main_loop(50);
    start = cpu_time();
    move_open_folder(tree, folders, 0, 1);
    await_paint();
    report("tree-move-branch", cpu_time() - start);
    move_open_folder(tree, folders, 1, 0);
    set_open(tree, 0, FALSE);
    run_main_loop(300);
  }
}
