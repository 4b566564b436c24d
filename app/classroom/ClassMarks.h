#pragma once

#include "app/workshop/CodeStepper.h"
#include "core/workshop/marking/Marking.h"
#include "core/workshop/marking/Tally.h"

#include <QAbstractListModel>

namespace atelier::workshop {

/// A class's folder as a table: a row for each file, a column for each function and a last one for the whole move.
class ClassMarks : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QStringList columns READ columns NOTIFY changed)
    Q_PROPERTY(QString folderName READ folderName NOTIFY changed)
    Q_PROPERTY(bool busy MEMBER m_busy NOTIFY changed)
    Q_PROPERTY(int done READ rowCount NOTIFY changed)
    Q_PROPERTY(int total MEMBER m_total NOTIFY changed)
    Q_PROPERTY(QString problem MEMBER m_problem NOTIFY changed)
    /// A sentence for each thing that may be a pupil's work and has no row.
    Q_PROPERTY(QStringList skipped MEMBER m_skipped NOTIFY changed)
    /// Python files were left unrun, since they cannot be confined.
    Q_PROPERTY(bool needsConsent READ needsConsent NOTIFY changed)
    Q_PROPERTY(QString confinementAdvice READ confinementAdvice NOTIFY changed)
    /// The commonest first, each with `count`, `name` and `text`, and the `row` and `column` of one case of it.
    Q_PROPERTY(QVariantList mistakes READ mistakes NOTIFY changed)
    /// As in Shown.h, with `title`, `row` and `column`. Empty while nothing is selected.
    Q_PROPERTY(QVariantMap selection READ selection NOTIFY selectionChanged)

public:
    enum Role { NameRole = Qt::UserRole, StatusesRole, CannotRunRole };

    explicit ClassMarks(QObject *parent = nullptr);

    int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : m_rows.size(); }
    QVariant data(const QModelIndex &index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

    static QStringList columns();
    QString folderName() const;
    bool needsConsent() const;
    QString confinementAdvice() const { return needsConsent() ? python().confinementAdvice() : QString(); }
    QVariantList mistakes() const;
    QVariantMap selection() const;

    /// `trusted` is consent for this folder alone.
    Q_INVOKABLE void mark(const QString &folder, bool trusted);
    Q_INVOKABLE void markAgain(bool trusted) { mark(QString(m_folder), trusted || m_trusted); }
    Q_INVOKABLE void stop();
    /// A row of -1 selects nothing, and a column of -1 the file's error.
    Q_INVOKABLE void select(int row, int column);
    Q_INVOKABLE void exportCsv(const QString &path) const;
    Q_INVOKABLE void stepThrough(atelier::workshop::CodeStepper *stepper) const;
    Q_INVOKABLE static QString statusText(const QString &status);

signals:
    void changed();
    void selectionChanged();

private:
    void append(const MarkedHandIn &marked);
    QString nameOfRow(int row) const;
    const Verdict &verdictAt(int row, int column) const;

    QString m_folder;
    bool m_trusted = false;
    bool m_busy = false;
    int m_total = 0;
    QString m_problem;
    QStringList m_skipped;
    QList<MarkedHandIn> m_rows;
    QList<Tally> m_tallies;
    int m_row = -1;
    int m_column = -1;
    Worker m_worker;
};

} // namespace atelier::workshop
