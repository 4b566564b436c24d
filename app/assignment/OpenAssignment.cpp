#include "app/assignment/OpenAssignment.h"

#include "app/shell/Language.h"
#include "core/storage/InputError.h"

#include <QDateTime>
#include <QDir>

#include <algorithm>

namespace atelier::workshop {

QList<double> tilesOf(const Board &board)
{
    QList<double> tiles;
    for (const Row &row : board.rows())
        tiles << QList<double>(row.begin(), row.end());
    return tiles;
}

OpenAssignment::OpenAssignment(const DataFolder &folder, Notices &notices, std::function<bool()> mayLeaveWork)
    : m_copyPath(folder.pathOf("assignment." + extension())), m_notices(notices),
      m_mayLeaveWork(std::move(mayLeaveWork))
{
    language::onChange(this, &OpenAssignment::answered);
}

void OpenAssignment::resume()
{
    if (!QFileInfo::exists(m_copyPath))
        return;
    const QString problem = problemOf([this] { use(Assignment::read(m_copyPath)); });
    if (problem.isEmpty())
        return;
    // Kept aside, or the warning would come back at every launch.
    QFile::rename(m_copyPath, m_copyPath + QDateTime::currentDateTime().toString(".yyyyMMdd-hhmmss"));
    m_notices.alert(tr("Your assignment could not be taken up. Open its file again. %1").arg(problem));
}

bool OpenAssignment::open(const QString &path)
{
    Assignment assignment;
    if (const QString problem = problemOf([&] { assignment = Assignment::read(path); }); !problem.isEmpty()) {
        m_notices.warn(problem);
        return false;
    }
    if (assignment == m_current)
        return true;
    if (!m_mayLeaveWork())
        return false;
    QDir().mkpath(QFileInfo(m_copyPath).path());
    if (const QString problem = problemOf([&] { assignment.write(m_copyPath); }); !problem.isEmpty())
        m_notices.warn(tr("You will have to open this assignment again next time. %1").arg(problem));
    use(assignment);
    return true;
}

void OpenAssignment::close()
{
    if (!m_current || !m_mayLeaveWork())
        return;
    if (QFile::remove(m_copyPath) || !QFileInfo::exists(m_copyPath))
        m_notices.inform(tr("The assignment is closed. Open it again to go on with your work on it."));
    else
        m_notices.warn(tr("The assignment will be open again next time: “%1” could not be removed.").arg(m_copyPath));
    use({});
}

void OpenAssignment::use(const std::optional<Assignment> &assignment)
{
    m_current = assignment;
    m_picked.clear();
    emit changed();
    emit answered();
}

QList<QuestionView> OpenAssignment::questions() const
{
    QList<QuestionView> views;
    for (const Assignment::Question &question : m_current ? m_current->questions : QList<Assignment::Question>()) {
        const int picked = m_picked.value(views.size(), -1);
        const bool solved = picked == question.right;
        views << QuestionView{.text = question.text,
                              .choices = question.choices,
                              .cells = question.board ? tilesOf(*question.board) : QList<double>(),
                              .picked = picked,
                              .solved = solved,
                              .verdict = solved        ? tr("That is right. %1").arg(question.why).trimmed()
                                         : picked >= 0 ? tr("That is not it. Try another answer.")
                                                       : QString()};
    }
    return views;
}

int OpenAssignment::solvedCount() const
{
    return static_cast<int>(std::ranges::count(questions(), true, &QuestionView::solved));
}

void OpenAssignment::answer(int question, int choice)
{
    m_picked[question] = choice;
    emit answered();
}

} // namespace atelier::workshop
