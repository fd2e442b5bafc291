// Waiting for GTK's frames, for Hoist and the GTK peer alike.
#pragma once

#include <gtk/gtk.h>

static inline gboolean note_paint(GSignalInvocationHint *hint, guint count, const GValue *values, gpointer is_done) {
  *(gboolean *)is_done = TRUE;
  return TRUE;
}

static inline void note_timeout(gpointer is_done) { *(gboolean *)is_done = TRUE; }

// Runs the main loop until a window has been painted.
static inline void await_paint(void) {
  gboolean is_done = FALSE;
  g_type_class_ref(GDK_TYPE_SURFACE);
  guint signal = g_signal_lookup("render", GDK_TYPE_SURFACE);
  gulong hook = g_signal_add_emission_hook(signal, 0, note_paint, &is_done, NULL);
  while (!is_done) g_main_context_iteration(NULL, TRUE);
  g_signal_remove_emission_hook(signal, hook);
}

static inline void run_main_loop(guint milliseconds) {
  gboolean is_done = FALSE;
  g_timeout_add_once(milliseconds, note_timeout, &is_done);
  while (!is_done) g_main_context_iteration(NULL, TRUE);
}

static inline void show_window(GtkWidget *content, int width, int height) {
  GtkWidget *window = gtk_window_new();
  gtk_window_set_child(GTK_WINDOW(window), content);
  gtk_window_set_default_size(GTK_WINDOW(window), width, height);
  gtk_window_present(GTK_WINDOW(window));
}
