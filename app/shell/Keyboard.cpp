#include "app/shell/Keyboard.h"

#include "core/system/Desktop.h"

#include <QCoreApplication>
#include <QKeyEvent>

#include <array>

// The only way to offer a key to Qt's shortcuts. Qt Test's public headers call it, which keeps it stable.
// NOLINTNEXTLINE(readability-identifier-naming)
Q_GUI_EXPORT bool qt_sendShortcutOverrideEvent(QObject *, ulong, int, Qt::KeyboardModifiers, const QString &, bool,
                                               ushort);

namespace atelier {
namespace {

constexpr int commandModifiers = (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier).toInt();

bool isDigit(int key)
{
    return key >= Qt::Key_0 && key <= Qt::Key_9;
}

bool isOfAnotherAlphabet(int key)
{
    return key <= QChar::LastValidCodePoint && QChar::script(static_cast<char32_t>(key)) > QChar::Script_Latin;
}

/// The key at the same place on a US keyboard, or 0.
int usKeyAt(quint32 scanCode)
{
    constexpr std::array<std::pair<int, std::string_view>, 4> rows{
        {{2, "1234567890"}, {16, "QWERTYUIOP"}, {30, "ASDFGHJKL"}, {44, "ZXCVBNM,"}}};
    const int place = system::pcScanCode(scanCode);
    for (const auto &[first, keys] : rows) {
        if (place >= first && place < first + std::ssize(keys))
            return keys[place - first];
    }
    return 0;
}

QmlDirection::Value directionOf(int key, bool onKeypad)
{
    constexpr std::array arrows{Qt::Key_Left, Qt::Key_Down, Qt::Key_Right, Qt::Key_Up};
    constexpr std::array keypad{Qt::Key_4, Qt::Key_2, Qt::Key_6, Qt::Key_8};
    // WASD, ZQSD and HJKL.
    constexpr std::array<std::u32string_view, 4> letters{U"AQH", U"SJ", U"DL", U"WZK"};
    for (int direction = 0; direction < 4; ++direction) {
        if (key == arrows.at(direction) || (onKeypad && key == keypad.at(direction)) ||
            letters.at(direction).find(static_cast<char32_t>(key)) != std::u32string_view::npos)
            return QmlDirection::Value(direction);
    }
    return QmlDirection::None;
}

} // namespace

QmlDirection::Value Keyboard::direction(int key, int modifiers, quint32 scanCode)
{
    if ((modifiers & commandModifiers) != 0)
        return QmlDirection::None;
    const auto named = directionOf(key, (modifiers & Qt::KeypadModifier) != 0);
    const bool isLatinLetter = key >= Qt::Key_A && key <= Qt::Key_Z;
    return named != QmlDirection::None || isLatinLetter ? named : directionOf(usKeyAt(scanCode), false);
}

int Keyboard::digit(const QString &text, int modifiers, quint32 scanCode)
{
    if (text.size() == 1 && text.front().isDigit())
        return text.front().digitValue();
    const int key = usKeyAt(scanCode);
    return isDigit(key) && (modifiers & (commandModifiers | Qt::ShiftModifier)) == 0 ? key - Qt::Key_0 : -1;
}

bool Keyboard::eventFilter(QObject *window, QEvent *event)
{
    // A key press arrives only if no shortcut has taken it.
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto *press = static_cast<QKeyEvent *>(event);
    if ((press->modifiers().toInt() & commandModifiers) != Qt::ControlModifier)
        return false;
    const int key = usKeyAt(press->nativeScanCode());
    // Punctuation keeps its meaning: on Dvorak, Ctrl and the apostrophe must not quit.
    if (key == 0 || key == press->key() || !(isDigit(key) || isOfAnotherAlphabet(press->key())))
        return false;
    if (!qt_sendShortcutOverrideEvent(window, press->timestamp(), key, press->modifiers(), {}, press->isAutoRepeat(),
                                      1)) {
        QKeyEvent translated(QEvent::KeyPress, key, press->modifiers(), {}, press->isAutoRepeat());
        QCoreApplication::sendEvent(window, &translated);
    }
    return true;
}

} // namespace atelier
