#pragma once

#include "app/shell/Enums.h"
#include "app/teaching/MoveStepper.h"
#include "core/code/Listing.h"

#include <QPointer>

namespace atelier {

/// The function that a stepper is in, with its current line, call path and variables.
class CodeFollower : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(atelier::MoveStepper *stepper READ stepper WRITE setStepper NOTIFY changed)
    Q_PROPERTY(atelier::QmlCodeLanguage::Value language READ language WRITE setLanguage NOTIFY changed)
    /// At the end of a step, the function that did the work comes after its caller.
    Q_PROPERTY(QString source MEMBER m_source NOTIFY changed)
    /// A line of `source`, from 0, or −1.
    Q_PROPERTY(int line MEMBER m_line NOTIFY changed)
    Q_PROPERTY(QString path MEMBER m_path NOTIFY changed)
    /// Those that `source` names, each with `name` and `value`.
    Q_PROPERTY(QVariantList variables MEMBER m_variables NOTIFY changed)

public:
    explicit CodeFollower(QObject *parent = nullptr);

    MoveStepper *stepper() const { return m_stepper; }
    void setStepper(MoveStepper *stepper);
    QmlCodeLanguage::Value language() const { return m_language; }
    void setLanguage(QmlCodeLanguage::Value language);

signals:
    void changed();

private:
    void reload();
    void follow();

    QPointer<MoveStepper> m_stepper;
    QmlCodeLanguage::Value m_language{};
    std::optional<Listing> m_listing;
    QString m_source;
    int m_line = -1;
    QString m_path;
    QVariantList m_variables;
};

} // namespace atelier
