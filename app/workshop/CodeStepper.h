#pragma once

#include "app/models/BoardModel.h"
#include "app/shell/Enums.h"
#include "app/workshop/Worker.h"
#include "core/workshop/judge/Recording.h"

namespace atelier::workshop {

/// A cursor in the record of one call of a pupil's code. The last position is after the call.
class CodeStepper : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool active READ active NOTIFY loaded)
    Q_PROPERTY(QString source READ source NOTIFY loaded)
    Q_PROPERTY(atelier::QmlCodeLanguage::Value language READ language NOTIFY loaded)
    /// As in Shown.h: the input and what it should give.
    Q_PROPERTY(QVariantMap goal READ goal NOTIFY loaded)
    Q_PROPERTY(int last READ last NOTIFY loaded)
    Q_PROPERTY(int position READ position WRITE seek NOTIFY moved)
    /// From 1, or 0.
    Q_PROPERTY(int line READ line NOTIFY moved)
    Q_PROPERTY(QString path READ path NOTIFY moved)
    Q_PROPERTY(QString sentence READ sentence NOTIFY moved)
    /// "good" or "bad" once the call has ended, else "plain".
    Q_PROPERTY(atelier::Tone::Value tone READ tone NOTIFY moved)
    /// For a grid function: the grid being worked on, and its name.
    Q_PROPERTY(atelier::BoardModel *board READ board CONSTANT)
    Q_PROPERTY(QString boardName MEMBER m_boardName NOTIFY moved)
    /// The other rows and grids, as in Shown.h, each with its `name` and the cells that have just `changed`.
    Q_PROPERTY(QVariantList tiles MEMBER m_tiles NOTIFY moved)
    /// The rest, each with `name` and `value`.
    Q_PROPERTY(QList<QString> variables MEMBER m_variables NOTIFY moved)

public:
    explicit CodeStepper(QObject *parent = nullptr);

    void start(const Program &program, bool trusted, const Task &task, bool together, const Case &given);
    Q_INVOKABLE void close();

    bool active() const { return m_program.has_value(); }
    QString source() const { return m_program.value_or(Program()).text(); }
    QmlCodeLanguage::Value language() const { return QmlCodeLanguage::of(m_program.value_or(Program()).language); }
    QVariantMap goal() const;
    int last() const { return m_recording ? static_cast<int>(m_recording->steps.size()) : 0; }
    int position() const { return m_position; }
    void seek(int position);
    int line() const;
    QString path() const;
    QString sentence() const;
    Tone::Value tone() const;
    BoardModel *board() { return &m_board; }

signals:
    void loaded();
    void moved();

private:
    QList<Variable> variablesAt(int position) const;
    Board gridBefore(int position) const;

    std::optional<Program> m_program;
    std::optional<Recording> m_recording;
    int m_position = 0;
    BoardModel m_board;
    QString m_boardName;
    QVariantList m_tiles;
    QStringList m_variables;
    Worker m_worker;
};

} // namespace atelier::workshop
