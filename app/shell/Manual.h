#pragma once

#include <QColor>
#include <QFont>
#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace atelier {

/// The users' pages of resources/docs, for the help window.
class Manual : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QStringList pages READ pages CONSTANT)
    Q_PROPERTY(QColor linkColor MEMBER linkColor NOTIFY changed)
    Q_PROPERTY(QColor shadeColor MEMBER shadeColor NOTIFY changed)
    Q_PROPERTY(QFont font MEMBER font NOTIFY changed)
    Q_PROPERTY(QString codeFamily MEMBER codeFamily NOTIFY changed)
    Q_PROPERTY(QString markdown MEMBER m_markdown NOTIFY changed)
    Q_PROPERTY(QString richText READ richText NOTIFY changed)

public:
    static QStringList pages();
    /// The Markdown, which also reads well enough aloud.
    Q_INVOKABLE static QString source(const QString &page, const QString &language);
    QString richText() const;

    QColor linkColor;
    QColor shadeColor;
    QFont font;
    QString codeFamily;

signals:
    void changed();

private:
    QString m_markdown;
};

} // namespace atelier
