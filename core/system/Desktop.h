#pragma once

#include <QStringList>

namespace atelier::system {

/// Whether the environment names somewhere to open a window. It may still be unreachable.
bool hasDisplay();

/// Whether a graphics card can be used. Answers at once, where trying OpenGL would cost a visible delay.
bool hasGpu();

/// A key's place on a PC keyboard (scan code set 1, where Escape is 1), from Qt's native scan code.
int pcScanCode(unsigned nativeScanCode);

/// Sets what this system's Qt platform needs to start quickly. Call before the application object is made.
void prepareWindowSystem(bool softwareRendering);

/// Likewise for a command that needs fonts, and may have no display.
void prepareWithoutWindow();

/// The font files that came with the program, unless the system finds them by itself.
QStringList bundledFonts();

} // namespace atelier::system
