#pragma once

#include "app/shell/Field.h"
#include "core/storage/Files.h"
#include "core/system/FileDialog.h"

#include <QDir>

namespace atelier {

/// The folder shown by the file chooser. Qt's own dialog is unstyled, untranslated and overwrites without asking.
class FolderBrowser : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString folder READ folder NOTIFY changed)
    /// The endings of the files to list, such as "pdf", in any letter case.
    QML_INPUT(QStringList, suffixes);
    /// Names, folders first.
    Q_PROPERTY(QStringList entries READ entries NOTIFY changed)
    /// The system has a dialog of its own, which `askSystem` shows.
    Q_PROPERTY(bool usesSystemDialog READ usesSystemDialog CONSTANT)

public:
    /// In the order of system::PathQuestion's.
    enum Purpose { OpenFile, SaveFile, ChooseFolder };
    Q_ENUM(Purpose)

    explicit FolderBrowser(QObject *parent = nullptr);

    QString folder() const { return displayed(QDir::toNativeSeparators(m_folder.absolutePath())); }
    QStringList entries() const;
    Q_INVOKABLE bool isFolder(const QString &entry) const { return Files::isFolder(m_folder.filePath(entry)); }

    /// Shows `folder`, if it is one, without making it the start of other choosers.
    Q_INVOKABLE void startIn(const QString &folder);
    /// `name` may also be "..", start with "~" or be a whole path, here and below. Returns false if it is no folder.
    Q_INVOKABLE bool enter(const QString &name);
    Q_INVOKABLE QString pathOf(const QString &name) const;
    /// Adds the first of the suffixes, unless the name has one of them.
    Q_INVOKABLE QString withSuffix(const QString &name) const;
    Q_INVOKABLE bool exists(const QString &name) const { return Files::exists(pathOf(name)); }
    Q_INVOKABLE static QString displayed(const QString &name) { return Files::displayed(name); }

    static bool usesSystemDialog();
    /// Returns at once. `answered` follows.
    Q_INVOKABLE void askSystem(int purpose, const QString &title, const QString &fileName);

signals:
    void changed();
    /// Empty if the user has cancelled.
    void answered(const QString &path);

private:
    void ask(system::PathQuestion question);
    bool hasSuffix(const QString &name) const;

    QDir m_folder;
};

} // namespace atelier
