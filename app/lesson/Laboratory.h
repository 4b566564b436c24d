#pragma once

#include "app/models/BoardModel.h"
#include "app/shell/Enums.h"

namespace atelier {

/// What the lesson's activities and the board editor ask of the core.
class Laboratory : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    using QObject::QObject;

    /// Each with `title` and `board`.
    Q_INVOKABLE static QVariantList examples(const QString &language);
    /// One of the lesson's functions; or, for a `loop` from 0 up, just that one of its outer loops. `language` is the
    /// interface's, which pseudo-code follows.
    Q_INVOKABLE static QString listing(const QString &function, int loop, atelier::QmlCodeLanguage::Value codeLanguage,
                                       const QString &language);
    /// `addition(decale_zeros(row))`, as the lesson's Test button runs it.
    Q_INVOKABLE static QVariantList shiftAndAdd(const QVariantList &row);
    /// Copies `board` into `model` with the two indices chosen (0 to 3 for x, y, 3−x, 3−y), and names the effect.
    Q_INVOKABLE static QString mapIndices(atelier::BoardModel *model, const QString &board, int row, int column);
    Q_INVOKABLE static int mappedCell(int cell, int row, int column);
    /// Shares from 0 to 1: `cells`, `rows`, and `fours`.
    Q_INVOKABLE static QVariantMap drawTiles(double seed, int draws, bool rounded);
    /// One level of the coach's tree. For each direction: `moves`, and if so `board`, `average`, `best`, and `cells`
    /// with `cell`, `two` and `four`.
    Q_INVOKABLE static QVariantList tree(atelier::BoardModel *model);
};

} // namespace atelier
