#pragma once

#include "core/lesson/exercises/CodeExercise.h"

#include <QPainter>

namespace atelier {

/// Draws an exercise on code: the numbered lines on the left, and what to fill in beside and under them.
class CodeOnPaper {
    Q_DECLARE_TR_FUNCTIONS(CodeOnPaper)

public:
    CodeOnPaper(QPainter &painter, const CodeExercise &exercise, bool solved)
        : m_painter(painter), m_exercise(exercise), m_solved(solved)
    {
    }

    double height() const;
    void draw(QPointF corner, double width);

private:
    double listingHeight() const;
    void drawListing(double width);
    void drawRow(QPointF corner, const QString &label, const Row &row, bool filled);
    void drawTrace(double x);
    void drawBug(double x, double width);

    QPainter &m_painter;
    const CodeExercise &m_exercise;
    bool m_solved;
};

} // namespace atelier
