#include "app/App.h"

#include <QQmlEngine>
#include <QTemporaryDir>
#include <QtQuickTest>

/// Gives the tst_*.qml files the Atelier module, and an App with a data folder of its own.
class Harness : public QObject {
    Q_OBJECT

public slots:
    void qmlEngineAvailable(QQmlEngine *engine)
    {
        m_app.reset();
        m_directory.emplace();
        m_app.emplace(atelier::LaunchOptions{.dataFolder = m_directory->path()});
        engine->addImportPath("qrc:/qt/qml");
    }

    void cleanupTestCase() { m_app.reset(); }

private:
    std::optional<QTemporaryDir> m_directory;
    std::optional<atelier::App> m_app;
};

QUICK_TEST_MAIN_WITH_SETUP(components, Harness)
#include "ComponentsTest.moc"
