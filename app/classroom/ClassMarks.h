#pragma once

#include "app/workshop/CodeStepper.h"
#include "app/workshop/WorkFile.h"
#include "core/workshop/handins/HandInSearch.h"
#include "core/workshop/marking/Marking.h"
#include "core/workshop/marking/Tally.h"

#include <QAbstractListModel>

namespace atelier::workshop {

/// A mistake that pupils share.
struct MistakeView {
    Q_GADGET
    QML_VALUE_TYPE(mistakeView)

public:
    QML_FIELD(int, count) = 0;
    QML_FIELD(QString, task){};
    QML_FIELD(QString, text){};
};

/// A class's folder as a table: a row for each file, a column for each function and a last one for the whole move.
class ClassMarks : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.classMarks")
    Q_PROPERTY(QStringList columns READ columns NOTIFY changed)
    Q_PROPERTY(QList<QString> suffixes READ suffixes CONSTANT)
    Q_PROPERTY(QString folderName READ folderName NOTIFY changed)
    Q_PROPERTY(bool busy MEMBER m_busy NOTIFY changed)
    Q_PROPERTY(int done READ rowCount NOTIFY changed)
    Q_PROPERTY(int total MEMBER m_total NOTIFY changed)
    Q_PROPERTY(QString problem MEMBER m_problem NOTIFY changed)
    /// A sentence for each thing that may be a pupil's work and has no row.
    Q_PROPERTY(QStringList skipped MEMBER m_skipped NOTIFY changed)
    /// Empty unless Python files were left unrun because they cannot be confined.
    Q_PROPERTY(QString consentRequest READ consentRequest NOTIFY changed)
    /// The commonest first.
    Q_PROPERTY(QList<atelier::workshop::MistakeView> mistakes READ mistakes NOTIFY changed)
    Q_PROPERTY(int selectedRow MEMBER m_row NOTIFY selectionChanged)
    Q_PROPERTY(int selectedColumn MEMBER m_column NOTIFY selectionChanged)
    /// Empty while nothing is selected.
    Q_PROPERTY(QString selectionTitle READ selectionTitle NOTIFY selectionChanged)
    Q_PROPERTY(atelier::workshop::VerdictView selection READ selection NOTIFY selectionChanged)

public:
    enum Role { NameRole = Qt::UserRole, MarksRole, CannotRunRole };

    ClassMarks(CodeStepper &stepper, Notices &notices);

    int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : m_rows.size(); }
    QVariant data(const QModelIndex &index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

    static QStringList columns() { return taskNames() << Report::wholeMoveTitle(); }
    static QStringList suffixes() { return WorkFile::suffixes(); }
    QString folderName() const;
    QString consentRequest() const;
    QList<MistakeView> mistakes() const;
    QString selectionTitle() const;
    VerdictView selection() const;

    /// `trusted` is consent for this folder alone.
    Q_INVOKABLE void mark(const QString &folder, bool trusted);
    Q_INVOKABLE void markAgain(bool trusted) { mark(QString(m_folder), trusted || m_trusted); }
    Q_INVOKABLE void stop();
    /// A row of -1 selects nothing, and a column of -1 the file's error.
    Q_INVOKABLE void select(int row, int column);
    /// Selects the first case of one of `mistakes`.
    Q_INVOKABLE void selectMistake(int index);
    Q_INVOKABLE void exportCsv(const QString &path) const;
    Q_INVOKABLE void stepThrough() const;

signals:
    void changed();
    void selectionChanged();

private:
    void markAll(const HandInSearch &found);
    void append(const MarkedHandIn &marked);
    QString nameOfRow(int row) const;
    Verdict verdictAt(int row, int column) const;

    CodeStepper &m_stepper;
    Notices &m_notices;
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
    CodeJob<HandInSearch> m_search{std::bind_front(&ClassMarks::markAll, this)};
    CodeJob<MarkedHandIn> m_marking{std::bind_front(&ClassMarks::append, this)};
};

} // namespace atelier::workshop
