#pragma once

#include <future>

namespace atelier {

/// Sets what makes Qt start and answer sooner. Call before the application object is made.
void tuneQt();

/// Call once there is a QGuiApplication.
void addBundledFonts();

/// Reads the system's fonts on another thread, while the interface loads. Keep the result until the window is shown.
[[nodiscard]] std::future<void> prepareFonts();

} // namespace atelier
