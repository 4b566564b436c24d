#include "tests/app/TestApp.h"

#include <QTest>

using namespace atelier;

class ShellTest : public QObject {
    Q_OBJECT

private slots:
    void anAlertOutlastsEveryOtherMessage()
    {
        TestApp app;
        app.launch();
        Notices &notices = *app->notices();
        notices.inform("copied");
        notices.alert("lost");
        notices.alert("lost");
        QCOMPARE(notices.text(), "lost");
        notices.warn("refused");
        QVERIFY(notices.text() == "refused" && !notices.lasting());
        notices.dropReplies();
        QVERIFY(notices.text() == "lost" && notices.lasting());
        notices.dismiss();
        QCOMPARE(notices.text(), "");
    }
};

QTEST_MAIN(ShellTest)
#include "ShellTest.moc"
