// Gives the tests the window's accessibility tree where Qt was built without AT-SPI. See `PluginReader` in readers.py.
// Each request is a line, "tree" or "press ID", and is answered by the tree as one line of JSON.

#include <QAccessible>
#include <QFile>
#include <QGenericPlugin>
#include <QGuiApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QMetaEnum>
#include <QSocketNotifier>
#include <QWindow>

#include <fcntl.h>

namespace {

QJsonObject describe(QAccessibleInterface &item)
{
    const QRect box = item.rect();
    QAccessibleTextInterface *text = item.textInterface();
    return {{"id", static_cast<qint64>(QAccessible::uniqueId(&item))},
            {"name", item.text(QAccessible::Name)},
            {"role", QMetaEnum::fromType<QAccessible::Role>().valueToKey(item.role())},
            {"description", item.text(QAccessible::Description)},
            {"text", text ? text->text(0, text->characterCount()) : QString()},
            {"box", QJsonArray{box.x(), box.y(), box.width(), box.height()}},
            {"focused", static_cast<bool>(item.state().focused)},
            {"active", static_cast<bool>(item.state().active)}};
}

void collect(QAccessibleInterface *item, QJsonArray &showing)
{
    if (!item || !item->isValid())
        return;
    if (!item->state().invisible && !item->state().offscreen)
        showing << describe(*item);
    for (int index = 0; index < item->childCount(); ++index)
        collect(item->child(index), showing);
}

void press(QAccessible::Id id)
{
    QAccessibleInterface *item = QAccessible::accessibleInterface(id);
    if (QAccessibleActionInterface *actions = item ? item->actionInterface() : nullptr)
        actions->doAction(actions->actionNames().value(0));
}

class TreeServer : public QObject {
public:
    explicit TreeServer(int socket) : m_notifier(socket, QSocketNotifier::Read)
    {
        // Pupils' processes must not inherit it.
        fcntl(socket, F_SETFD, FD_CLOEXEC);
        if (!m_socket.open(socket, QIODevice::ReadWrite | QIODevice::Unbuffered))
            qFatal("The tests' socket is not open");
        connect(&m_notifier, &QSocketNotifier::activated, this, &TreeServer::answer);
    }

private:
    void answer()
    {
        const QByteArray request = m_socket.readLine().trimmed();
        if (request.isEmpty()) {
            m_notifier.setEnabled(false);
            return;
        }
        if (request.startsWith("press "))
            press(request.split(' ').last().toUInt());
        QJsonArray showing;
        for (QWindow *window : QGuiApplication::topLevelWindows())
            collect(window->accessibleRoot(), showing);
        m_socket.write(QJsonDocument(showing).toJson(QJsonDocument::Compact) + '\n');
    }

    QFile m_socket;
    QSocketNotifier m_notifier;
};

} // namespace

class TreePlugin : public QGenericPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID QGenericPluginFactoryInterface_iid FILE "TreePlugin.json")

public:
    QObject *create(const QString &, const QString &socket) override { return new TreeServer(socket.toInt()); }
};

#include "TreePlugin.moc"
