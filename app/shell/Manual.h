#pragma once

#include <QObject>
#include <QVariantMap>
#include <QtQml/qqmlregistration.h>

namespace atelier {

/// The pages of resources/docs, for the help window. A page that has no French version is shown in English.
class Manual : public QObject {
    Q_OBJECT
    QML_ELEMENT

public:
    using QObject::QObject;

    /// Each with `value`, the page's name, and `text`, its title.
    Q_INVOKABLE static QVariantList pages(const QString &language);
    /// The Markdown itself, which reads well enough aloud.
    Q_INVOKABLE static QString source(const QString &page, const QString &language);
    /// Rich text. `style` gives the colours `link` and `shade`, the font families `sans` and `mono`, and a `size`.
    Q_INVOKABLE static QString render(const QString &page, const QString &language, const QVariantMap &style);
};

} // namespace atelier
