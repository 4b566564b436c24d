#pragma once

#include "app/shell/Enums.h"
#include "app/shell/Field.h"

namespace atelier {

/// The choices made in the worksheet dialog, named as in `Worksheet`.
class WorksheetForm : public QObject {
    Q_OBJECT
    QML_ELEMENT

public:
    QML_PROPERTY(double, seed) = 0;
    QML_PROPERTY(int, count) = 0;
    QML_PROPERTY(int, level) = 0;
    QML_PROPERTY(bool, answers) = false;
    QML_PROPERTY(QString, title);
    QML_PROPERTY(bool, twoVersions) = false;
    QML_PROPERTY(int, codeCount) = 0;
    QML_PROPERTY(int, codeLanguage) = QmlCodeLanguage::Pseudo;

    /// Returns an error message, or nothing.
    Q_INVOKABLE QString save(const QString &path, const QString &keyPath) const;

signals:
    void changed();
};

} // namespace atelier
