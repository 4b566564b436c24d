#pragma once

#include "app/models/BoardModel.h"

namespace atelier {

/// A cursor in the record of one move. It only looks: nothing here changes a game.
class MoveStepper : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(atelier::BoardModel *board READ board CONSTANT)
    Q_PROPERTY(bool active READ active NOTIFY loaded)
    Q_PROPERTY(int stepCount READ stepCount NOTIFY loaded)
    /// Each with `kind` and `title`. Declared as a list, it would be built again for each index that QML reads.
    Q_PROPERTY(QVariant steps READ steps NOTIFY loaded)
    /// The grain: line by line, or step by step.
    Q_PROPERTY(bool byLine READ byLine WRITE setByLine NOTIFY moved)
    Q_PROPERTY(int step READ step NOTIFY moved)
    /// From 0 to `lastPosition`, in the current grain.
    Q_PROPERTY(int position READ position NOTIFY moved)
    Q_PROPERTY(int lastPosition READ lastPosition NOTIFY moved)
    Q_PROPERTY(bool atEnd READ atEnd NOTIFY moved)
    Q_PROPERTY(QString sentence READ sentence NOTIFY moved)
    Q_PROPERTY(QVariantList rowBefore READ rowBefore NOTIFY moved)
    Q_PROPERTY(QVariantList rowAfter READ rowAfter NOTIFY moved)
    /// See Overlay.h.
    Q_PROPERTY(QVariant overlay READ overlay NOTIFY moved)
    /// After a step back, the overlay that was left, to be played in reverse; otherwise empty.
    Q_PROPERTY(QVariant rewound READ rewound NOTIFY moved)

public:
    explicit MoveStepper(QObject *parent = nullptr);

    BoardModel *board() { return &m_board; }
    bool active() const { return m_trace.has_value(); }
    int stepCount() const { return m_trace ? m_trace->stepCount() : 0; }
    QVariantList steps() const;
    bool byLine() const { return m_byLine; }
    void setByLine(bool byLine);
    int step() const { return m_trace ? frame().step : 0; }
    int position() const { return m_byLine ? m_frame : step(); }
    int lastPosition() const;
    bool atEnd() const { return position() == lastPosition(); }
    QString sentence() const;
    QVariantList rowBefore() const;
    QVariantList rowAfter() const;
    QVariantMap overlay() const;
    QVariantMap rewound() const { return m_rewound; }

    /// These three need an active stepper.
    const Trace &trace() const { return m_trace.value(); }
    const Frame &frame() const { return trace().frames[m_frame]; }
    int frameIndex() const { return m_frame; }

    void load(Trace trace, bool atEnd);
    /// Shows a board with no move on it.
    void rest(const Board &board);
    /// Starts a move on a board of its own, such as a lesson's. Returns false if the text is no board.
    Q_INVOKABLE bool demonstrate(const QString &board, int direction);

    /// Where a step ends, in the current grain.
    Q_INVOKABLE int positionOf(int step) const;
    /// The positions, line by line, at which `function` is running between the ends of two steps.
    Q_INVOKABLE QVariantList positionsIn(const QString &function, int fromStep, int toStep) const;
    Q_INVOKABLE void seek(int position);
    Q_INVOKABLE void goToStep(int step);
    Q_INVOKABLE void next() { seek(position() + 1); }
    Q_INVOKABLE void previous() { seek(position() - 1); }

signals:
    void loaded();
    void moved();

private:
    void goToFrame(int index);

    BoardModel m_board;
    std::optional<Trace> m_trace;
    int m_frame = 0;
    bool m_byLine = false;
    QVariantMap m_rewound;
};

} // namespace atelier
