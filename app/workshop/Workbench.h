#pragma once

#include "app/workshop/Clues.h"
#include "app/workshop/ExpressionConsole.h"
#include "app/workshop/LineClue.h"
#include "app/workshop/PupilGameController.h"
#include "app/workshop/SyntaxWatch.h"
#include "core/workshop/judge/Report.h"

namespace atelier::workshop {

/// The current task, and the tests of the pupil's work.
class Workbench : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.workbench")
    Q_PROPERTY(atelier::workshop::WorkFile *file READ file CONSTANT)
    Q_PROPERTY(atelier::workshop::CodeStepper *stepper READ stepper CONSTANT)
    Q_PROPERTY(atelier::workshop::PupilGameController *game READ game CONSTANT)
    Q_PROPERTY(atelier::workshop::Clues *clues READ clues CONSTANT)
    Q_PROPERTY(atelier::workshop::SyntaxWatch *syntax READ syntax CONSTANT)
    Q_PROPERTY(atelier::workshop::LineClue *lineClue READ lineClue CONSTANT)
    Q_PROPERTY(atelier::workshop::ExpressionConsole *expressions READ expressions CONSTANT)
    /// The game's functions, the whole move, then the page's functions; with an assignment, those that it sets.
    Q_PROPERTY(QList<atelier::workshop::MarkView> tasks READ tasks NOTIFY changed)
    Q_PROPERTY(int taskIndex READ taskIndex WRITE setTaskIndex NOTIFY changed)
    Q_PROPERTY(bool onWholeMove MEMBER m_onWholeMove NOTIFY changed)
    /// What the task shows of the little page.
    Q_PROPERTY(atelier::workshop::PupilPage::Use pageUse READ pageUse NOTIFY changed)
    Q_PROPERTY(QString goal READ goal NOTIFY changed)
    Q_PROPERTY(QString skeleton READ skeleton NOTIFY changed)
    /// Where the task's function is in the text, or -1.
    Q_PROPERTY(int taskPosition READ taskPosition NOTIFY taskPositionChanged)
    Q_PROPERTY(bool needsSkeleton READ needsSkeleton NOTIFY taskPositionChanged)
    Q_PROPERTY(bool busy MEMBER m_busy NOTIFY changed)
    /// The last test's failure, or else the lesson's example.
    Q_PROPERTY(atelier::workshop::VerdictView outcome READ outcome NOTIFY changed)
    Q_PROPERTY(QStringList remarks READ remarks NOTIFY changed)
    // Each is empty unless the file's language cannot simply be run here.
    Q_PROPERTY(QString installAdvice READ installAdvice NOTIFY changed)
    Q_PROPERTY(QString consentRequest READ consentRequest NOTIFY changed)

public:
    Workbench(const DataFolder &folder, const Settings &settings, Progress &progress, Notices &notices,
              const std::optional<Assignment> &assignment = {});

    /// Ask the file's `mayReplace` first.
    void setAssignment(const std::optional<Assignment> &assignment);

    WorkFile *file() { return &m_file; }
    CodeStepper *stepper() { return &m_stepper; }
    PupilGameController *game() { return &m_game; }
    Clues *clues() { return &m_clues; }
    SyntaxWatch *syntax() { return &m_syntax; }
    LineClue *lineClue() { return &m_lineClue; }
    ExpressionConsole *expressions() { return &m_expressions; }
    QList<MarkView> tasks() const;
    int taskIndex() const;
    PupilPage::Use pageUse() const;
    void setTaskIndex(int index);
    QString goal() const;
    QString skeleton() const { return m_task->skeleton(m_file.source().language); }
    int taskPosition() const { return m_task->positionIn(m_file.text()); }
    bool needsSkeleton() const { return taskPosition() < 0 && !m_onWholeMove && !failure(); }
    VerdictView outcome() const;
    QStringList remarks() const;
    QString installAdvice() const;
    QString consentRequest() const { return m_python ? VerdictView::consentRequest(*m_python) : QString(); }

    Q_INVOKABLE void openTask(const QString &name);
    Q_INVOKABLE void test(bool all);
    /// On the failing input, or else on the lesson's example.
    Q_INVOKABLE void stepThrough();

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
        EditedProgram tested{};
        /// Those of the report's functions and page that are set.
        QList<Verdict> asked{};
    };

    static Test perform(const EditedProgram &edited, const Host &host, const Task *task, const QStringList &names,
                        const std::vector<Board> &boards);
    /// In the order of `tasks`.
    QStringList markNames() const;
    void followAssignment();
    void select(const QString &name);
    /// Of the tasks that are set.
    int passedCount(const Test &test) const;
    QString markKey(const QString &mark, const QString &name) const
    {
        return m_file.keyOf(mark + '/' + traitsOf(m_file.source().language).name + '/' + name);
    }
    void storeMark(const QString &name, const Verdict &verdict);
    /// Null unless the last test failed.
    const Verdict *failure() const
    {
        return m_test && m_test->verdict.status == Status::Fail ? &m_test->verdict : nullptr;
    }
    /// Whether the file's error is all that the last test has to say.
    bool showsError() const;
    bool passes() const;
    QString summary(const Test &test) const;
    void receive(const Test &test);
    void forgetTest();
    void lookForPython();

    Progress &m_progress;
    Notices &m_notices;
    WorkFile m_file;
    CodeStepper m_stepper;
    PupilGameController m_game{m_file, m_stepper};
    Clues m_clues;
    SyntaxWatch m_syntax{m_file};
    LineClue m_lineClue{m_file};
    ExpressionConsole m_expressions{m_file};
    const Task *m_task = &allTasks().front();
    bool m_onWholeMove = false;
    std::optional<Test> m_test;
    bool m_busy = false;
    std::optional<system::Python> m_python;
    CodeJob<Test> m_testing{std::bind_front(&Workbench::receive, this)};
    CodeJob<system::Python> m_pythonSearch;
};

} // namespace atelier::workshop
