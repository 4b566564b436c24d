#pragma once

#include "app/models/BoardModel.h"
#include "app/workshop/CodeJob.h"
#include "app/workshop/VerdictView.h"
#include "core/workshop/judge/Recording.h"

namespace atelier::workshop {

/// The pupil's code at one moment.
struct CodeStepView {
    Q_GADGET
    QML_VALUE_TYPE(codeStepView)

public:
    /// From 1, or 0.
    QML_FIELD(int, line) = 0;
    QML_FIELD(QString, path){};
    QML_FIELD(QString, sentence){};
    QML_FIELD(atelier::Tone::Value, tone) = Tone::Plain;
    /// For a grid function: the name of the grid on the board.
    QML_FIELD(QString, boardName){};
    /// The other rows and grids, with the cells that have just changed marked.
    QML_FIELD(QList<atelier::workshop::ValueView>, tiles){};
    /// The rest, such as "n = 2".
    QML_FIELD(QList<QString>, variables){};
};

/// A cursor in the record of one call of a pupil's code. The last position is after the call.
class CodeStepper : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use Workbench.stepper")
    Q_PROPERTY(bool active READ active NOTIFY loaded)
    Q_PROPERTY(QString source READ source NOTIFY loaded)
    Q_PROPERTY(atelier::QmlCodeLanguage::Value language READ language NOTIFY loaded)
    /// The input and what it should give.
    Q_PROPERTY(atelier::workshop::VerdictView goal READ goal NOTIFY loaded)
    Q_PROPERTY(int last READ last NOTIFY loaded)
    Q_PROPERTY(int position READ position WRITE seek NOTIFY moved)
    Q_PROPERTY(atelier::workshop::CodeStepView step READ step NOTIFY moved)
    Q_PROPERTY(atelier::BoardModel *board READ board CONSTANT)

public:
    CodeStepper();

    void start(const Program &program, bool trusted, const Task &task, bool together, const Case &given);
    Q_INVOKABLE void close();

    bool active() const { return m_program.has_value(); }
    QString source() const { return m_program.value_or(Program()).text(); }
    QmlCodeLanguage::Value language() const { return QmlCodeLanguage::of(m_program.value_or(Program()).language); }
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
    void show(const std::optional<Recording> &recording);
    QList<Variable> variablesAt(int position) const;
    void showVariables();

    std::optional<Program> m_program;
    std::optional<Recording> m_recording;
    int m_position = 0;
    BoardModel m_board;
    CodeStepView m_step;
    CodeJob<Recording> m_job{std::bind_front(&CodeStepper::show, this)};
};

} // namespace atelier::workshop
