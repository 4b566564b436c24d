#pragma once

#include "app/shell/Enums.h"

#include <QColor>

namespace atelier {

class CodeColorizer : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    /// Each line of `source` as styled text, safely escaped. `colours` is `Theme.syntax`.
    Q_INVOKABLE static QStringList lines(const QString &source, atelier::QmlCodeLanguage::Value language,
                                         const QList<QColor> &colours);
};

} // namespace atelier
