#pragma once

#include "core/code/Languages.h"
#include "core/mistakes/WrongAlgorithms.h"

#include <QJsonObject>

namespace atelier {

/// `decale_zeros` or `addition` with one wrong line, which makes it one of the wrong algorithms of core/mistakes.
///
/// They are listed in resources/lesson/bugs.json.
struct Bug {
    QString function;
    /// An index into the function's lines, the same in every language.
    int line = 0;
    /// That line, by the name of each language.
    QJsonObject code{};
    const WrongAlgorithm<Row(Row)> *algorithm = nullptr;

    /// With pseudo-code in the language of the interface.
    static std::vector<Bug> all();

    QStringList lines(CodeLanguage language) const;
    QString rightLine(CodeLanguage language) const;
    /// Whether the game could hand this row to the function: `addition` only gets shifted ones.
    bool receives(const Row &row) const;
    Row expected(const Row &row) const;
    Row got(const Row &row) const { return algorithm->run(row); }
    bool showsOn(const Row &row) const { return receives(row) && got(row) != expected(row); }
    /// The simplest row that it shows on.
    Row example() const;
};

/// Every row of four cells that are empty or hold 2, 4 or 8, the simplest first.
std::vector<Row> smallRows();

} // namespace atelier
