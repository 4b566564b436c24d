#pragma once

#include "core/storage/Files.h"

#include <QDir>
#include <QObject>
#include <QVariantList>
#include <QtQml/qqmlregistration.h>

namespace atelier {

/// The folder shown by the file chooser. Qt's own dialog is unstyled, untranslated and overwrites without asking.
class FolderBrowser : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString folder READ folder NOTIFY changed)
    /// The endings of the files to list, such as "pdf", in any letter case.
    Q_PROPERTY(QStringList suffixes MEMBER m_suffixes NOTIFY changed)
    /// Each with `name` and `isFolder`, folders first.
    Q_PROPERTY(QVariantList entries READ entries NOTIFY changed)

public:
    explicit FolderBrowser(QObject *parent = nullptr);

    QString folder() const { return displayed(QDir::toNativeSeparators(m_folder.absolutePath())); }
    QVariantList entries() const;

    /// Shows `folder`, if it is one, without making it the start of other choosers.
    Q_INVOKABLE void startIn(const QString &folder);
    /// `name` may also be "..", start with "~" or be a whole path, here and below. Returns false if it is no folder.
    Q_INVOKABLE bool enter(const QString &name);
    Q_INVOKABLE QString pathOf(const QString &name) const;
    /// Adds the first of the suffixes, unless the name has one of them.
    Q_INVOKABLE QString withSuffix(const QString &name) const;
    Q_INVOKABLE bool exists(const QString &name) const { return Files::exists(pathOf(name)); }
    Q_INVOKABLE static QString displayed(const QString &name) { return Files::displayed(name); }

signals:
    void changed();

private:
    QDir m_folder;
    QStringList m_suffixes;
};

} // namespace atelier
