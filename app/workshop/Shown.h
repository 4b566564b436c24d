#pragma once

// The workshop's values as QML takes them.

#include "core/workshop/tasks/Verdict.h"

#include <QVariantMap>

namespace atelier::workshop {

/// `text`; and `values` and `columns`, which are empty and 0 unless it can be drawn as tiles.
QVariantMap shown(const QJsonValue &value);

/// `status`, `name`, `message`, `line`, `direction` (or -1), `onRow`, `anyOf` (the expected result is one of many),
/// and `given`, `expected` and, if there was a result, `got`, as above. `got` also lists its `wrong` cells.
QVariantMap shown(const Verdict &verdict);

/// A file that cannot run: `status`, `message`, `line` and `code`.
QVariantMap shown(const Fault &error);

} // namespace atelier::workshop
