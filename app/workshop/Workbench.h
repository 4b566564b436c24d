#pragma once

#include "app/workshop/CodeStepper.h"
#include "app/workshop/WorkFile.h"
#include "core/workshop/judge/Report.h"
#include "core/workshop/tasks/Task.h"

namespace atelier::workshop {

/// The current task, and the tests of the pupil's work.
class Workbench : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(atelier::workshop::WorkFile *file READ file CONSTANT)
    /// Each with `name`, `title`, `passed` and `failed`. The whole move comes last.
    Q_PROPERTY(QVariantList tasks READ tasks NOTIFY changed)
    Q_PROPERTY(QString task READ task WRITE setTask NOTIFY changed)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QString goal READ goal NOTIFY changed)
    Q_PROPERTY(QString pseudoCode READ pseudoCode NOTIFY changed)
    Q_PROPERTY(QString skeleton READ skeleton NOTIFY changed)
    /// Those that have been asked for.
    Q_PROPERTY(QStringList hints READ hints NOTIFY changed)
    Q_PROPERTY(bool hasMoreHints READ hasMoreHints NOTIFY changed)
    /// Where the task's function is in the text, or -1.
    Q_PROPERTY(int taskPosition READ taskPosition NOTIFY taskPositionChanged)
    Q_PROPERTY(bool busy MEMBER m_busy NOTIFY changed)
    /// As in Shown.h: the last test's failure, or else the lesson's example.
    Q_PROPERTY(QVariantMap outcome READ outcome NOTIFY changed)
    Q_PROPERTY(QStringList remarks READ remarks NOTIFY changed)
    /// "ready", "missing" or "unconfined".
    Q_PROPERTY(QString python MEMBER m_python NOTIFY changed)
    Q_PROPERTY(QString confinementAdvice READ confinementAdvice NOTIFY changed)

public:
    explicit Workbench(QObject *parent = nullptr);

    WorkFile *file() { return &m_file; }
    QVariantList tasks() const;
    QString task() const;
    void setTask(const QString &name);
    QString title() const { return m_onWholeMove ? tr("Whole move") : m_task->name; }
    QString goal() const;
    QString pseudoCode() const;
    QString skeleton() const { return m_task->skeleton(m_file.source().language); }
    QStringList hints() const { return m_task->hints(m_file.source().language).mid(0, m_hintsGiven.value(m_task)); }
    bool hasMoreHints() const { return hints().size() < m_task->hints(m_file.source().language).size(); }
    int taskPosition() const { return m_task->positionIn(m_file.text()); }
    QVariantMap outcome() const;
    QStringList remarks() const;
    QString confinementAdvice() const { return m_python == "unconfined" ? python().confinementAdvice() : QString(); }

    Q_INVOKABLE void askHint();
    Q_INVOKABLE void test() { run(false); }
    Q_INVOKABLE void testAll() { run(true); }
    /// On the failing input, or else on the lesson's example.
    Q_INVOKABLE void stepThrough(atelier::workshop::CodeStepper *stepper) const;
    Q_INVOKABLE static QString missingPythonAdvice() { return Fault{Fault::Kind::NoPython}.explanation(); }

signals:
    void changed();
    void taskPositionChanged();
    /// A test has ended. `line` is the one to point at, or 0.
    void tested(const QString &output, int line);

private:
    struct Test {
        Report report;
        /// The one to show.
        Verdict verdict;
        bool ofAll = false;
        bool isTogether = false;
        QString output{};
        QStringList defined{};
    };

    static Test perform(const Source &source, const Host &host, const Task *task);
    QString markKey(const QString &mark, const QString &name) const
    {
        return "workshop/" + mark + '/' + QmlCodeLanguage::name(m_file.language()) + '/' + name;
    }
    void mark(const QString &name, const Verdict &verdict);
    QString praise(const Test &test) const;
    void run(bool all);
    void receive(const Test &test);
    void forgetTest();
    void lookForPython();

    WorkFile m_file;
    const Task *m_task;
    bool m_onWholeMove = false;
    QHash<const Task *, int> m_hintsGiven;
    std::optional<Test> m_test;
    bool m_busy = false;
    QString m_python = "ready";
    Worker m_worker;
    Worker m_pythonSearch;
};

} // namespace atelier::workshop
