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
#include <iostream>
#include <thread>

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

QByteArray answerTo(const QByteArray &request)
{
    if (request.startsWith("press "))
        press(request.split(' ').last().toUInt());
    QJsonArray showing;
    for (QWindow *window : QGuiApplication::topLevelWindows())
        collect(window->accessibleRoot(), showing);
    return QJsonDocument(showing).toJson(QJsonDocument::Compact) + '\n';
}

#ifdef Q_OS_WIN
/// Wine hands on no socket, so standard input and output serve.
class TreeServer : public QObject {
public:
    explicit TreeServer(int)
    {
        std::thread([this] {
            for (std::string request; std::getline(std::cin, request);) {
                QMetaObject::invokeMethod(
                    this, [request] { std::cout << answerTo(request.c_str()).constData() << std::flush; });
            }
        }).detach();
    }
};
#else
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
        m_socket.write(answerTo(request));
    }

    QFile m_socket;
    QSocketNotifier m_notifier;
};
#endif

} // namespace

class TreePlugin : public QGenericPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID QGenericPluginFactoryInterface_iid FILE "TreePlugin.json")

public:
    QObject *create(const QString &, const QString &socket) override { return new TreeServer(socket.toInt()); }
};

#include "TreePlugin.moc"
