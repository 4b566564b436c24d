#pragma once

#include "core/workshop/WorkStore.h"

#include <QThreadPool>
#include <QTimer>
#include <QtQml/qqmlregistration.h>

namespace atelier::workshop {

/// The pupil's work: one ordinary file for each language, saved a moment after every change.
class WorkFile : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString text READ text WRITE setText NOTIFY textChanged)
    /// "javascript" or "python".
    Q_PROPERTY(QString language READ language NOTIFY replaced)
    Q_PROPERTY(QString suffix READ suffix NOTIFY replaced)
    Q_PROPERTY(QString path READ path NOTIFY stateChanged)
    Q_PROPERTY(QString name READ name NOTIFY stateChanged)
    /// The text could be written nowhere.
    Q_PROPERTY(bool unsaved MEMBER m_unsaved NOTIFY stateChanged)
    /// Consent to run this file's Python where it cannot be confined.
    Q_PROPERTY(bool trusted MEMBER trusted NOTIFY stateChanged)

public:
    explicit WorkFile(QObject *parent = nullptr);
    ~WorkFile() override;

    const Source &source() const { return m_source; }
    QString text() const { return m_source.text; }
    void setText(const QString &text);
    QString language() const { return nameOf(m_source.language); }
    QString suffix() const { return extensionOf(m_source.language); }
    QString path() const;
    QString name() const;

    Q_INVOKABLE void switchTo(const QString &language);
    /// With `copy`, the work goes on in a new file and `path` is never written.
    Q_INVOKABLE void open(const QString &path, bool copy);
    Q_INVOKABLE void saveAs(const QString &path);
    /// Takes in what another program has written, if nothing is waiting to be saved.
    Q_INVOKABLE void refresh();

    bool trusted = false;

signals:
    void textChanged();
    /// The text is another one, not an edit of the last.
    void replaced();
    /// A different file has been opened.
    void opened();
    void stateChanged();

private:
    void save();
    /// Writes what is waiting, and returns whether the text is on the disk. The store is then this thread's to use.
    bool settle();
    void resume(Language language);
    void adopt(const Source &source);
    void notePath(const QString &path);

    Source m_source;
    WorkStore m_store;
    QString m_path;
    bool m_unsaved = false;
    QTimer m_delay;
    QThreadPool m_writer;
};

} // namespace atelier::workshop
