#pragma once

#include "core/lesson/exercises/Exercise.h"

namespace atelier {

/// Exercises on A4, readable in black and white.
struct Worksheet {
    Q_DECLARE_TR_FUNCTIONS(Worksheet)

public:
    static constexpr int defaultCount = 10;
    static constexpr int maxCount = 200;

    Seed seed = 0;
    int count = defaultCount;
    /// From 1 to 3, or 0 to go up through all three.
    int level = 0;
    /// Adds the answer key, on pages of its own.
    bool answers = false;

    std::vector<Question> questions() const;
    /// Needs a QGuiApplication, for fonts.
    QByteArray toPdf() const;
};

} // namespace atelier
