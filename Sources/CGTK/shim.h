#pragma once

// GTK 4.8 is the baseline, so what later versions deprecate is still the right call.
#define GLIB_DISABLE_DEPRECATION_WARNINGS
#define GDK_DISABLE_DEPRECATION_WARNINGS
#define GDK_PIXBUF_DISABLE_DEPRECATION_WARNINGS

#include <glib-unix.h>
#include <gtk/gtk.h>

// libdispatch's hooks for a foreign main loop, which Foundation's own run loop uses too.
extern int _dispatch_get_main_queue_handle_4CF(void);
extern void _dispatch_main_queue_callback_4CF(void *message);

// Swift cannot call variadic functions.

static inline GtkWidget *hoist_widget_new(GType type, GtkAccessibleRole role) {
  return (GtkWidget *)g_object_new(type, "accessible-role", role, NULL);
}

static inline void hoist_accessible_set_text(GtkWidget *widget, GtkAccessibleProperty property, const char *text) {
  gtk_accessible_update_property(GTK_ACCESSIBLE(widget), property, text, -1);
}

static inline void hoist_accessible_set_flag(GtkWidget *widget, GtkAccessibleProperty property, gboolean flag) {
  gtk_accessible_update_property(GTK_ACCESSIBLE(widget), property, flag, -1);
}

static inline void hoist_accessible_set_state(GtkWidget *widget, GtkAccessibleState state, int value) {
  gtk_accessible_update_state(GTK_ACCESSIBLE(widget), state, value, -1);
}

static inline void hoist_accessible_set_number(GtkWidget *widget, GtkAccessibleRelation relation, int value) {
  gtk_accessible_update_relation(GTK_ACCESSIBLE(widget), relation, value, -1);
}

static inline void hoist_drag_emit_cancel(GdkDrag *drag) {
  g_signal_emit_by_name(drag, "cancel", GDK_DRAG_CANCEL_USER_CANCELLED);
}

// GLib 2.86 marks flag enumerations in a way that changes their members' names in Swift. These names stay.

static const guint HOIST_SHIFT_MASK = GDK_SHIFT_MASK;
static const guint HOIST_CONTROL_MASK = GDK_CONTROL_MASK;
static const guint HOIST_ALT_MASK = GDK_ALT_MASK;
static const guint HOIST_BUTTON1_MASK = GDK_BUTTON1_MASK;
static const GdkDragAction HOIST_ACTION_COPY = GDK_ACTION_COPY;
static const GdkDragAction HOIST_ACTION_MOVE = GDK_ACTION_MOVE;
static const GtkStateFlags HOIST_STATE_ACTIVE = GTK_STATE_FLAG_ACTIVE;
static const GIOCondition HOIST_IO_IN = G_IO_IN;
static const GdkFrameClockPhase HOIST_PHASE_UPDATE = GDK_FRAME_CLOCK_PHASE_UPDATE;
