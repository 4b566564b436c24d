#pragma once

#include "app/models/BoardModel.h"
#include "app/teaching/Overlay.h"

namespace atelier {

struct StepEntry {
    Q_GADGET
    QML_VALUE_TYPE(stepEntry)

public:
    QML_FIELD(QString, kind);
    QML_FIELD(QString, title);

    bool operator==(const StepEntry &) const = default;
};

/// A cursor in the record of one move. It only looks: nothing here changes a game.
class MoveStepper : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(atelier::BoardModel *board READ board CONSTANT)
    Q_PROPERTY(bool active READ active NOTIFY loaded)
    Q_PROPERTY(int stepCount READ stepCount NOTIFY loaded)
    Q_PROPERTY(QList<atelier::StepEntry> steps MEMBER m_steps NOTIFY loaded)
    /// Whether a position is a line or a whole step.
    Q_PROPERTY(bool byLine READ byLine WRITE setByLine NOTIFY moved)
    Q_PROPERTY(int step READ step NOTIFY moved)
    /// From 0 to `lastPosition`.
    Q_PROPERTY(int position READ position NOTIFY moved)
    Q_PROPERTY(int lastPosition READ lastPosition NOTIFY moved)
    Q_PROPERTY(bool atEnd READ atEnd NOTIFY moved)
    Q_PROPERTY(QString sentence READ sentence NOTIFY moved)
    Q_PROPERTY(atelier::Overlay overlay READ overlay NOTIFY moved)
    /// After one position back, the overlay that was left is played in reverse.
    Q_PROPERTY(bool steppedBack MEMBER m_steppedBack NOTIFY moved)
    Q_PROPERTY(atelier::Overlay lastOverlay MEMBER m_lastOverlay NOTIFY moved)

public:
    explicit MoveStepper(QObject *parent = nullptr);

    BoardModel *board() { return &m_board; }
    bool active() const { return m_trace.has_value(); }
    int stepCount() const { return m_trace ? m_trace->stepCount() : 0; }
    bool byLine() const { return m_byLine; }
    void setByLine(bool byLine);
    int step() const { return m_trace ? frame().step : 0; }
    int position() const { return m_byLine ? m_frame : step(); }
    int lastPosition() const { return m_trace && m_byLine ? m_trace->stepEnds.back() : stepCount(); }
    bool atEnd() const { return position() == lastPosition(); }
    QString sentence() const;
    Overlay overlay() const { return m_overlay; }

    /// These three need an active stepper.
    const Trace &trace() const { return m_trace.value(); }
    const Frame &frame() const { return trace().frames[m_frame]; }
    int frameIndex() const { return m_frame; }

    void load(Trace trace, bool atEnd);
    /// Shows a board with no move on it.
    void rest(const Board &board);
    /// Starts a move on a board of its own, such as a lesson's. Returns false if the text is no board.
    Q_INVOKABLE bool demonstrate(const QString &board, int direction);

    /// The positions at which two steps end. Line by line, the first and last between them that are in `function`.
    Q_INVOKABLE QList<int> span(int fromStep, int toStep, bool byLine, const QString &function) const;
    Q_INVOKABLE void seek(int position);
    Q_INVOKABLE void goToStep(int step);
    Q_INVOKABLE void next() { seek(position() + 1); }
    Q_INVOKABLE void previous() { seek(position() - 1); }

signals:
    void loaded();
    void moved();

private:
    void start(const Board &board, int frame);
    void describe();
    void goToFrame(int index);

    BoardModel m_board;
    std::optional<Trace> m_trace;
    int m_frame = 0;
    bool m_byLine = false;
    bool m_steppedBack = false;
    QList<StepEntry> m_steps;
    Overlay m_overlay;
    Overlay m_lastOverlay;
};

} // namespace atelier
