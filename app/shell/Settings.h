#pragma once

#include "app/shell/Enums.h"
#include "core/storage/Records.h"

#include <QJsonObject>
#include <QtQml/qqmlregistration.h>

namespace atelier {

/// Every property here is remembered as soon as it is set.
class Settings : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.settings")
    /// "fr", "en", or empty for the system's.
    Q_PROPERTY(QString language MEMBER language NOTIFY changed)
    Q_PROPERTY(QString theme MEMBER theme NOTIFY changed)
    Q_PROPERTY(QString speed MEMBER speed NOTIFY changed)
    Q_PROPERTY(bool teaching MEMBER teaching NOTIFY changed)
    Q_PROPERTY(atelier::QmlCodeLanguage::Value codeLanguage MEMBER codeLanguage NOTIFY changed)
    Q_PROPERTY(int autoplayPace MEMBER autoplayPace NOTIFY changed)
    /// The size and odds last chosen for a new game.
    Q_PROPERTY(int size MEMBER size NOTIFY changed)
    Q_PROPERTY(QString odds MEMBER odds NOTIFY changed)

public:
    explicit Settings(DataFolder &folder);

    /// Sets a property for this launch only.
    void impose(const char *name, const QVariant &value);
    /// Remembers a choice even where it equals what was imposed.
    Q_INVOKABLE void choose(const QString &name, const QVariant &value);

    QString language;
    QString theme = "light";
    QString speed = "normal";
    bool teaching = false;
    QmlCodeLanguage::Value codeLanguage = QmlCodeLanguage::Pseudo;
    int autoplayPace = 2;
    int size = 4;
    QString odds = "lesson";

signals:
    void changed();

private:
    /// As the file holds it: an enum by its name, in lower case.
    QJsonValue storedForm(const QString &name) const;
    void restore(const QString &name, const QJsonValue &stored);
    void storeChanges();

    Records m_records;
    QJsonObject m_known;
};

} // namespace atelier
