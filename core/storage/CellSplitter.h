#pragma once

#include <QCoreApplication>
#include <QStringList>

namespace atelier {

/// Finds the rows and cells in a board's text, and leaves titles, comments and punctuation behind.
class CellSplitter {
    Q_DECLARE_TR_FUNCTIONS(CellSplitter)

public:
    /// Throws an InputError where brackets do not pair up, or where the text could be two different boards.
    static QList<QStringList> split(QString text);

    static bool isEmptyCell(const QString &cell);
    /// True for anything written as a number, valid tile or not.
    static bool isNumber(const QString &cell);

private:
    static QList<QStringList> splitNested(const QString &text, qsizetype start);
    static QList<QStringList> foldIntoSquare(QStringList cells);
    static void refuseAmbiguousMargin(const QList<QStringList> &rows);
};

} // namespace atelier
