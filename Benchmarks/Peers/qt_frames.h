// Waiting for Qt's frames.
#pragma once

#include <QtWidgets>

#include "../Workload/workload.h"

template <class View> struct Painted : View {
  bool wasPainted = false;

  void paintEvent(QPaintEvent *event) override {
    View::paintEvent(event);
    wasPainted = true;
  }

  void awaitPaint() {
    wasPainted = false;
    while (!wasPainted) QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
  }
};

// Qt has no frame clock. This gives it the same pause between frames as the others have.
static void awaitNextFrame() { QThread::msleep(16); }
