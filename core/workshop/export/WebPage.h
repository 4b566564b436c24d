#pragma once

#include "core/rules/Board.h"
#include "core/workshop/export/GameLook.h"
#include "core/workshop/export/PupilFiles.h"

#include <QJsonObject>

namespace atelier::workshop {

inline constexpr Tile largestPicture = 131072;

/// `index.html`, its script and its pictures. `settings` is what that script reads.
FileContents webPage(const Program &program, const PupilFiles &pupil, const GameLook &look,
                     const QJsonObject &settings);

} // namespace atelier::workshop
