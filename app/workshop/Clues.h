#pragma once

#include "app/workshop/LinePuzzle.h"

namespace atelier::workshop {

/// The help for a task. Its reminder and its pseudo-code with blanks show from the start; then come, on request, a
/// question, an idea, and last the puzzle, with which the blanks are filled in.
class Clues : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use Workbench.clues")
    Q_PROPERTY(QString reminder READ reminder NOTIFY changed)
    Q_PROPERTY(QString pseudoCode READ pseudoCode NOTIFY changed)
    /// The sentences that have been asked for.
    Q_PROPERTY(QList<QString> given READ given NOTIFY changed)
    Q_PROPERTY(int left READ left NOTIFY changed)
    /// Null until it has been asked for.
    Q_PROPERTY(atelier::workshop::LinePuzzle *puzzle READ puzzle NOTIFY changed)
    Q_PROPERTY(bool allowed MEMBER m_allowed WRITE setAllowed NOTIFY changed)
    Q_PROPERTY(bool offersPuzzle MEMBER m_offersPuzzle WRITE setOffersPuzzle NOTIFY changed)

public:
    explicit Clues(QObject *parent = nullptr) : QObject(parent) {}

    void follow(const Task &task, CodeLanguage language);
    /// If not, only what shows from the start is left.
    void setAllowed(bool allowed);
    /// The puzzle is made of the solution's lines. Without it, the blanks stay.
    void setOffersPuzzle(bool offers);

    QString reminder() const { return m_task->reminder(m_language); }
    QString pseudoCode() const;
    QList<QString> given() const { return m_task->clues().mid(0, asked()); }
    int left() const { return m_allowed ? count() - asked() : 0; }
    LinePuzzle *puzzle();
    bool isAllowed() const { return m_allowed; }

    Q_INVOKABLE void ask();

signals:
    void changed();

private:
    int count() const { return static_cast<int>(m_task->clues().size()) + (m_offersPuzzle ? 1 : 0); }
    int asked() const { return m_allowed ? std::min(m_asked.value(m_task), count()) : 0; }
    bool gaveAll() const { return asked() > m_task->clues().size(); }

    const Task *m_task = &allTasks().front();
    CodeLanguage m_language = CodeLanguage::JavaScript;
    bool m_allowed = true;
    bool m_offersPuzzle = true;
    QHash<const Task *, int> m_asked;
    std::map<std::pair<const Task *, CodeLanguage>, LinePuzzle *> m_puzzles;
};

} // namespace atelier::workshop
