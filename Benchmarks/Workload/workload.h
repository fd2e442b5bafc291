// The work that Hoist and both peers do, and how they report it. It is defined here so that it cannot differ.
#pragma once

#include <stdio.h>
#include <time.h>

static const int WINDOW_WIDTH = 480;
static const int WINDOW_HEIGHT = 800;

// How many samples of each case one run takes. A sample of a drag step is the mean of STEPS_PER_SAMPLE moves.
static const int STEP_SAMPLES = 7;
static const int STEPS_PER_SAMPLE = 600;
static const int FRAME_SAMPLES = 120;
static const int MOVE_ONE_SAMPLES = 16;
static const int MOVE_MANY_SAMPLES = 3;

// How far the pointer goes in one move, in points. A leap always reaches another row.
static const int STEP_STRIDE = 4;
static const int FRAME_STRIDE = 8;
static const int LEAP_STRIDE = 60;

// `drag-second` is this many frames, between which a 1,000 Hz mouse goes one point at each report.
static const int SECOND_SAMPLES = 3;
static const int FRAMES_A_SECOND = 60;
static inline int reports_before(int frame) { return frame * 1000 / FRAMES_A_SECOND; }

// A tree has this many folders, which share its leaves. Its rows are all of one height.
static const int TREE_FOLDERS = 10;
static const int TREE_ROW_HEIGHT = 32;
static const int TREE_SAMPLES = 5;

// Counted from the top row on screen, which is the middle one of the list.
static const int MOVE_SOURCE = 2;
static const int MOVE_DESTINATION = 10;

// From 32 to 56 points, and never the same as the row before.
static inline int row_height(int id) { return 32 + id % 7 * 3 % 7 * 4; }

// The pointer sweeps up and down, clear of the edges that scroll.
static inline int pointer_y(int move, int stride) {
  int travel = move * stride % 1200;
  return 100 + (travel < 600 ? travel : 1200 - travel);
}

// The rows that `move-1000` gathers are the multiples of this.
static inline int scatter_spacing(int rows) { return rows < 2000 ? 2 : rows / 1000; }

// Where the first of them ends up: just above a row that is on screen.
static inline int gather_position(int rows) {
  int before = rows / 2 + 3, spacing = scatter_spacing(rows);
  return before - (before + spacing - 1) / spacing;
}

// Writes the order that `move-1000` leads to.
static inline void gather(const int *ids, int *gathered, int rows) {
  int spacing = scatter_spacing(rows), start = gather_position(rows), count = (rows + spacing - 1) / spacing;
  for (int row = 0, kept = 0; row < rows; row++) {
    if (row % spacing == 0) {
      gathered[start + row / spacing] = ids[row];
    } else {
      gathered[kept < start ? kept : kept + count] = ids[row];
      kept++;
    }
  }
}

// The CPU time of all this process's threads, in milliseconds.
static inline double cpu_time(void) {
  struct timespec now;
  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
  return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

static inline void report(const char *name, double value) {
  printf("%s %.6f\n", name, value);
  fflush(stdout);
}
