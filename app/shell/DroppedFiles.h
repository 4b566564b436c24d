#pragma once

#include "core/storage/Files.h"
#include "core/storage/GameFile.h"

#include <QObject>
#include <QUrl>
#include <QtQml/qqmlregistration.h>

namespace atelier {

/// What QML needs to know about something that is dropped on the window.
class DroppedFiles : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(QString gameExtension READ gameExtension CONSTANT)

public:
    static QString gameExtension() { return GameFile::extension; }
    /// Empty unless it is on this computer.
    Q_INVOKABLE static QString pathOf(const QUrl &url) { return url.toLocalFile(); }
    Q_INVOKABLE static bool isFolder(const QString &path) { return Files::isFolder(path); }
};

} // namespace atelier
