#pragma once

#include "app/shell/Enums.h"

#include <QColor>
#include <QObject>
#include <QVariantMap>
#include <QtQml/qqmlregistration.h>

namespace atelier {

/// Lends the Theme the colours that it shares with paper, and colours code.
class Paints : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    using QObject::QObject;

    /// An unknown kind gets `fallback`.
    Q_INVOKABLE static QColor step(const QString &kind, bool onDark, const QColor &fallback);
    Q_INVOKABLE static QColor inkOn(const QColor &background, const QColor &dark);
    Q_INVOKABLE static double contrast(const QColor &first, const QColor &second);
    /// Each line of `source` as styled text, safely escaped. `colours` is `Theme.syntax`.
    Q_INVOKABLE static QStringList codeLines(const QString &source, atelier::QmlCodeLanguage::Value language,
                                             const QVariantMap &colours);
};

} // namespace atelier
