#pragma once

#include "tests/monkey/Scene.h"

// Each looks for a dead end for the keyboard, and returns what it found, or nothing.
namespace inspector {

/// Presses no key: the keyboard must be on something in view, inside the dialog if one is open.
QString checkFocus(Scene &scene);

/// With keys alone: closes the dialogs, walks the page with Tab, opens the help, plays a move and comes back.
QString checkWayOut(Scene &scene);

} // namespace inspector
