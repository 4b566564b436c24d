#pragma once

#include "app/models/BoardModel.h"
#include "app/workshop/CodeJob.h"
#include "app/workshop/VerdictView.h"
#include "core/workshop/judge/OwnInput.h"
#include "core/workshop/judge/Recording.h"

namespace atelier::workshop {

/// The pupil's code at one moment.
struct CodeStepView {
    Q_GADGET
    QML_VALUE_TYPE(codeStepView)

public:
    /// The file that is running, and its line from 1, or 0.
    QML_FIELD(QString, source){};
    QML_FIELD(int, line) = 0;
    QML_FIELD(QString, path){};
    QML_FIELD(QString, sentence){};
    QML_FIELD(atelier::Tone::Value, tone) = Tone::Plain;
    /// For a grid function: the name of the grid on the board.
    QML_FIELD(QString, boardName){};
    /// The other rows and grids, with the cells that have just changed marked.
    QML_FIELD(QList<atelier::workshop::ValueView>, tiles){};
    /// The rest, with a mark if they have just changed.
    QML_FIELD(QList<atelier::workshop::ValueView>, variables){};
};

/// A cursor in the record of one call of a pupil's code. The last position is after the call.
class CodeStepper : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use Workbench.stepper")
    Q_PROPERTY(bool active READ active NOTIFY loaded)
    /// As it is typed.
    Q_PROPERTY(QString input READ input NOTIFY loaded)
    Q_PROPERTY(atelier::QmlDirection::Value direction READ direction NOTIFY loaded)
    Q_PROPERTY(atelier::QmlCodeLanguage::Value language READ language NOTIFY loaded)
    /// The input and what it should give.
    Q_PROPERTY(atelier::workshop::VerdictView goal READ goal NOTIFY loaded)
    Q_PROPERTY(int last READ last NOTIFY loaded)
    Q_PROPERTY(int position READ position WRITE seek NOTIFY moved)
    Q_PROPERTY(atelier::workshop::CodeStepView step READ step NOTIFY moved)
    Q_PROPERTY(atelier::BoardModel *board READ board CONSTANT)

public:
    CodeStepper();

    /// `read` is called in the background.
    void start(const std::function<Program()> &read, bool trusted, const Task &task, bool together, const Case &given);
    void start(const Program &program, bool trusted, const Task &task, bool together, const Case &given);
    /// The same call on another input. Returns why it is refused, or nothing.
    Q_INVOKABLE QString restartOn(const QString &input, atelier::QmlDirection::Value direction);
    /// To the next line of the running function, past those that it calls.
    Q_INVOKABLE void stepOver() { seekDepth(0); }
    /// To the next line of its caller.
    Q_INVOKABLE void stepOut() { seekDepth(1); }
    Q_INVOKABLE void close();

    bool active() const { return m_call.has_value(); }
    QString input() const { return m_call ? OwnInput::textOf(m_call->given) : QString(); }
    QmlDirection::Value direction() const { return QmlDirection::of(m_call ? m_call->given.direction : std::nullopt); }
    QmlCodeLanguage::Value language() const { return QmlCodeLanguage::of(m_program.language); }
    VerdictView goal() const;
    int last() const { return m_recording ? static_cast<int>(m_recording->steps.size()) : 0; }
    int position() const { return m_position; }
    void seek(int position);
    const CodeStepView &step() const { return m_step; }
    BoardModel *board() { return &m_board; }

signals:
    void loaded();
    void moved();

private:
    struct SteppedCall {
        bool trusted;
        const Task *task;
        bool together;
        Case given;
    };
    using Run = std::pair<Program, std::optional<Recording>>;

    void show(const Run &run);
    /// To the next step that is at least this many calls further out.
    void seekDepth(int levelsOut);
    void showSource(int programLine);
    QList<Variable> variablesAt(int position) const;
    void showVariables();

    std::optional<SteppedCall> m_call;
    Program m_program;
    std::optional<Recording> m_recording;
    int m_position = 0;
    BoardModel m_board;
    CodeStepView m_step;
    CodeJob<Run> m_job{std::bind_front(&CodeStepper::show, this)};
};

} // namespace atelier::workshop
