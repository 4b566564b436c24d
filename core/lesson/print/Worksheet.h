#pragma once

#include "core/lesson/exercises/CodeExercise.h"
#include "core/lesson/exercises/Exercise.h"

namespace atelier {

/// Exercises on A4, readable in black and white.
struct Worksheet {
    Q_DECLARE_TR_FUNCTIONS(Worksheet)

public:
    static constexpr int defaultCount = 10;
    static constexpr int maxCount = 200;
    static constexpr int maxTitleLength = 80;

    Seed seed = 0;
    int count = defaultCount;
    /// From 1 to 3, or 0 to go up through all three.
    int level = 0;
    /// Adds the answer key, on pages of its own.
    bool answers = false;
    /// Empty for the usual one.
    QString title{};
    /// Versions A and B, one after the other. A is the sheet that the seed gives alone.
    bool twoVersions = false;
    /// Exercises on code, which come after the others.
    int codeCount = 0;
    CodeLanguage codeLanguage = CodeLanguage::Pseudo;

    /// Version 0 is A, and 1 is B.
    std::vector<Question> questions(int version = 0) const;
    /// With a `keyPath`, the answer key goes there and not in the sheet. Throws an InputError.
    /// Needs a QGuiApplication, for fonts.
    void write(const QString &path, const QString &keyPath = {}) const;
};

} // namespace atelier
