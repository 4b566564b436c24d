#pragma once

#include "app/shell/Notices.h"
#include "app/workshop/CodeJob.h"

namespace atelier::workshop {

class ClassMarks;

/// Writes a marked class out: the gradebook, the table of results and the feedback.
class ClassExport : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use ClassMarks.files")
    Q_PROPERTY(bool busy READ isBusy NOTIFY changed)
    /// How many pupils' feedback is written.
    Q_PROPERTY(int done MEMBER m_done NOTIFY changed)
    /// The folder that holds the hand-ins, where a file chooser starts.
    Q_PROPERTY(QString startFolder READ startFolder NOTIFY changed)

public:
    ClassExport(ClassMarks &marks, Notices &notices);

    bool isBusy() const { return m_done >= 0; }
    QString startFolder() const;

    Q_INVOKABLE void saveGradebook(const QString &path) const;
    /// Has the columns of `check --csv`.
    Q_INVOKABLE void saveResults(const QString &path) const;
    /// Writes into a folder named after the class, within `parent`. Unless it may `replace` files, it gives
    /// `wouldReplace` and writes nothing if one is there.
    Q_INVOKABLE void saveFeedback(const QString &parent, bool replace);
    Q_INVOKABLE void stop();

signals:
    void changed();
    void wouldReplace(const QString &parent, const QString &question);

private:
    struct Progress {
        /// −1 once it has ended.
        int done = -1;
        QString problem{};
    };

    void saveTable(const QString &path, const QByteArray &table, const QString &remark) const;
    void show(const Progress &progress);

    ClassMarks &m_marks;
    Notices &m_notices;
    int m_done = -1;
    QString m_folder;
    CodeJob<Progress> m_job{std::bind_front(&ClassExport::show, this)};
};

} // namespace atelier::workshop
