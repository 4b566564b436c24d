#pragma once

#include <QString>

namespace atelier {

/// A text file embedded in the program, such as ":/docs/en/playing.md". Empty if there is none.
QString readResource(const QString &path);

} // namespace atelier
